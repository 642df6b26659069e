"""The routes for hints, taking back and reviews."""


def test_a_hint_names_a_bucket_and_makes_the_game_practice(home):
    game = home.fill(home.start("flut", "Ada", "Bo", width=3, height=3), "a1", "b1", "a1", "b1")
    assert home.act(game, "hint") == {"seq": 4, "seat": 0, "bucket": "a1"}
    assert (game["practice"], home.show(game)["practice"]) == (False, True)


def test_undo_replies_with_the_view_and_may_name_the_position(home):
    game = home.fill(home.start("flut", "Ada", "Bo"), "a1", "b1")
    assert home.act(game, "undo", {"seq": 2})["seq"] == 1
    assert home.refused_act(game, "undo", {"seq": 2}) == (409, "stale")
    assert home.act(game, "undo")["seq"] == 0


def test_anyone_may_have_a_finished_game_reviewed(club, ada):
    game = ada.fill(ada.start("flut", "Ada", "Bo", width=4, height=4), "b2", "c2", "b2", "c2", "b2")
    anyone, path = club.client(), f"/games/{game['id']}/review"
    assert anyone.refused("GET", path) == (409, "not_over")
    ada.move(game, "resign", seat=1)
    review = anyone.ok("GET", path)
    assert review["moments"][-1]["chances"] == [1, 0]
    point = next(each for each in review["turning_points"] if each["move"] == 4)
    assert (point["seat"], point["played"], point["better"]) == (
        1,
        "c2",
        review["moments"][3]["best"],
    )
    assert point["chance_better"] > point["chance_played"]


def test_a_caller_who_will_not_wait_for_a_review_is_told_its_progress(home):
    game = home.move(home.fill(home.start("flut", "Ada", "Bo"), "a1", "b1"), "resign")
    path = f"/games/{game['id']}/review"
    early = home.get(f"{path}?wait=0")
    assert (early.status_code, list(early.json())) == (202, ["progress"])
    assert 0 <= early.json()["progress"] < 1
    review = home.ok("GET", path)
    assert list(review) == ["moments", "turning_points"]
    late = home.get(f"{path}?wait=0")
    assert (late.status_code, late.json()) == (200, review)
    for wait in ("-1", "31", "nan"):
        assert home.refused("GET", f"{path}?wait={wait}")[0] == 422


def test_playing_on_replies_with_a_new_practice_game(home):
    first = home.move(home.fill(home.start("flut", "Ada", "Bo"), "a1", "b1"), "resign")
    game = home.act(first, "play-on", {"move": 2, "level": "beginner"})
    assert game["played_on"] == {"game": first["id"], "move": 2, "copied": 1}
    assert [each["bot"] for each in game["players"]] == ["beginner", None]
    assert game["players"][1]["name"] == "Bo"
    assert home.refused_act(first, "play-on", {"move": 4}) == (404, "not_found")
    assert home.refused_act(first, "play-on", {"move": "1"})[0] == 422
