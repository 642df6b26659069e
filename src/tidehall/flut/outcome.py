"""When a game of Flut! ends, and what it pays."""

from dataclasses import dataclass
from typing import Literal

from tidehall.flut.board import Board

Reason = Literal["unreachable", "last_standing", "tie"]


@dataclass(frozen=True)
class Outcome:
    reason: Reason
    winners: tuple[int, ...]
    losers: tuple[int, ...]
    bonus: int
    """What each winner gains."""
    deduction: int
    """What each loser pays."""


@dataclass(frozen=True)
class Lead:
    seat: int
    needs: int | None
    """How many more full buckets put the leader out of reach; None if they are out."""


@dataclass(frozen=True)
class Race:
    """How the seats stand on a board."""

    full: tuple[int, ...]
    reach: tuple[int, ...]
    out: frozenset[int]
    running: tuple[int, ...]
    """The seats that have not resigned."""

    @classmethod
    def on(cls, board: Board, players: int, resigned: frozenset[int]) -> "Race":
        seats = range(players)
        full = tuple(board.thirds(seat)[2] for seat in seats)
        out = frozenset(seat for seat in seats if board.is_out(seat))
        unfilled = board.size - sum(full)
        reach = tuple(full[seat] + (0 if seat in out else unfilled) for seat in seats)
        return cls(full, reach, out, tuple(seat for seat in seats if seat not in resigned))

    @property
    def leaders(self) -> tuple[int, ...]:
        most = max(self.full[seat] for seat in self.running)
        return tuple(seat for seat in self.running if self.full[seat] == most)

    def lead(self) -> Lead | None:
        """The one seat with the most full buckets, if there is one."""
        leader, *level = self.leaders
        if level:
            return None
        if leader in self.out:
            return Lead(leader, None)
        needs = 0
        for rival in set(self.running) - {leader}:
            # A bucket that the leader wins is also one fewer for a rival who can still fill.
            gain = 1 if rival in self.out else 2
            needs = max(needs, (self.reach[rival] - self.full[leader]) // gain + 1)
        return Lead(leader, needs)

    def outcome(self, size: int) -> Outcome | None:
        reason = self._reason()
        if reason is None:
            return None
        seats, winners = range(len(self.full)), self.leaders
        losers = tuple(seat for seat in seats if seat not in self.running)
        if not losers:
            fewest = min(self.full)
            losers = tuple(s for s in seats if self.full[s] == fewest and s not in winners)
        return Outcome(reason, winners, losers, size * len(seats) // 6 // len(winners), size // 6)

    def _reason(self) -> Reason | None:
        if len(self.running) == 1:
            return "last_standing"
        leader = self.leaders[0]
        if all(self.full[leader] > self.reach[seat] for seat in self.running if seat != leader):
            return "unreachable"
        return "tie" if self.out.issuperset(self.running) else None
