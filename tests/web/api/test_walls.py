"""The routes for the global wall and each game's."""


def test_each_wall_is_written_on_and_read_in_pages(club, ada):
    game, anyone = ada.open("flut"), club.client()
    for path, game_id in (("/wall", None), (f"/games/{game['id']}/wall", game["id"])):
        first, second = (ada.ok("POST", path, {"text": text}) for text in ("One", "Two"))
        expected = {"name": "Ada", "text": "One", "at": "2027-01-05T20:00:00Z", "game_id": game_id}
        assert first == {"id": first["id"], **expected}
        assert anyone.ok("GET", path) == {"posts": [second, first]}
        assert anyone.ok("GET", f"{path}?offset=1&limit=1") == {"posts": [first]}
    assert ada.show(game)["wall_changes"] == 2


def test_only_its_author_removes_a_post(ada, bo):
    path = f"/posts/{ada.ok('POST', '/wall', {'text': 'Oops'})['id']}"
    assert bo.refused("DELETE", path) == (403, "forbidden")
    assert ada.delete(path).status_code == 204
    assert ada.ok("GET", "/wall") == {"posts": []}
