"""Finding out whether the rounds to come can do without repeats.

The best round for now may leave, say, two groups of three who have only each other left to meet.
A set of players is a number here, with one bit for each, because the search does little else than
intersect them.
"""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from tidehall.pairing.field import Field, Tables

Strangers = Sequence[int]
"""For each player, the set of those whom they may still meet."""

# A search that has gone wrong early seldom recovers, so it starts again after this many times the
# steps that it would take without a dead end.
_PATIENCE = 4
# A step is one look at a waiting player. Giving someone a seat takes about as long as this many.
_STEPS_FOR_A_SEAT = 8


def as_set(players: Iterable[int]) -> int:
    return sum(1 << each for each in players)


def strangers_in(field: Field, meetings: int = 0) -> list[int]:
    """Two players count as strangers if they have had no more than this many `meetings`."""
    return [
        as_set(other for other, times in enumerate(met) if times <= meetings and other != player)
        for player, met in enumerate(field.met)
    ]


def after(strangers: Strangers, tables: Tables) -> list[int]:
    left = list(strangers)
    for table in tables:
        seated = as_set(table)
        for player in table:
            left[player] &= ~seated
    return left


class LookAhead:
    """A depth-first search for whole rounds. All its uses together take at most `steps`."""

    def __init__(self, sizes: Sequence[int], random: Random, steps: int) -> None:
        self.steps_left = steps
        # The larger tables are harder to fill, so they are tried first.
        self._sizes = sorted(sizes, reverse=True)
        self._random = random
        self._stop_at = 0
        self._longest: list[Tables] = []

    def most_rounds(self, strangers: Strangers) -> int:
        """An upper bound, from the number of strangers that a round uses up."""
        counts = [each.bit_count() for each in strangers]
        in_a_round = sum(size * (size - 1) for size in self._sizes)
        return min(min(counts) // (min(self._sizes) - 1), sum(counts) // in_a_round)

    def plan(
        self, strangers: Strangers, rounds: int, steps: int, at_first: Strangers | None = None
    ) -> list[Tables]:
        """As many of `rounds` as are found in `steps`. The first keeps to `at_first`, if given."""
        self._longest = []
        end = max(0, self.steps_left - steps)
        patience = _PATIENCE * rounds * len(strangers) ** 2
        while self.steps_left > end:
            self._stop_at = max(end, self.steps_left - patience)
            found = self._extend([], strangers, at_first or strangers, rounds)
            tried_everything = self.steps_left > self._stop_at
            if found or tried_everything:
                break
            patience += patience // 2
        return self._longest

    def _extend(self, plan: list[Tables], strangers: Strangers, now: Strangers, goal: int) -> bool:
        self._longest = max(self._longest, plan, key=len)
        if len(plan) == goal:
            return True
        for tables in self._rounds(now, as_set(range(len(now))), self._sizes):
            left = after(strangers, tables)
            if self._extend([*plan, tables], left, left, goal):
                return True
        return False

    def _rounds(self, strangers: Strangers, waiting: int, sizes: Sequence[int]) -> Iterator[Tables]:
        """Each way to seat those waiting, beginning with whoever has the least choice."""
        if not waiting:
            yield []
            return
        self.steps_left -= waiting.bit_count()
        first = min(self._members(waiting), key=lambda one: (strangers[one] & waiting).bit_count())
        for size in dict.fromkeys(sizes):
            other_sizes = list(sizes)
            other_sizes.remove(size)
            for table in self._tables(strangers, (first,), strangers[first] & waiting, size):
                for others in self._rounds(strangers, waiting & ~as_set(table), other_sizes):
                    yield [table, *others]

    def _tables(
        self, strangers: Strangers, seated: tuple[int, ...], welcome: int, size: int
    ) -> Iterator[tuple[int, ...]]:
        """Each way to fill a table from `welcome`, who are strangers to all who are seated."""
        if len(seated) == size:
            yield seated
            return
        for player in self._members(welcome):
            if self.steps_left <= self._stop_at or len(seated) + welcome.bit_count() < size:
                return
            self.steps_left -= _STEPS_FOR_A_SEAT
            welcome &= ~(1 << player)
            yield from self._tables(strangers, (*seated, player), welcome & strangers[player], size)

    def _members(self, players: int) -> Iterator[int]:
        """From a random one onwards, so that each new start goes another way."""
        start = int(self._random.random() * players.bit_length())
        later = players >> start << start
        for part in (later, players - later):
            while part:
                lowest = part & -part
                yield lowest.bit_length() - 1
                part -= lowest
