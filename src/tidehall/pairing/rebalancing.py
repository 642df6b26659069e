"""Swapping seats in a league's coming games, to make up for games that were not played.

A swap takes a first move from one player and gives it to another, who may have to pass one on in
some other game, earlier or later, and so on. Such chains are the augmenting paths of a flow, so
the search finds one whenever there is one.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from tidehall.pairing.seats import LIMIT

Game = tuple[int, ...]
Visit = tuple[int, int]
"""A player at one of the games, which is given by its index."""

_END: Visit = (-1, -1)
"""What comes after anybody's last game."""


def rebalanced(games: Sequence[Game], balance: Mapping[int, int], limit_at_end: int) -> list[Game]:
    """The games, in seats that keep to the limits as far as any can. `balance` is from before."""
    plan = _Plan(games, balance)
    # The limit that holds at all times comes first, where both cannot be kept.
    plan.mend(LIMIT, LIMIT)
    plan.mend(LIMIT, limit_at_end)
    if plan.games != games:
        # Seats change anyway, so keep players away from the limit, in case of another withdrawal.
        plan.mend(LIMIT - 1, LIMIT - 1)
    return plan.games


class _Plan:
    def __init__(self, games: Sequence[Game], balance: Mapping[int, int]) -> None:
        self.games = list(games)
        self._limit_meanwhile = self._limit_at_end = LIMIT
        self._before = balance
        self._visits = defaultdict[int, list[Visit]](list)
        for index, game in enumerate(games):
            for player in game:
                self._visits[player].append((player, index))
        steps = [step for own in self._visits.values() for step in pairwise([*own, _END])]
        self._next = dict(steps)
        self._previous = defaultdict[Visit, list[Visit]](list)
        for visit, following in steps:
            self._previous[following].append(visit)
        self._balance: dict[Visit, int] = {}
        """The player's balance after that game."""
        for player in self._visits:
            self._count(player)

    def mend(self, limit_meanwhile: int, limit_at_end: int) -> None:
        """Bring each balance within these limits, where that takes no other one out of them."""
        self._limit_meanwhile, self._limit_at_end = limit_meanwhile, limit_at_end
        for visit in sorted(self._next, key=lambda visit: visit[1]):
            while abs(self._balance[visit]) > self._limit(visit):
                ends = visit, self._next[visit]
                chain = self._chain(*ends) if self._balance[visit] > 0 else self._chain(*ends[::-1])
                if not chain:
                    break
                for index in chain:
                    self.games[index] = self.games[index][::-1]
                for player in {player for index in chain for player in self.games[index]}:
                    self._count(player)

    def _chain(self, start: Visit, goal: Visit) -> list[int]:
        """The games to swap, so that a first move goes from `start` to `goal`. It may be none."""
        swaps: dict[Visit, list[int]] = {start: []}
        waiting = deque([start])
        while waiting and goal not in swaps:
            visit = waiting.popleft()
            for reached, swapped in self._ways_on(visit):
                if reached not in swaps:
                    swaps[reached] = swaps[visit] + swapped
                    waiting.append(reached)
        return swaps.get(goal, [])

    def _ways_on(self, visit: Visit) -> Iterator[tuple[Visit, list[int]]]:
        """Where a spare first move can go: to an earlier or later game, or across the table."""
        for earlier in self._previous[visit]:
            if self._balance[earlier] - 2 >= -self._limit(earlier):
                yield earlier, []
        if visit == _END:
            return
        if self._balance[visit] + 2 <= self._limit(visit):
            yield self._next[visit], []
        player, index = visit
        first, second = self.games[index]
        if player == first:
            yield (second, index), [index]

    def _limit(self, visit: Visit) -> int:
        return self._limit_at_end if self._next[visit] == _END else self._limit_meanwhile

    def _count(self, player: int) -> None:
        balance = self._before.get(player, 0)
        for visit in self._visits[player]:
            balance += 1 if self.games[visit[1]][0] == player else -1
            self._balance[visit] = balance
