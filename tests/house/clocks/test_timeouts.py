import asyncio
from datetime import date, timedelta
from itertools import chain, repeat

import pytest

from tests.serving import serve
from tidehall.house.clocks import sweeper


@pytest.fixture
def after(club, clock):
    """Let time pass, and look at a game."""

    def look(game, **amount):
        clock.advance(**amount)
        club.catch_up()
        return club.client().show(game)

    return look


def holiday(first, days):
    return {"first": first, "last": str(date.fromisoformat(first) + timedelta(days - 1))}


def test_a_live_player_has_two_minutes_for_each_move(ada, bo, after):
    game = ada.open("flut", bo)
    after(game, seconds=119)
    ada.fill(game, "a1")
    assert not after(game, seconds=119)["over"]
    ended = after(game, seconds=1)
    assert (ended["winners"], ended["timed_out"]) == ([0], [1])
    last = ada.ok("GET", f"/games/{game['id']}/record")["moves"][-1]
    assert last == {"seat": 1, "action": "resign", "reason": "timeout"}


def test_an_open_guess_runs_out_too(club, ada, bo, after):
    game = ada.open("conflux", bo)
    player = (ada, bo)[game["due"][0]]
    player.move(player.pick(game, *club.squares(game, "100")), "solve")
    assert after(game, minutes=2)["timed_out"] == game["due"]


def test_neither_a_post_nor_anothers_resignation_winds_the_clock(ada, bo, cy, after):
    game = ada.open("flut", bo, cy)
    after(game, seconds=100)
    ada.act(game, "wall", {"text": "Thinking"})
    cy.move(game, "resign")
    assert after(game, seconds=20)["timed_out"] == [0]


def test_a_game_at_one_screen_or_alone_with_bots_has_no_limit(ada, after):
    games = ada.start("flut", "Ada", "Bo"), ada.act(ada.open("flut"), "bots")
    assert [after(game, days=400)["status"] for game in games] == ["running"] * 2


def test_a_daily_player_has_fourteen_days_from_when_they_could_fill(ada, bo, cy, after):
    game = ada.open("flut", bo, cy, pace="daily")
    ada.fill(game, "a1")
    assert after(game, days=13)["timed_out"] == []
    bo.fill(game, "b1")
    assert after(game, days=1)["timed_out"] == [2]
    assert after(game, hours=11)["timed_out"] == [2]
    assert after(game, hours=1)["winners"] == [1]


def test_a_holiday_does_not_count(ada, bo, after):
    game = ada.open("flut", bo, pace="daily")
    for player, days in ((ada, 10), (bo, 20)):
        player.ok("POST", "/me/holidays", holiday("2027-01-10", days))
    assert after(game, days=23, hours=23)["timed_out"] == []
    assert after(game, hours=1)["timed_out"] == [0]


def test_holidays_are_thirty_days_a_year_and_never_in_the_past(ada):
    assert ada.refused("POST", "/me/holidays", holiday("2027-01-04", 3)) == (422, "bad_request")
    assert ada.ok("POST", "/me/holidays", holiday("2027-02-01", 25))["days_left"] == 5
    assert ada.refused("POST", "/me/holidays", holiday("2027-02-25", 2)) == (409, "no_holiday")
    assert ada.refused("POST", "/me/holidays", holiday("2027-06-01", 6)) == (409, "no_holiday")
    assert ada.ok("POST", "/me/holidays", holiday("2027-12-27", 9))["days_left"] == 0


def test_cutting_a_holiday_short_gives_back_only_the_days_to_come(ada, bo, clock):
    game = ada.open("flut", bo, pace="daily")
    (planned,) = ada.ok("POST", "/me/holidays", holiday("2027-01-06", 20))["holidays"]
    clock.advance(days=3)
    assert bo.refused("DELETE", f"/me/holidays/{planned['id']}") == (404, "not_found")
    assert ada.ok("DELETE", f"/me/holidays/{planned['id']}")["days_left"] == 27
    assert ada.show(game)["deadlines"] == ["2027-01-22T20:00:00Z", "2027-01-19T20:00:00Z"]


def test_a_table_is_freed_fourteen_days_after_the_last_player_sat_down(ada, bo, after):
    game = ada.open("flut", pace="daily", seats=3)
    after(game, days=10)
    bo.act(game, "join")
    assert after(game, days=13)["status"] == "waiting"
    assert after(game, days=1)["status"] == "discarded"
    assert ada.open("flut", pace="daily")["table"] == game["table"]


def test_an_outage_forfeits_nobody(tmp_path, clock):
    with serve(tmp_path, clock, public={}) as club:
        ada, bo = club.guest("Ada"), club.guest("Bo")
        games = ada.open("flut", bo), ada.open("flut", bo, pace="daily"), ada.open("flut")
    clock.advance(days=30)
    with serve(tmp_path, clock, public={}) as club:

        def statuses(**later):
            clock.advance(**later)
            club.catch_up()
            return [club.client().show(game)["status"] for game in games]

        assert statuses(seconds=119) == ["running", "running", "waiting"]
        assert statuses(hours=23) == ["over", "running", "waiting"]
        assert statuses(hours=1) == ["over", "over", "discarded"]


def test_a_machine_that_slept_counts_as_an_outage(club, ada, bo, clock):
    game = ada.open("flut", bo)
    clock.advance(seconds=100)
    readings = chain([0], repeat(3600))

    async def wake_up():
        return asyncio.create_task(sweeper.keep_sweeping(club.house, lambda: next(readings)))

    sweeping = club.run(wake_up())
    forgiven = ada.wait_until(game, lambda view: view["deadlines"] != game["deadlines"])
    sweeping.get_loop().call_soon_threadsafe(sweeping.cancel)
    assert forgiven["deadlines"] == ["2027-01-05T20:03:40Z", None]
