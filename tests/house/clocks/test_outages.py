"""A process that could not take moves for a while charges nobody for that time."""

from datetime import date

import pytest
from sqlalchemy import text

from tests.direct import DAILY_FLUT, FLUT, refused
from tests.house.bbs.calling import caller
from tests.house.clocks.processes import days, door, left, seconds, server
from tidehall.house.clocks import outages, timeouts
from tidehall.house.flut.kind import POUR_SECONDS


@pytest.mark.both_databases
def test_a_short_freeze_is_given_back_to_the_second(house, clock, ada, bo):
    game = ada.open(FLUT, bo)
    house.after(seconds=115)
    clock.skip(seconds=8)
    house.catch_up()
    assert left(ada, game) == seconds(5)
    house.after(seconds=5)
    assert ada.show(game).timed_out == (0,)


def test_after_a_long_freeze_there_is_a_whole_move_clock_to_come_back(house, clock, ada, bo):
    game = ada.open(FLUT, bo)
    house.after(seconds=100)
    clock.skip(hours=1)
    house.catch_up()
    assert left(ada, game) == seconds(120)


def test_a_freeze_during_that_time_is_given_back_too(house, clock, ada, bo):
    game = ada.open(FLUT, bo)
    house.after(seconds=100)
    house.restart()
    house.after(seconds=115)
    clock.skip(seconds=8)
    house.catch_up()
    assert left(ada, game) == seconds(5)


def test_a_freeze_in_the_middle_of_a_sweep_resigns_nobody(house, clock, ada, bo):
    game = ada.open(FLUT, bo)
    house.catch_up()
    clock.skip(hours=1)
    house.write(timeouts.enforce, game.id)
    assert not ada.show(game).over


def test_two_processes_give_one_outage_back_once(house, clock, ada, bo):
    game, other = ada.open(FLUT, bo), house.another_process()
    house.after(seconds=60)
    other.catch_up()
    clock.skip(seconds=8)
    house.catch_up()
    other.catch_up()
    assert left(ada, game) == seconds(60)


def test_an_outage_buys_no_time_for_the_next_turn(house, clock, ada, bo):
    game = ada.open(FLUT, bo)
    house.catch_up()
    clock.skip(hours=1)
    house.catch_up()
    ada.fill(game, "a1")
    assert left(bo, game, 1) == seconds(120 + POUR_SECONDS)


@pytest.mark.both_databases
def test_the_days_that_a_server_was_down_count_only_for_those_who_come_by_a_door(house, clock, ada):
    house.restart()
    game, waiting = ada.open(DAILY_FLUT, caller(house, "Rain")), ada.open(DAILY_FLUT)
    house.after(days=2)
    clock.advance(days=10)
    house.restart()
    assert (left(ada, game, 0), left(ada, game, 1)) == (days(12), days(2))
    assert ada.show(waiting).expires == clock.now + days(12)


def test_a_day_of_both_holiday_and_outage_counts_once(house, clock, ada, bo):
    house.restart()
    game = ada.open(DAILY_FLUT, bo)
    ada.write(timeouts.declare_holiday, date(2027, 1, 7), date(2027, 1, 9))
    clock.advance(days=10)
    house.restart()
    assert (left(ada, game, 0), left(ada, game, 1)) == (days(14), days(14))


def test_a_turn_keeps_only_its_longest_outages(house, clock, ada, bo, monkeypatch):
    monkeypatch.setattr(outages, "_MOST_IN_A_TURN", 2)
    game = ada.open(FLUT, bo)
    for length in (5, 3, 7):
        house.after(seconds=10)
        clock.skip(seconds=length)
        house.catch_up()
    assert left(ada, game) == seconds(120 - 30 - 3)


def test_a_disk_with_room_for_a_heartbeat_and_none_for_a_move_is_an_outage(house, ada, bo):
    game = ada.open(FLUT, bo)
    house.after(seconds=100)

    def fill_the_disk(tx):
        tx.db.execute(text("PRAGMA max_page_count = 1"))
        tx.db.execute(text("INSERT INTO house_keys VALUES ('large', zeroblob(1000000))"))

    with refused("unavailable"):
        house.write(fill_the_disk)
    house.catch_up()
    assert left(ada, game) == seconds(120)


def test_a_refusal_of_ones_own_making_buys_no_time(house, ada, bo):
    game = ada.open(FLUT, bo)
    house.after(seconds=100)
    with refused("off_board"):
        ada.fill(game, "k11")
    with refused("unavailable"):
        house.write(lambda tx: tx.db.execute(text("SELECT no_such_function()")))
    house.after(seconds=20)
    assert ada.show(game).timed_out == (0,)


def test_opening_a_terminal_buys_no_time(house, ada, bo):
    game = ada.open(FLUT, bo)
    house.after(seconds=100)
    door(house, ada).catch_up()
    assert left(ada, game) == seconds(20)


@pytest.mark.parametrize(
    ("options", "beats"), [(None, 0), (DAILY_FLUT, 0), (FLUT, 30)], ids=["none", "daily", "live"]
)
def test_a_house_writes_often_only_while_a_deadline_is_near(house, ada, bo, options, beats):
    if options:
        ada.open(options, bo)
    running = server(house)
    running.after(seconds=60)
    written = {running.core.written_at}
    for _ in range(30):
        running.after(seconds=1)
        written.add(running.core.written_at)
    assert len(written) - 1 == beats
