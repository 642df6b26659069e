"""Who sits where, so that everybody moves first equally often."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations

from tidehall.pairing.rounds import Round

LIMIT = 2
"""How far a player's games as first and as second player may differ, at tables of two."""

# One game, in a unit that two to six players can share without a remainder.
_WHOLE = 60


class Seats:
    """The seats that each player has had."""

    def __init__(self, earlier: Sequence[Round]) -> None:
        self.balance = balances(earlier)
        self.extra_firsts = Counter[int]()
        """First moves beyond a fair share, in sixtieths."""
        self.last_first = Counter[int]()
        """The number of the latest round in which the player moved first, or 0."""
        # Each game adds from minus a half, for the first seat, to a half for the last.
        self._lateness = Counter[int]()
        # By player and seat.
        self._times = Counter[tuple[int, int]]()
        for number, played in enumerate(earlier, 1):
            for table in played.tables:
                self._note(table, number)

    def in_order(self, table: Sequence[int]) -> tuple[int, ...]:
        """The first seat goes to whoever is owed it most. The others get seats that are new."""
        if len(table) == 2:
            return tuple(sorted(table, key=lambda each: (self.balance[each], self._claim(each))))
        first, *others = sorted(table, key=self._claim)
        return (first, *min(permutations(others), key=self._unfairness))

    def _claim(self, player: int) -> tuple[int, ...]:
        return self.extra_firsts[player], -self._lateness[player], self.last_first[player]

    def _unfairness(self, later_seats: Sequence[int]) -> tuple[int, int]:
        seated = list(enumerate(later_seats, 1))
        return (
            sum(self._times[player, seat] for seat, player in seated),
            sum(self._lateness[player] * seat for seat, player in seated),
        )

    def _note(self, table: Sequence[int], number: int) -> None:
        self.extra_firsts[table[0]] += _WHOLE
        self.last_first[table[0]] = number
        for seat, player in enumerate(table):
            self.extra_firsts[player] -= _WHOLE // len(table)
            self._lateness[player] += seat * _WHOLE // (len(table) - 1) - _WHOLE // 2
            self._times[player, seat] += 1


def balances(rounds: Iterable[Round]) -> Counter[int]:
    """Each player's games as first player less those as second, at tables of two."""
    duels = [table for each in rounds for table in each.tables if len(table) == 2]
    balance = Counter(first for first, _ in duels)
    balance.subtract(second for _, second in duels)
    return balance


def would_break_limit(balance: int, other_balance: int) -> bool:
    """Whether a game of these two takes one of them past the limit, whoever moves first."""
    return min(balance, other_balance) >= LIMIT or max(balance, other_balance) <= -LIMIT
