from datetime import timedelta

import pytest

from tidehall.records import Record

# Bo builds b1 up beside Ada's a1, who then takes both.
BLUNDER = ("a1", "b1", "a1", "b1", "a1")


def bots_reply(served, client, game):
    served.catch_up()
    return client.show(game)


def test_a_hint_is_a_good_move_and_takes_the_game_out_of_the_scores(home):
    game = home.fill(home.start("flut", "Ada", "Bo", width=3, height=3), *BLUNDER[:-1])
    assert not game["practice"]
    assert home.act(game, "hint") == {"seq": 4, "seat": 0, "bucket": "a1"}
    game = home.fill_to_the_end(home.show(game))
    assert (game["practice"], game["counted"]) == (True, False)
    assert home.ok("GET", "/flut/rankings?ledger=own")["rankings"] == []
    record = home.ok("GET", f"/games/{game['id']}/record")
    assert (record["hints"], record["undos"], record["counted"]) == (1, 0, False)
    assert not home.act(game, "rematch")["practice"]


def test_undo_takes_back_ones_own_move_and_the_bots_replies(served, home):
    game = home.start("flut", "Ada", None, None)
    first = bots_reply(served, home, home.fill(game, "a1"))
    assert bots_reply(served, home, home.fill(game, "a1"))["seq"] == 6
    undone = home.act(game, "undo", {"seq": 6})
    for key in ("seq", "levels", "owners", "due", "recent", "legal"):
        assert undone[key] == first[key]
    assert home.refused_act(game, "undo", {"seq": 6}) == (409, "stale")
    assert home.act(game, "undo")["seq"] == 0
    assert home.refused_act(game, "undo") == (409, "nothing_to_undo")
    home.move(game, "resign")
    served.catch_up()
    record = Record.from_json(home.ok("GET", f"/games/{game['id']}/record"))
    assert record.replay().result().items() <= home.show(game).items()


def test_watchers_follow_an_undo_and_the_moves_after_it(home):
    game = home.fill(home.start("flut", "Ada", "Bo"), "a1", "b1")
    with home.events(game) as views:
        next(views)
        home.act(game, "undo")
        home.fill(game, "e5")
        assert [next(views)["recent"][-1]["bucket"] for _ in range(2)] == ["a1", "e5"]


def test_the_end_can_be_taken_back_only_if_it_is_not_in_the_scores(home):
    ranked = home.fill_to_the_end(home.start("flut", "Ada", "Bo", width=3, height=3))
    assert home.refused_act(ranked, "undo") == (409, "game_over")
    assert home.refused_act(ranked, "hint") == (409, "game_over")
    practice = home.act(home.fill(home.act(ranked, "rematch"), "a1"), "undo")
    over = home.fill_to_the_end(practice)
    reopened = home.act(over, "undo")
    assert (reopened["status"], reopened["seq"]) == ("running", over["seq"] - 1)
    assert [each["id"] for each in home.ok("GET", "/games")["games"]] == [over["id"]]


def test_a_daily_move_that_is_taken_back_gives_the_turn_back(home):
    game = home.start("flut", "Ada", "Bo", pace="daily")
    assert home.fill(game, "a1")["due"] == [1]
    assert home.act(game, "undo")["due"] == [0, 1]


@pytest.mark.parametrize("pace", ["live", "daily"])
def test_a_running_game_online_gets_no_help_of_any_kind(ada, bo, cy, pace):
    game = ada.fill(ada.open("flut", bo, pace=pace), "a1")
    for client in (ada, bo, cy):
        for verb in ("hint", "undo"):
            assert client.refused_act(game, verb) == (403, "forbidden")
        assert client.refused("GET", f"/games/{game['id']}/review") == (409, "not_over")
    assert not ada.show(game)["practice"]


def test_nobody_gets_help_in_anothers_game_or_in_conflux(ada, bo):
    for client, game in (
        (bo, ada.start("flut", "Ada", "Al")),
        (ada, ada.start("conflux", "Ada", "Al")),
    ):
        for verb in ("hint", "undo"):
            assert client.refused_act(game, verb) == (403, "forbidden")


def test_a_review_finds_the_move_that_lost_the_game(home):
    game = home.start("flut", "Ada", "Bo", width=4, height=4)
    game = home.move(home.fill(game, "b2", "c2", "b2", "c2", "b2"), "resign", seat=1)
    review = home.ok("GET", f"/games/{game['id']}/review")
    assert len(review["moments"]) == game["seq"] + 1
    assert review["moments"][-1]["chances"] == [1, 0]
    point = max(
        review["turning_points"], key=lambda each: each["chance_better"] - each["chance_played"]
    )
    assert (point["move"], point["seat"], point["played"]) == (4, 1, "c2")
    assert review["moments"][3]["best"] == point["better"] != "c2"
    assert review["moments"][4]["chances"][0] > review["moments"][3]["chances"][0]


def test_a_daily_game_of_three_with_a_resignation_is_reviewed_for_anyone(club, clock, ada, bo, cy):
    players, game = (ada, bo, cy), ada.open("flut", bo, cy, pace="daily", width=3, height=3)
    cy.move(cy.fill(game, "b2"), "resign")
    while not game["over"]:
        clock.now += timedelta(days=3)
        while due := (game := ada.show(game))["due"]:
            players[due[0]].fill(game, players[due[0]].show(game)["legal"][0])
    moments = club.client().ok("GET", f"/games/{game['id']}/review")["moments"]
    assert all(sum(each["chances"]) == pytest.approx(1, abs=0.01) for each in moments)
    assert {each["chances"][2] for each in moments[2:]} == {0}


def test_a_copy_of_ones_running_game_online_gets_no_hint(ada, bo):
    online = bo.fill(ada.fill(ada.open("flut", bo), "a1"), "c3")
    copy = ada.fill(ada.start("flut", "Ada", "Al"), "a1", "c3")
    assert ada.refused_act(copy, "hint") == (403, "forbidden")
    ada.move(online, "resign")
    assert ada.act(copy, "hint")["seq"] == 2
