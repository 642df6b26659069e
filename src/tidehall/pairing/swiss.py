"""A Swiss: each round seats players with close points who have not met."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import permutations
from random import Random

from tidehall.pairing.rounds import Round


def usual_rounds(players: int, seats: int) -> int:
    """How many rounds to suggest."""
    return max(1, min((players - 1).bit_length() + 1, (players - 1) // (seats - 1)))


def pair(
    points: Mapping[int, Fraction],
    earlier: Sequence[Round],
    *,
    seats: int,
    rounds_left: int,
    seed: int,
) -> Round:
    """The round after `earlier`, for the players in `points`."""
    waiting = sorted(points)
    Random(seed).shuffle(waiting)
    waiting.sort(key=points.__getitem__, reverse=True)
    played = [table for each in earlier for table in each.tables]
    met = Counter(two for table in played for two in permutations(table, 2))
    firsts = Counter(table[0] for table in played)
    byes: tuple[int, ...] = ()
    if seats == 2 and len(waiting) % 2:
        had = Counter(player for each in earlier for player in each.byes)
        byes = (min(reversed(waiting), key=had.__getitem__),)
        waiting.remove(byes[0])
    tables = []
    for left in range(-(-len(waiting) // seats), 0, -1):
        size = -(-len(waiting) // left)
        table = [waiting.pop(0)]
        while len(table) < size:
            table.append(min(waiting, key=lambda one: sum(met[one, other] for other in table)))
            waiting.remove(table[-1])
        tables.append(tuple(sorted(table, key=firsts.__getitem__)))
    return Round(tuple(tables), byes)
