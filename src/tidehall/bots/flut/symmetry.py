"""The ways to turn, mirror or shift a board that leave its floods as they are."""

from functools import cache
from itertools import product

from tidehall.flut.board import Board

Symmetry = tuple[int, ...]
"""For each bucket's index, the index at which it comes to lie."""


def symmetries(board: Board) -> tuple[Symmetry, ...]:
    """The first leaves every bucket where it is. Only a board without borders can be shifted."""
    return _symmetries(board.width, board.height, board.borders)


@cache
def _symmetries(width: int, height: int, borders: bool) -> tuple[Symmetry, ...]:
    places = [(x, y) for y in range(height) for x in range(width)]
    turned = [places, [(y, x) for x, y in places]] if width == height else [places]
    return tuple(
        tuple(rows[y] * width + columns[x] for x, y in each)
        for each, columns, rows in product(
            turned, _orders(width, borders), _orders(height, borders)
        )
    )


def _orders(length: int, borders: bool) -> list[list[int]]:
    line = list(range(length))
    shifted = [line[shift:] + line[:shift] for shift in range(1 if borders else length)]
    return shifted + [each[::-1] for each in shifted]
