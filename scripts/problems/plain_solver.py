"""A second solver, to check the kernel's. It tries every move on the rules' own board.

It shares nothing with the kernel, and prunes nothing.
"""

from functools import cache

from tidehall.flut.board import FULL, Board
from tidehall.flut.game import Game
from tidehall.flut.outcome import Race

WIN, DRAW, LOSS = "win", "draw", "loss"
_OPPOSITE = {WIN: LOSS, DRAW: DRAW, LOSS: WIN}

Proof = tuple[str, int]
"""A result, and the fillings until it, which are not counted for a draw."""


def proofs(game: Game) -> dict[str, Proof]:
    """What each legal move leads to, for the seat on turn."""
    board, seat = game.board, game.turn
    try:
        return {board.name(index): _of_move(board, seat, index) for index in board.fillable(seat)}
    finally:
        _of_position.cache_clear()


def _of_move(board: Board, seat: int, index: int) -> Proof:
    result, length = _of_position(_tidied(board.fill(index, seat)[0]), 1 - seat)
    return _OPPOSITE[result], 0 if result == DRAW else length + 1


@cache
def _of_position(board: Board, seat: int) -> Proof:
    if outcome := Race.on(board, 2, frozenset()).outcome(board.size):
        return {(seat,): WIN, (1 - seat,): LOSS}.get(outcome.winners, DRAW), 0
    if moves := board.fillable(seat):
        return max((_of_move(board, seat, index) for index in moves), key=_preference)
    result, length = _of_position(board, 1 - seat)
    return _OPPOSITE[result], length


def _preference(proof: Proof) -> tuple[int, int]:
    result, length = proof
    return (LOSS, DRAW, WIN).index(result), -length if result == WIN else length


def _tidied(board: Board) -> Board:
    """It matters how many full buckets each has, and not which. Sorted, more positions repeat."""
    pairs = list(zip(board.levels, board.owners, strict=True))
    in_order = iter(sorted(owner for level, owner in pairs if level == FULL))
    owners = tuple(next(in_order) if level == FULL else owner for level, owner in pairs)
    return Board(board.width, board.height, board.direction, board.borders, board.levels, owners)
