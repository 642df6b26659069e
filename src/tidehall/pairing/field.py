"""The players of a Swiss, with all that pairing needs to know of their earlier rounds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, permutations
from random import Random

from tidehall.pairing.rounds import Round
from tidehall.pairing.seats import Seats

Tables = Sequence[tuple[int, ...]]

# Every share of a game of two to six players is a whole number of these parts of a point.
_PARTS = 120


class Field:
    """Here a player is a rank: 0 has the most points. Lots are drawn among equal points."""

    def __init__(
        self, points: Mapping[int, Fraction], earlier: Sequence[Round], random: Random
    ) -> None:
        drawn = random.sample(sorted(points), len(points))
        self._players = sorted(drawn, key=points.__getitem__, reverse=True)
        self.size = len(drawn)
        self.points = [round(points[each] * _PARTS) for each in self._players]
        # Those who have left are numbered on after the ranks, since games against them count too.
        ranks = {player: rank for rank, player in enumerate(self._players)}
        ranked = [_renumbered(each, ranks) for each in earlier]
        self.seats = Seats(ranked)
        self.byes = Counter(player for each in ranked for player in each.byes)
        self.met = self._meetings(ranked)
        """How often each two have shared a table."""
        self.just_met = self._meetings(ranked[-1:])
        self.small_tables = Counter(player for each in ranked for player in _at_small_tables(each))

    def has_repeat(self, tables: Tables) -> bool:
        return any(self.met[one][other] for each in tables for one, other in combinations(each, 2))

    def round_of(self, tables: Tables) -> Round:
        """With the players' own numbers, and the leaders' table first. One alone has a bye."""
        named = [tuple(self._players[each] for each in table) for table in sorted(tables, key=min)]
        return Round(
            tables=tuple(table for table in named if len(table) > 1),
            byes=tuple(table[0] for table in named if len(table) == 1),
        )

    def _meetings(self, rounds: Iterable[Round]) -> list[list[int]]:
        met = [[0] * self.size for _ in range(self.size)]
        for table in (table for each in rounds for table in each.tables):
            for one, other in permutations([each for each in table if each < self.size], 2):
                met[one][other] += 1
        return met


def _renumbered(played: Round, numbers: dict[int, int]) -> Round:
    def renumber(players: Sequence[int]) -> tuple[int, ...]:
        return tuple(numbers.setdefault(each, len(numbers)) for each in players)

    return Round(tuple(map(renumber, played.tables)), renumber(played.byes))


def _at_small_tables(played: Round) -> list[int]:
    largest = max(map(len, played.tables), default=0)
    return [player for table in played.tables if len(table) < largest for player in table]
