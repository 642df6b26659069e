"""A Swiss round at tables of three to six: a cheap split that leaves the later rounds open."""

from collections.abc import Callable, Sequence
from itertools import islice
from random import Random

from tidehall.pairing.field import Field, Tables
from tidehall.pairing.look_ahead import LookAhead, after, strangers_in
from tidehall.pairing.swaps import Split

# Each of these costs outweighs all that a round can gather of those below it.
_EARLIER_MEETINGS = 1 << 88
_LAST_OPPONENT = 1 << 80
_POINTS_APART = 1 << 44
_EARLIER_SMALL_TABLE = 1 << 32
_SAME_SEAT_OWED = 1

_SWAP_STEPS_A_PLAYER = 50
_MOST_SWAP_STEPS = 2_400
# In a larger field, swaps alone take most of the time that a round may take.
_LARGEST_FIELD_TO_PLAN = 45
_STEPS_FOR_ALL_SPLITS = 75_000
_STEPS_FOR_ONE_SPLIT = 15_000
_STEPS_FOR_A_FRESH_PLAN = 75_000

_Pricing = Callable[[Tables], Split]


def pair(field: Field, sizes: Sequence[int], rounds_left: int, random: Random) -> Tables:
    """`sizes` has the larger tables first."""
    split_of = _pricing(field, sizes)
    ranks = iter(range(field.size))
    by_rank = split_of([tuple(islice(ranks, size)) for size in sizes])
    splits = by_rank.search(random, min(_SWAP_STEPS_A_PLAYER * field.size, _MOST_SWAP_STEPS))
    chosen = splits[0]
    if field.size <= _LARGEST_FIELD_TO_PLAN:
        chosen = _farthest_going(field, splits, split_of, 1 + rounds_left, random)
    return [field.seats.in_order(table) for table in chosen]


def _farthest_going(
    field: Field, splits: Sequence[Tables], split_of: _Pricing, wanted: int, random: Random
) -> Tables:
    """The cheapest split of those that begin the longest run of rounds without a repeat."""
    sizes, strangers = [len(table) for table in splits[0]], strangers_in(field)
    search = LookAhead(sizes, random, _STEPS_FOR_ALL_SPLITS)
    wanted = min(wanted, search.most_rounds(strangers))
    chosen, reach = splits[0], 0
    for tables in splits:
        if reach == wanted or search.steps_left <= 0 or field.has_repeat(tables):
            break
        later = search.plan(after(strangers, tables), wanted - 1, _STEPS_FOR_ONE_SPLIT)
        if 1 + len(later) > reach:
            chosen, reach = tables, 1 + len(later)
    if reach == wanted:
        return chosen
    # Where few ways are left, swaps may miss them all. Any round of a plan can be played first.
    search = LookAhead(sizes, random, _STEPS_FOR_A_FRESH_PLAN)
    plan = search.plan(strangers, wanted, search.steps_left)
    return min(plan, key=lambda tables: split_of(tables).cost) if len(plan) > reach else chosen


def _pricing(field: Field, sizes: Sequence[int]) -> _Pricing:
    players = range(field.size)
    together = [[_cost(field, one, other) for other in players] for one in players]
    at_small = [_EARLIER_SMALL_TABLE * field.small_tables[each] for each in players]
    at_table = [at_small if size < max(sizes) else [0] * field.size for size in sizes]
    return lambda tables: Split(sorted(tables, key=len, reverse=True), together, at_table)


def _cost(field: Field, one: int, other: int) -> int:
    if one == other:
        return 0
    extra_firsts = field.seats.extra_firsts
    return (
        _EARLIER_MEETINGS * field.met[one][other] ** 2
        + _LAST_OPPONENT * field.just_met[one][other]
        + _POINTS_APART * (field.points[one] - field.points[other]) ** 2
        + _SAME_SEAT_OWED * (extra_firsts[one] + extra_firsts[other]) ** 2
    )
