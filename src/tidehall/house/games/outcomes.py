"""Wins, draws and losses, as they are counted against people and against the computer."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from tidehall.store.totals import Gain

Outcome = Literal["wins", "draws", "losses"]
OUTCOMES: tuple[Outcome, ...] = ("wins", "draws", "losses")


@dataclass(frozen=True)
class WinsAndLosses:
    wins: int = 0
    draws: int = 0
    losses: int = 0


def against(place: int, other_place: int) -> Outcome:
    return "wins" if place < other_place else "draws" if place == other_place else "losses"


def gains(rows: Iterable[Mapping[Any, Any]]) -> Iterator[Gain]:
    """What rows with an `outcome` add to their totals."""
    return ({**row, row["outcome"]: 1} for row in rows)
