"""Midnight, daylight saving, a change of time zone, and streaks."""

from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest

from tests.direct import refused
from tests.house.today.playing import winning_line
from tidehall.house.settings import Settings
from tidehall.house.today import days
from tidehall.house.today.summary import UnfinishedPuzzle

TUESDAY, WEDNESDAY = date(2027, 1, 5), date(2027, 1, 6)
LAST_MINUTE = datetime(2027, 1, 5, 22, 59, tzinfo=UTC)
"""Of Tuesday in Berlin."""


@pytest.mark.parametrize(
    ("zone", "day", "begins", "hours"),
    [
        ("Europe/Berlin", "2027-03-28", "2027-03-27T23:00Z", 23),
        ("Europe/Berlin", "2027-10-31", "2027-10-30T22:00Z", 25),
        ("Australia/Lord_Howe", "2026-10-04", "2026-10-03T13:30Z", 23.5),
        # These begin at one o'clock.
        ("America/Santiago", "2024-09-08", "2024-09-08T04:00Z", 23),
        ("America/Havana", "2024-03-10", "2024-03-10T05:00Z", 23),
        # This has midnight twice, and the next its last hour.
        ("America/Havana", "2024-11-03", "2024-11-03T04:00Z", 25),
        ("America/Santiago", "2024-04-06", "2024-04-06T03:00Z", 25),
        # Samoa left out the day before.
        ("Pacific/Apia", "2011-12-31", "2011-12-30T10:00Z", 24),
    ],
)
def test_the_day_changes_exactly_when_the_next_was_promised(zone, day, begins, hours):
    def at(now):
        return SimpleNamespace(now=now, settings=Settings(timezone=zone))

    day, begins = date.fromisoformat(day), datetime.fromisoformat(begins)
    ends, moment = begins + timedelta(hours=hours), timedelta(milliseconds=1)
    assert days.today(at(begins - moment)) < day
    assert days.next_at(at(begins - moment)) == begins
    for now in (begins, begins + timedelta(hours=1), ends - timedelta(minutes=30), ends - moment):
        assert (days.today(at(now)), days.next_at(at(now))) == (day, ends)
    assert days.today(at(ends)) == day + days.DAY


def test_a_puzzle_begun_before_midnight_belongs_to_that_day(house, clock, player, visitor):
    clock.now = LAST_MINUTE
    number = player.begin().number
    clock.advance(minutes=2)
    today = player.today()
    assert (today.date, today.flut.state) == (WEDNESDAY, "new")
    assert today.flut.problem != number
    assert today.unfinished == [UnfinishedPuzzle(TUESDAY, "flut")]

    assert player.solve(TUESDAY).counted
    today = player.today()
    assert (today.flut.state, today.streak, today.unfinished, today.share) == ("new", 1, [], None)
    assert "5 January" in player.today(TUESDAY).share
    assert (player.results(TUESDAY).flut.solved, player.results().flut.solved) == (1, 0)

    with refused("day_over"):
        visitor.begin(TUESDAY)
    with refused("not_yet"):
        visitor.begin(WEDNESDAY + days.DAY)
    assert not visitor.send(number, winning_line(number)).counted
    assert house.faults() == []


def test_a_puzzle_can_be_finished_until_the_end_of_the_next_day(clock, player):
    number = player.begin().number
    clock.now = LAST_MINUTE + timedelta(days=1)
    assert player.begin(TUESDAY).state == "going"
    clock.advance(minutes=1)
    with refused("day_over"):
        player.begin(TUESDAY)
    late = player.send(number, winning_line(number))
    assert (late.state, late.counted, late.first_try) == ("solved", False, None)
    assert (player.today().unfinished, player.today().best_streak) == ([], 0)


@pytest.mark.parametrize("start", ["2027-12-30", "2028-02-28", "2027-03-27"])
def test_a_streak_counts_days_with_either_puzzle_until_one_is_missed(house, clock, player, start):
    clock.now = datetime.fromisoformat(f"{start}T12:00Z")
    player.solve()
    player.score(20)
    assert player.today().streak == 1
    for streak, finish in ((2, player.give_up), (3, lambda: player.score(30))):
        clock.advance(days=1)
        assert player.today().streak == streak - 1
        finish()
        assert player.today().streak == streak
    clock.advance(days=1)
    player.begin()
    assert [day.finished for day in player.results().week] == [False] * 3 + [True] * 3 + [False]
    clock.advance(days=1)
    assert (player.today().streak, player.today().best_streak) == (0, 3)
    player.score(26)
    assert (player.today().streak, player.today().best_streak) == (1, 3)

    # Finishing yesterday's closes the gap.
    player.solve(player.today().date - days.DAY)
    assert (player.today().streak, player.today().best_streak) == (5, 5)
    assert house.faults() == []


def test_changing_the_time_zone_loses_no_try_and_gives_no_second(house, clock, player):
    player.solve()
    clock.now = LAST_MINUTE + timedelta(minutes=2)
    player.score(20)
    number = player.begin().number

    house.restart(timezone="America/New_York")
    today = player.today()
    assert (today.date, today.flut.state, today.streak) == (TUESDAY, "solved", 2)
    assert today.next_at == datetime(2027, 1, 6, 5, tzinfo=UTC)
    assert today.unfinished == [UnfinishedPuzzle(WEDNESDAY, "flut")]
    assert player.send(number, winning_line(number)).counted
    assert player.today(WEDNESDAY).conflux.score == 20

    house.restart(timezone="Pacific/Auckland")
    assert (player.begin().state, player.today().streak) == ("solved", 2)
    assert house.faults() == []
