"""A Flut! player that takes the best immediate gain."""

from random import Random

from tidehall.flut.board import FULL, Board
from tidehall.flut.game import Game


def choose(game: Game, seat: int, chance: Random) -> str:
    """The bucket that gains the seat the most at once; chance decides between equals."""
    board = game.board
    candidates = board.fillable(seat)
    chance.shuffle(candidates)
    return board.name(max(candidates, key=lambda index: _gain(board, index, seat)))


def _gain(board: Board, index: int, seat: int) -> tuple[int, int, bool, int]:
    """Full buckets first, then thirds held; failing both, build where no flood is pending."""
    after, _ = board.fill(index, seat)
    ones, twos, full = after.thirds(seat)
    exposed = any(
        after.levels[neighbour] == FULL - 1 and after.owners[neighbour] != seat
        for neighbour, _ in after.neighbours(index)
    )
    return full, ones + 2 * twos, not exposed, twos
