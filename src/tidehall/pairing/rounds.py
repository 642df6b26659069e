"""A round as pairing sees it. A player is any number."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Round:
    tables: tuple[tuple[int, ...], ...]
    """The players of each table, in seat order."""
    byes: tuple[int, ...] = ()
    """Those who get a point without a game."""
    resting: tuple[int, ...] = ()
    """Those who have no game, and get nothing."""
