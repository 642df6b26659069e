"""A Swiss: each round seats players with close points who have not met."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import count
from random import Random

from tidehall.pairing import duels, groups
from tidehall.pairing.field import Field
from tidehall.pairing.rounds import Round

_FEWEST_ROUNDS = 3


def usual_rounds(players: int, seats: int) -> int:
    """How many rounds to suggest: one more than a knock-out would take, and at least three.

    None of them repeats an opponent, unless there are fewer tables than players at one. Then even
    a second round must.
    """
    sizes = _table_sizes(players, seats)
    size = max(sizes)
    if size > 2 and len(sizes) <= size + 1:
        # So few tables may have no fourth round without repeats.
        return _FEWEST_ROUNDS
    knock_out = next(rounds for rounds in count() if size**rounds >= players)
    return max(_FEWEST_ROUNDS, knock_out + 1)


def pair(
    points: Mapping[int, Fraction],
    earlier: Sequence[Round],
    *,
    seats: int,
    rounds_left: int,
    seed: int,
) -> Round:
    """The round after `earlier`, for the players in `points`, with the leaders' table first.

    `earlier` may name players who have left, and lack those who joined late. `rounds_left` counts
    the rounds after this one.
    """
    random = Random(f"{seed} {len(earlier)}")
    field = Field(points, earlier, random)
    sizes = _table_sizes(field.size, seats)
    if max(sizes) == 2:
        return field.round_of(duels.pair(field, rounds_left, random))
    return field.round_of(groups.pair(field, sizes, rounds_left, random))


def _table_sizes(players: int, seats: int) -> list[int]:
    """As few tables as hold everyone, as equal as can be, and the larger ones first."""
    tables = -(-players // seats)
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)
