"""How a finished game of Flut! went, move by move."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tidehall import flut
from tidehall.flut.board import Board, Wave
from tidehall.rules.moves import Fill, Move


@dataclass(frozen=True)
class Step:
    """One filling."""

    move: int
    """Its number in the log, from 1."""
    seat: int
    before: Board
    waves: tuple[Wave, ...]
    filled: int
    """How many buckets it made full."""
    taken: int
    """How many it took from other players."""
    full: tuple[int, ...]
    """Each seat's full buckets after it."""


def steps(start: flut.Game, log: Iterable[Move]) -> Iterator[Step]:
    """Only the board is played, which takes a tenth of the time. The turns were checked before."""
    board, full = start.board, list(start.race.full)
    for number, move in enumerate(log, 1):
        if isinstance(move, Fill):
            before = board
            board, waves = before.fill(before.index(move.bucket), move.seat)
            filled = before.unfilled - board.unfilled
            reached = {before.index(spill.bucket) for wave in waves for spill in wave}
            taken = sum(before.owners[index] not in (None, move.seat) for index in reached)
            full[move.seat] += filled
            yield Step(number, move.seat, before, waves, filled, taken, tuple(full))


def biggest_flood(played: Iterable[Step]) -> Step | None:
    """The flood that made most buckets full; of equals, that which took most, then the latest."""
    floods = (step for step in played if step.waves)
    return max(floods, key=lambda step: (step.filled, step.taken, step.move), default=None)
