def test_the_ladder_is_the_callers_and_leads_to_the_next_game(club, ada):
    lost = ada.move(ada.start("conflux", "Ada", None), "resign")
    guppy = {"level": "easy", "name": "Guppy", "available": True, "wins": 0, "draws": 0}
    assert ada.ok("GET", "/ladder?game=conflux")["opponents"][1] == guppy | {"losses": 1}
    assert ada.ok("GET", f"/games/{lost['id']}/ladder")["opponent"] == guppy | {"losses": 1}
    visitor = club.client()
    assert visitor.ok("GET", "/ladder?game=conflux")["opponents"][1] == guppy | {"losses": 0}
    assert visitor.ok("GET", f"/games/{lost['id']}/ladder")["opponent"] is None
    assert ada.act(lost, "play-again", {"level": "beginner"})["players"][1]["name"] == "Shrimp"
