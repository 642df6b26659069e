"""A clock that is set back, or that jumps forward and is corrected."""

from datetime import timedelta
from random import Random

import pytest

from tests.direct import BOT, CONFLUX, DAILY_FLUT, FLUT, HOST, refused
from tests.house.clocks.processes import days, left, seconds
from tidehall.house.flut.kind import POUR_SECONDS, FlutOptions
from tidehall.house.games import records
from tidehall.house.notices import channels, outbox


@pytest.fixture(params=["running", "stopped"])
def set_clock(house, clock, request):
    """Sets the clock by an amount, and has the house act on it."""

    def set_by(**amount):
        house.catch_up()
        clock.skip(**amount)
        if request.param == "stopped":
            house.restart()
        house.catch_up()

    house.restart()
    return set_by


def times(house, game):
    record = house.read(records.whole, house.load(game))
    return [move.at for move in record.moves]


@pytest.mark.parametrize("options", [FLUT, CONFLUX, DAILY_FLUT], ids=["flut", "conflux", "daily"])
def test_a_bot_answers(house, ada, set_clock, options):
    house.restart(bot_pace=1)
    game = ada.start(options, BOT, BOT)
    set_clock(hours=-1)
    house.after(seconds=2)
    assert ada.show(game).seq > 0
    assert house.faults() == []


@pytest.mark.both_databases
def test_a_move_clock_goes_on_where_it_was(house, clock, ada, bo):
    game = ada.open(CONFLUX, bo)
    (ada, bo)[game.due[0]].pick(game, 1)
    house.after(seconds=50)
    clock.skip(hours=-1)
    house.catch_up()
    assert left(ada, game, game.due[0]) == seconds(70)
    house.after(seconds=70)
    assert (ada.show(game).timed_out, house.faults()) == (game.due, [])


def test_a_move_clock_is_never_longer_than_the_games(house, ada, bo, set_clock):
    game = ada.open(FLUT, bo)
    for amount in (-days(1), days(400), -days(400)):
        set_clock(seconds=amount.total_seconds())
        assert left(ada, game) == seconds(120)


def test_a_move_that_gets_in_before_the_house_has_noticed_changes_nothing(house, clock, ada, bo):
    game = ada.open(FLUT, bo)
    house.restart()
    clock.skip(hours=-1)
    ada.fill(game, "a1")
    house.catch_up()
    assert left(ada, game, 1) == seconds(120 + POUR_SECONDS)


def test_a_second_process_that_notices_moves_nothing_again(house, clock, ada, bo):
    game, other = ada.open(FLUT, bo), house.another_process()
    house.after(seconds=50)
    other.catch_up()
    clock.skip(hours=-1)
    house.catch_up()
    other.catch_up()
    assert left(ada, game) == seconds(70)


def test_a_missed_pair_is_shown_for_its_two_seconds(house, ada, set_clock):
    game = ada.start(CONFLUX, "Ada", "Bo")
    ada.pick(game, house.squares(game, "100")[0], house.squares(game, "200")[0])
    set_clock(hours=-1)
    house.after(seconds=2)
    assert len(ada.show(game).last.faces) == 2
    house.after(seconds=0.001)
    assert ada.show(game).last.faces == ()


def test_the_offer_to_solve_lasts_its_ten_seconds(house, ada, set_clock):
    game = ada.start(CONFLUX, "Ada", "Bo")
    ada.pick(game, *house.squares(game, "100"))
    set_clock(hours=-1)
    house.after(seconds=4)
    assert ada.show(game).offer_seconds == 6
    house.after(seconds=6.001)
    with refused("cannot_solve"):
        ada.move(game, "solve")
    assert house.faults() == []


def test_a_waiting_game_is_kept_for_its_fourteen_days(house, clock, ada, set_clock):
    early = ada.open(DAILY_FLUT)
    house.after(days=4)
    set_clock(days=400)
    late = ada.open(DAILY_FLUT)
    set_clock(days=-400)
    assert [ada.show(game).expires - clock.now for game in (early, late)] == [days(10), days(14)]


