"""How people play who do not look ahead. Their mistakes are things that they fail to see."""

from dataclasses import replace
from random import Random

from tidehall.flut.board import FULL, Board
from tidehall.flut.game import Game


def beginner(game: Game, seat: int, chance: Random) -> int:
    """Likes to play where the others are, and to see a bucket spill. Never thinks of a reply."""
    board = game.board

    def appeal(index: int) -> float:
        beside = (board.owners[other] for other, wraps in board.neighbours(index) if not wraps)
        company = any(owner not in (None, seat) for owner in beside)
        return 0.35 * board.levels[index] + 0.6 * company + chance.gauss(0, 0.4)

    return max(noticed(game, seat, chance, 0.35), key=appeal)


def easy(game: Game, seat: int, chance: Random) -> int:
    """Takes the most that can be had at once, and usually sees what that leaves open to a flood."""
    board = game.board
    # Now and then they forget that the edges are open.
    seen = replace(board, borders=True) if chance.random() < 0.2 else board
    careful = chance.random() < 0.8

    def appeal(index: int) -> float:
        after, _ = seen.fill(index, seat)
        ones, twos, full = after.thirds(seat)
        risk = _exposed(after, seat) if careful else 0
        return full + 0.3 * ones + 0.8 * twos - 2 * risk + chance.gauss(0, 0.1)

    return max(noticed(game, seat, chance, 0.7), key=appeal)


def noticed(game: Game, seat: int, chance: Random, attention: float) -> list[int]:
    """The moves that catch the eye: those near the last ones, and a share of the rest."""
    board = game.board
    lately = [board.index(each.bucket) for each in game.recent[-game.players :] if each.bucket]
    buckets = board.fillable(seat)
    chance.shuffle(buckets)
    return [
        index
        for index in buckets
        if any(_beside(board, index, other) for other in lately) or chance.random() < attention
    ] or buckets


def _beside(board: Board, one: int, other: int) -> bool:
    (y, x), (other_y, other_x) = divmod(one, board.width), divmod(other, board.width)
    return abs(x - other_x) <= 1 and abs(y - other_y) <= 1


def _exposed(board: Board, seat: int) -> int:
    """How many of a seat's buckets at two thirds stand beside another player's."""
    brimming = {index for index, level in enumerate(board.levels) if level == FULL - 1}
    theirs = {index for index in brimming if board.owners[index] != seat}
    return sum(
        any(other in theirs for other, _ in board.neighbours(index)) for index in brimming - theirs
    )
