"""Proving who wins an ending between two, with the kernel's exact solver."""

import struct
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from tidehall.bots.flut import kernel
from tidehall.bots.flut.symmetry import symmetries
from tidehall.flut.board import FULL
from tidehall.flut.game import Game

Result = Literal["win", "draw", "loss"]

WORK = 2_000_000
"""How many positions a proof may take unless the caller says otherwise: some tenths of a second."""

# With more buckets open than this, most proofs take more than that.
_USUALLY_SETTLED = 14

# As in kernel/exact.h.
_MAX_OPEN, _WON = 21, 100
_ENDING = struct.Struct(f"<4I2i{_MAX_OPEN}I{_MAX_OPEN}b")


@dataclass(frozen=True)
class Proof:
    """What a move leads to for its player, if the winner hurries and the loser holds out."""

    result: Result
    length: int
    """The fillings of both until the game is over, with this one. It is 0 for a draw."""

    @property
    def worth(self) -> int:
        """Higher for the better move."""
        return {"win": _WON - self.length, "draw": 0, "loss": self.length - _WON}[self.result]


def in_reach(game: Game) -> bool:
    """Whether a proof is worth asking for."""
    return _is_a_duel(game) and game.board.unfilled <= _USUALLY_SETTLED


def proofs(game: Game, work: int = WORK) -> dict[str, Proof] | None:
    """For each bucket that is open to the seat on turn. None if the ending is too large."""
    if not _is_a_duel(game) or game.board.unfilled > _MAX_OPEN:
        return None
    board = game.board
    bits = {
        index: bit
        for bit, index in enumerate(n for n, level in enumerate(board.levels) if level < FULL)
    }
    answer = kernel.prove(_ending(game, bits), work)
    if answer is None:
        return None
    values = _ENDING.unpack_from(answer)[-_MAX_OPEN:]
    return {board.name(index): _proof(values[bits[index]]) for index in board.fillable(game.turn)}


def best_move(found: Mapping[str, Proof]) -> str:
    return max(found, key=lambda bucket: found[bucket].worth)


def best_line(game: Game, work: int = WORK) -> tuple[str, ...] | None:
    """The fillings of both, to the end of the game. None if the ending is too large."""
    line = []
    while not game.over:
        if (found := proofs(game, work)) is None:
            return None
        line.append(best_move(found))
        game = game.fill(line[-1])
    return tuple(line)


def _is_a_duel(game: Game) -> bool:
    return game.players == 2 and not game.timed and not game.over


def _ending(game: Game, bits: Mapping[int, int]) -> bytes:
    """`bits` numbers the open buckets, by their index on the board."""
    board, seat = game.board, game.turn

    def mask(indexes: Iterable[int]) -> int:
        return sum({1 << bits[index] for index in indexes if index in bits})

    at_level = (mask(n for n in bits if board.levels[n] == level) for level in range(FULL))
    neighbours = [mask(other for other, _ in board.neighbours(index)) for index in bits]
    images = {
        bytes(bits[each[index]] for index in bits)
        for each in symmetries(board)
        if all(each[index] in bits for index in bits)
    } - {bytes(bits.values())}
    return _ENDING.pack(
        *at_level,
        mask(index for index in bits if board.owners[index] == seat),
        game.race.full[seat] - game.race.full[1 - seat],
        len(images),
        *neighbours,
        *[0] * (2 * _MAX_OPEN - len(neighbours)),
    ) + b"".join(each.ljust(_MAX_OPEN, b"\0") for each in images)


def _proof(value: int) -> Proof:
    if not value:
        return Proof("draw", 0)
    return Proof("win" if value > 0 else "loss", _WON - abs(value))
