"""Running out of time, and outages."""

from tests.direct import CONFLUX, DAILY_FLUT, FLUT
from tidehall.house import walls
from tidehall.house.clocks import timeouts
from tidehall.house.games import records, seating


def test_a_live_player_has_two_minutes_for_each_move(house, ada, bo):
    game = ada.open(FLUT, bo)
    house.after(seconds=119)
    ada.fill(game, "a1")
    house.after(seconds=120)
    assert not ada.show(game).over
    house.after(seconds=1)
    assert (ada.show(game).winners, ada.show(game).timed_out) == ((0,), (1,))
    last = house.read(records.public, game.id).to_json()["moves"][-1]
    assert last == {"seat": 1, "action": "resign", "reason": "timeout"}


def test_an_open_guess_runs_out_too(house, ada, bo):
    game = ada.open(CONFLUX, bo)
    player = (ada, bo)[game.due[0]]
    player.move(player.pick(game, *house.squares(game, "100")), "solve")
    house.after(minutes=2, seconds=20)
    assert ada.show(game).timed_out == game.due


def test_neither_a_post_nor_anothers_resignation_restarts_the_clock(house, ada, bo, cy):
    game = ada.open(FLUT, bo, cy)
    house.after(seconds=100)
    ada.write(walls.write, game.id, "Thinking")
    cy.resign(game)
    house.after(seconds=20)
    assert ada.show(game).timed_out == (0,)


def test_a_game_at_one_screen_or_alone_with_bots_has_no_limit(house, ada):
    games = ada.start(FLUT, "Ada", "Bo"), ada.act(seating.add_bots, ada.open(FLUT))
    house.after(days=400)
    assert [ada.show(game).status for game in games] == ["running"] * 2


def test_a_daily_player_has_fourteen_days_from_when_they_could_fill(house, ada, bo, cy):
    game = ada.fill(ada.open(DAILY_FLUT, bo, cy), "a1")
    house.after(days=13)
    assert bo.fill(game, "b1").timed_out == ()
    for later in ({"days": 1}, {"hours": 11}):
        house.after(**later)
        assert ada.show(game).timed_out == (2,)
    house.after(hours=1)
    assert ada.show(game).winners == (1,)


def test_a_table_is_freed_fourteen_days_after_the_last_player_sat_down(house, ada, bo):
    game = ada.open(DAILY_FLUT, seats=3)
    house.after(days=10)
    bo.join(game)
    house.after(days=13)
    assert ada.show(game).status == "waiting"
    house.after(days=1)
    assert ada.show(game).status == "discarded"
    assert ada.open(DAILY_FLUT).table == game.table


def test_an_outage_forfeits_nobody(house, clock, ada, bo):
    games = ada.open(FLUT, bo), ada.open(DAILY_FLUT, bo), ada.open(FLUT)
    clock.advance(days=30)
    house.restart()

    def statuses(**later):
        house.after(**later)
        return [ada.show(game).status for game in games]

    assert statuses(seconds=119) == ["running", "running", "waiting"]
    assert statuses(hours=23) == ["over", "running", "waiting"]
    assert statuses(hours=1) == ["over", "over", "discarded"]


def test_a_move_that_gets_in_before_the_sweeper_is_in_time(house, clock, ada, bo):
    game = ada.open(FLUT, bo)
    clock.advance(minutes=2)
    moved = ada.fill(game, "a1")
    house.write(timeouts.enforce, game.id)
    assert ada.show(game) == moved
