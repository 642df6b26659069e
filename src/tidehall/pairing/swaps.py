"""Splitting players into tables at a low cost, by swapping them while that helps.

No quick exact method is known for more than two seats.
"""

from collections.abc import Sequence
from operator import add, sub
from random import Random

from tidehall.pairing.field import Tables

Costs = Sequence[Sequence[int]]

# How many ranks away a shake looks for a player to swap with.
_NEAR = 12


class Split:
    """Everybody at a table. It costs the sum of `together` and `at_table`."""

    def __init__(self, tables: Tables, together: Costs, at_table: Costs) -> None:
        """`together` is for each two players, and `at_table` for each table and player."""
        self._together = together
        self._table_of = [0] * len(together)
        # What each player would cost at each table, beside those who sit there.
        self._joining = [list(row) for row in at_table]
        self.cost = 0
        for index, table in enumerate(tables):
            for player in table:
                self.cost += self._joining[index][player]
                self._table_of[player] = index
                self._joining[index] = list(map(add, self._joining[index], together[player]))

    def search(self, random: Random, steps: int) -> list[Tables]:
        """Splits that swaps do not improve, cheapest first. Each comes from shaking the best."""
        steps -= self._improve(list(range(len(self._table_of))))
        found = {self._tables(): self.cost}
        while steps > 0 and self.cost:
            cost, table_of, joining = self.cost, self._table_of[:], self._joining[:]
            steps -= self._improve(self._shake(random))
            found[self._tables()] = self.cost
            if self.cost > cost:
                self.cost, self._table_of, self._joining = cost, table_of, joining
        return sorted(found, key=found.__getitem__)

    def _tables(self) -> Tables:
        tables: list[list[int]] = [[] for _ in self._joining]
        for player, index in enumerate(self._table_of):
            tables[index].append(player)
        return tuple(sorted(map(tuple, tables)))

    def _shake(self, random: Random) -> list[int]:
        """Move a costly player, and some who are near in rank. Returns all whom that affects."""
        players = range(len(self._table_of))
        one = max(random.choices(players, k=2), key=self._cost_of)
        near = players[max(0, one - _NEAR) : one + _NEAR + 1]
        moved = [one, *random.choices(near, k=3)]
        self._swap(moved[0], moved[1])
        self._swap(moved[2], moved[3])
        waiting = self._players_at({self._table_of[each] for each in moved})
        random.shuffle(waiting)
        return waiting

    def _improve(self, waiting: list[int]) -> int:
        """Give each waiting player their best swap, if any helps. Returns the steps taken."""
        steps = 0
        costs = list(map(self._cost_of, range(len(self._table_of))))
        while waiting:
            player = waiting.pop(0)
            steps += 1
            changes = self._changes(player, costs)
            if (best := min(changes)) < 0:
                other = changes.index(best)
                self._swap(player, other)
                for each in self._players_at({self._table_of[player], self._table_of[other]}):
                    costs[each] = self._cost_of(each)
                    if each not in waiting:
                        waiting.append(each)
        return steps

    def _changes(self, player: int, costs: Sequence[int]) -> list[int]:
        """How a swap of this player with each other one would change the cost."""
        own = self._table_of[player]
        moving = [row[player] - costs[player] for row in self._joining]
        others = zip(self._table_of, self._joining[own], costs, self._together[player], strict=True)
        return [
            0 if table == own else moving[table] + coming - cost - together - together
            for table, coming, cost, together in others
        ]

    def _swap(self, one: int, other: int) -> None:
        here, there = self._table_of[one], self._table_of[other]
        if here == there:
            return
        before = self._cost_of(one) + self._cost_of(other)
        change = list(map(sub, self._together[other], self._together[one]))
        self._joining[here] = list(map(add, self._joining[here], change))
        self._joining[there] = list(map(sub, self._joining[there], change))
        self._table_of[one], self._table_of[other] = there, here
        self.cost += self._cost_of(one) + self._cost_of(other) - before

    def _cost_of(self, player: int) -> int:
        return self._joining[self._table_of[player]][player]

    def _players_at(self, tables: set[int]) -> list[int]:
        return [player for player, table in enumerate(self._table_of) if table in tables]
