"""A Swiss round at tables of two: the cheapest matching that leaves the later rounds open.

In an odd field the bye is one more player, with the last number.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice, takewhile
from random import Random

from tidehall.pairing.field import Field, Tables
from tidehall.pairing.look_ahead import LookAhead, Strangers, after, as_set, strangers_in
from tidehall.pairing.matchings import Pair, cheapest_first
from tidehall.pairing.seats import LIMIT, would_break_limit

# What a pair costs. Each of these outweighs all that a round can gather of those below it.
_PAST_THE_LIMIT = 1 << 108
_EARLIER_BYE = 1 << 100
_REPEAT = 1 << 92
_EARLIER_MEETINGS = 1 << 76
_LAST_OPPONENT = 1 << 70
_POINTS_OF_THE_BYE = 1 << 56
_POINTS_APART = 1 << 24
_SAME_SEAT_OWED = 1 << 8
_SAME_SEAT_LAST_TIME = 1

_MATCHING_STEPS = 30_000
_LOOK_AHEAD_STEPS = 150_000
_STEPS_FOR_ONE_PLAN = 40_000
_MOST_SEATINGS = 16


def pair(field: Field, rounds_left: int, random: Random) -> Tables:
    players = field.size + field.size % 2
    costs = {two: _cost(field, *two) for two in combinations(range(players), 2)}
    matchings = cheapest_first(players, costs, _MATCHING_STEPS)
    cheapest = next(matchings)

    def faults(pairs: Sequence[Pair]) -> int:
        return sum(costs[two] for two in pairs) // _LAST_OPPONENT

    # Looking ahead may cost closeness of points and evenness of seats, but nothing above them.
    as_good = takewhile(lambda pairs: faults(pairs) == faults(cheapest), matchings)
    chosen = _farthest_going(field, cheapest, as_good, rounds_left, random)
    return [tuple(each for each in table if each < field.size) for table in chosen]


def _cost(field: Field, one: int, other: int) -> int:
    if other == field.size:
        return _EARLIER_BYE * field.byes[one] + _POINTS_OF_THE_BYE * field.points[one]
    met, balance, last_first = field.met[one][other], field.seats.balance, field.seats.last_first
    return (
        _PAST_THE_LIMIT * would_break_limit(balance[one], balance[other])
        + _REPEAT * (met > 0)
        + _EARLIER_MEETINGS * met**2
        + _LAST_OPPONENT * field.just_met[one][other]
        + _POINTS_APART * (field.points[one] - field.points[other]) ** 2
        + _SAME_SEAT_OWED * (balance[one] + balance[other]) ** 2
        + _SAME_SEAT_LAST_TIME * (last_first[one] == last_first[other])
    )


def _farthest_going(
    field: Field, cheapest: list[Pair], others: Iterator[list[Pair]], wanted: int, random: Random
) -> Tables:
    """The first matching, in its seats, after which the most rounds can be planned."""
    search = LookAhead([2] * len(cheapest), random, _LOOK_AHEAD_STEPS)
    strangers = _strangers(field, cheapest)
    wanted = min(wanted, search.most_rounds(strangers) - 1)
    chosen, reach = next(_seatings(field, cheapest)), 0
    if wanted <= 0:
        return chosen
    for pairs in chain([cheapest], others):
        left = after(strangers, pairs)
        in_any_seats = len(search.plan(left, wanted, _STEPS_FOR_ONE_PLAN))
        for tables in islice(_seatings(field, pairs), _MOST_SEATINGS):
            if in_any_seats <= reach:
                break
            rounds = in_any_seats
            if (at_first := _within_limit(field, tables, left)) != left:
                rounds = len(search.plan(left, rounds, _STEPS_FOR_ONE_PLAN, at_first))
            if rounds > reach:
                chosen, reach = tables, rounds
        if reach == wanted or search.steps_left <= 0:
            break
    return chosen


def _strangers(field: Field, cheapest: Sequence[Pair]) -> Strangers:
    """Once there have to be second meetings, it is third ones that are to be avoided, and so on."""
    most = max(field.met[one][other] for one, other in cheapest if other < field.size)
    strangers = strangers_in(field, most)
    if field.size % 2:
        most = max(most, min(field.byes[each] for each in range(field.size)))
        may_have_bye = [each for each in range(field.size) if field.byes[each] <= most]
        strangers.append(as_set(may_have_bye))
        for player in may_have_bye:
            strangers[player] |= as_set([field.size])
    return strangers


def _seatings(field: Field, pairs: Sequence[Pair]) -> Iterator[Tables]:
    """The fairest seats, and then with more and more tables turned where that is just as fair."""
    balance = field.seats.balance
    fairest = [two if field.size in two else field.seats.in_order(two) for two in pairs]
    # At these tables one of the two reaches the limit, and it may matter which.
    open_tables = [
        (one, other)
        for one, other in fairest
        if other < field.size and balance[one] == balance[other] and abs(balance[one]) == LIMIT - 1
    ]
    for count in range(len(open_tables) + 1):
        for turned in combinations(open_tables, count):
            yield [table[::-1] if table in turned else table for table in fairest]


def _within_limit(field: Field, tables: Tables, strangers: Strangers) -> Strangers:
    """Whom each may meet in the round after `tables`."""
    balance = field.seats.balance.copy()
    for first, second in tables:
        if second < field.size:
            balance[first] += 1
            balance[second] -= 1
    owed_second = [each for each in range(field.size) if balance[each] >= LIMIT]
    owed_first = [each for each in range(field.size) if balance[each] <= -LIMIT]
    return after(strangers, [tuple(owed_second), tuple(owed_first)])
