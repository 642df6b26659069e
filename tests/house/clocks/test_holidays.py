from datetime import date, timedelta

import pytest

from tests.direct import DAILY_FLUT, refused
from tidehall.house.clocks import timeouts


def declare(person, first, days):
    first = date.fromisoformat(first)
    return person.write(timeouts.declare_holiday, first, first + timedelta(days - 1))


def test_a_holiday_does_not_count(house, ada, bo):
    game = ada.open(DAILY_FLUT, bo)
    declare(ada, "2027-01-10", 10)
    declare(bo, "2027-01-10", 20)
    house.after(days=23, hours=23)
    assert ada.show(game).timed_out == ()
    house.after(hours=1)
    assert ada.show(game).timed_out == (0,)


def test_holidays_are_thirty_days_a_year_and_never_in_the_past(ada):
    with refused("bad_request"):
        declare(ada, "2027-01-04", 3)
    assert declare(ada, "2027-02-01", 25).days_left == 5
    for first, days in (("2027-02-25", 2), ("2027-06-01", 6)):
        with refused("no_holiday"):
            declare(ada, first, days)
    assert declare(ada, "2027-12-27", 9).days_left == 0


@pytest.mark.both_databases
def test_cutting_a_holiday_short_gives_back_only_the_days_to_come(ada, bo, clock):
    game, started = ada.open(DAILY_FLUT, bo), clock.now
    (planned,) = declare(ada, "2027-01-06", 20).holidays
    clock.advance(days=3)
    with refused("not_found"):
        bo.write(timeouts.cancel_holiday, planned.id)
    assert ada.write(timeouts.cancel_holiday, planned.id).days_left == 27
    assert ada.show(game).deadlines == (started + timedelta(17), started + timedelta(14))
