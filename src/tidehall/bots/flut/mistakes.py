"""Checking whether a move that looks like a mistake really was one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from tidehall.bots.flut import outlook
from tidehall.bots.flut.kernel import Position
from tidehall.bots.flut.outlook import Outlook
from tidehall.flut.board import FULL

NOTABLE_LOSS = 0.1
_CARE_IN_CHOOSING = 4
_ERRORS_OF_LUCK = 2
# The thirds that are left: at most so many, and at most this share of an empty board's.
_ROOM_NEAR_THE_END, _SHARE_NEAR_THE_END = 80, 0.55


@dataclass(frozen=True)
class Scrutiny:
    cares: tuple[int, ...]
    """Both moves are measured with each of these in turn."""
    allowance: float
    """For what a still deeper look would change."""


@dataclass(frozen=True)
class Mistake:
    seat: int
    played: int
    better: int
    after_played: Outlook
    after_better: Outlook

    @property
    def chance_played(self) -> float:
        return self.after_played.chances[self.seat]

    @property
    def chance_better(self) -> float:
        return self.after_better.chances[self.seat]

    @property
    def loss(self) -> float:
        return self.chance_better - self.chance_played

    @property
    def luck(self) -> float:
        """The standard error that the playouts leave in the loss."""
        return math.hypot(
            self.after_played.luck(self.chance_played), self.after_better.luck(self.chance_better)
        )


def scrutiny(position: Position) -> Scrutiny:
    """Near the end a deeper look most often changes the verdict, and it also costs least.

    A search settles sooner than playouts do, which keep finding defences as their tree grows.
    """
    whole = FULL * position.board.size
    near_the_end = outlook.room_left(position) <= min(
        _ROOM_NEAR_THE_END, _SHARE_NEAR_THE_END * whole
    )
    cares = (1, 4, 16, 128) if near_the_end else (1, 4, 16)
    return Scrutiny(cares, 0.03 if position.players == 2 else 0.07)


def check(position: Position, played: int, dice: Random) -> Iterator[Mistake | None]:
    """Yields None after each piece of work, and at last the mistake if it is beyond doubt."""
    better = outlook.choose(position, _CARE_IN_CHOOSING, dice)
    yield None
    if better == played:
        return
    needed, looks = scrutiny(position), []
    for care in needed.cares:
        after_played = outlook.measure(position, played, care, dice)
        yield None
        after_better = outlook.measure(position, better, care, dice)
        yield None
        found = Mistake(position.seat, played, better, after_played, after_better)
        # A loss that shows only at some depths often vanishes at the next.
        if found.loss < NOTABLE_LOSS + needed.allowance:
            return
        looks.append(found)
    doubt = _ERRORS_OF_LUCK * found.luck + _drift(looks) + needed.allowance
    if found.loss - doubt >= NOTABLE_LOSS:
        yield found


def _drift(looks: Sequence[Mistake]) -> float:
    """How far the two moves have come towards each other as the coach looked deeper.

    They may well go as far again. While both chances sink together the loss looks steady, though
    it is about to vanish, so each move is followed by itself.
    """
    last, drift = looks[-1], 0.0
    for earlier in looks:
        sunk = max(0, earlier.chance_better - last.chance_better)
        risen = max(0, last.chance_played - earlier.chance_played)
        drift = max(drift, sunk + risen - earlier.luck)
    return drift
