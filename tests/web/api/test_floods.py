"""The route for a game's biggest flood."""


def path(game):
    return f"/games/{game['id']}/biggest-flood"


def test_anyone_may_ask_for_the_biggest_flood_of_a_finished_game(club, ada):
    before = ada.fill(ada.start("flut", "Ada", "Bo"), "a1", "b1", "a1", "b1")
    after, anyone = ada.fill(before, "a1"), club.client()
    assert anyone.refused("GET", path(after)) == (409, "not_over")
    ada.move(ada.fill(after, "e5"), "resign")
    assert anyone.ok("GET", path(after))["flood"] == {
        "move": 5,
        "seat": 0,
        "bucket": "a1",
        "filled": 2,
        "taken": 1,
        "levels": before["levels"],
        "owners": before["owners"],
        "waves": after["waves"],
    }


def test_a_game_without_a_flood_has_none_and_conflux_is_refused(home):
    dry = home.move(home.fill(home.start("flut", "Ada", "Bo"), "a1"), "resign")
    assert home.ok("GET", path(dry)) == {"flood": None}
    conflux = home.move(home.start("conflux", "Ada", "Bo"), "resign")
    assert home.refused("GET", path(conflux)) == (404, "not_found")