def test_a_jump_forward_costs_no_time_and_its_correction_gives_none(house, ada, bo, set_clock):
    game = ada.fill(ada.open(DAILY_FLUT, bo), "a1")
    house.after(days=3)
    before = ada.show(game)
    set_clock(days=400)
    assert left(ada, game, 1) == days(11)
    set_clock(days=-400)
    after = ada.show(game)
    assert (after.deadlines, after.standings) == (before.deadlines, before.standings)


def test_fillings_from_the_wrong_time_come_back_to_the_present(house, clock, ada, bo, set_clock):
    game = ada.fill(ada.open(DAILY_FLUT, bo), "a1")
    house.after(days=5)
    first, now = times(house, game)[0], clock.now
    set_clock(days=400)
    ada.fill(game, "b1", "c1")
    set_clock(days=-400)
    assert times(house, game) == [first, now, now]
    assert ada.show(game).standings[0].next_turn == now + timedelta(hours=12)
    assert left(ada, game, 1) == days(9)
    house.after(hours=12)
    assert (ada.fill(game, "d1").seq, house.faults()) == (4, [])


def test_a_start_that_is_pushed_back_costs_nobody_time(house, ada, bo, set_clock):
    game = ada.open(DAILY_FLUT, bo)
    set_clock(days=400)
    ada.fill(game, "a1")
    set_clock(days=-400)
    # The start is now three days earlier, or the second filling would not be due.
    assert (ada.fill(game, "b1").seq, left(bo, game, 1), house.faults()) == (2, days(14), [])


@pytest.mark.parametrize("seed", range(4))
def test_a_daily_log_replays_whatever_the_clock_does(house, clock, ada, seed):
    chance = Random(seed)
    game = ada.start(FlutOptions(11, 11, pace="daily"), "Ada", "Bo", "Cy")
    for _ in range(40):
        hours = chance.choice([1, 5, 13, 80, 24 * 90]) * chance.choice([1, 1, -1]) * chance.random()
        clock.skip(hours=hours)
        house.catch_up()
        assert all(at <= house.core.now() for at in times(house, game))
        while (view := ada.show(game)).legal and chance.random() < 0.8:
            ada.fill(game, chance.choice(view.legal))
    assert (ada.show(game).seq > 20, house.faults()) == (True, [])


@pytest.mark.both_databases
def test_a_queued_notice_goes_out_and_no_second_one(house, clock, ada, bo):
    ada.house.write(channels.add_browser, ada.credential, "a browser", {}, "en")
    ada.open(DAILY_FLUT, bo)
    house.catch_up()
    clock.skip(days=-30)
    house.catch_up()
    assert len(house.sql("SELECT * FROM outbox")) == 1
    (channel,) = house.read(outbox.due_channels, ["push"])
    assert [notice.kind for notice in house.write(outbox.take, channel).notices] == ["turn"]


def test_a_turn_that_was_announced_in_the_wrong_time_is_announced_when_it_comes(
    house, ada, bo, set_clock
):
    ada.house.write(channels.add_browser, ada.credential, "a browser", {}, "en")
    ada.fill(ada.open(DAILY_FLUT, bo), "a1")
    set_clock(days=400)
    set_clock(days=-400)
    house.sql("DELETE FROM outbox")
    house.after(hours=12)
    assert house.sql("SELECT kind FROM outbox") == [("turn",)]


def test_a_damaged_log_keeps_no_other_game_in_the_future(house, clock, ada):
    broken = ada.fill(ada.start(DAILY_FLUT, "Ada", "Bo"), "a1")
    house.sql("UPDATE moves SET move = '{}'")
    house.catch_up()
    sound = ada.fill(ada.start(FLUT, HOST, BOT), "a1")
    clock.skip(hours=-1)
    house.catch_up()
    assert (ada.show(broken).seq, ada.show(sound).seq) == (1, 2)
