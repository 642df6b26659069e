"""The latest fillings with their floods, for showing a player what they have not yet answered."""

from collections.abc import Iterable
from dataclasses import dataclass

Step = tuple[int, str, *tuple[str, ...]]
"""A seat, the bucket that it filled, and then those that its flood reached."""

Trail = tuple[Step, ...]


@dataclass(frozen=True)
class Changes:
    newly_filled: tuple[str, ...]
    """The buckets filled since the viewer's last turn or, for a spectator, in the last round."""
    newly_flooded: tuple[str, ...]
    """The other buckets that those moves' floods reached."""


def since_turn(trail: Trail, seat: int, *, mid_turn: bool = False) -> Trail:
    """What came after a seat's last turn. The first half of a double turn does not end that."""
    for index in reversed(range(len(trail))):
        if trail[index][0] == seat:
            if not mid_turn:
                return trail[index + 1 :]
            mid_turn = False
    return trail


def shortened(trail: Trail, players: int, seats: Iterable[int], spare: frozenset[int]) -> Trail:
    """Keep a round, and the last turn of each of `seats`, however long ago that was."""
    unanswered = (len(since_turn(trail, seat, mid_turn=seat in spare)) for seat in seats)
    return trail[-max(players, 1 + max(unanswered, default=0)) :]


def changes(trail: Trail) -> Changes:
    filled = {step[1]: None for step in trail}
    flooded = {bucket: None for step in trail for bucket in step[2:] if bucket not in filled}
    return Changes(tuple(filled), tuple(flooded))
