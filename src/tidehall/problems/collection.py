"""The problems that come with Tidehall, and which of them belongs to a day.

A problem's number is its line in `problems.txt`. Houses store the numbers, so no line may change.
"""

from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from importlib.resources import files
from string import ascii_letters
from typing import Self, cast

from tidehall import flut
from tidehall.errors import Refusal
from tidehall.flut.board import Direction
from tidehall.records import Record
from tidehall.rules.moves import Fill

GRADES = range(1, 6)
GRADES_OF_THE_WEEK = (1, 1, 2, 2, 3, 4, 5)
"""From Monday to Sunday."""

_A_MONDAY = date(2026, 12, 28)
_PLAYERS = ("Player 1", "Player 2")
_BORDERS = {"borders": True, "open": False}


@dataclass(frozen=True)
class Problem:
    number: int
    grade: int
    record: Record
    """The game that leads to the position."""
    position: flut.Game

    @classmethod
    def read(cls, number: int, line: str) -> Self:
        """The grade, the board, and a letter for each filling, with `a` for the first bucket."""
        grade, width, height, direction, borders, letters = line.split()
        game = start = flut.Game(
            int(width), int(height), direction=cast(Direction, direction), borders=_BORDERS[borders]
        )
        moves = []
        for letter in letters:
            moves.append(Fill(game.turn, game.board.name(ascii_letters.index(letter))))
            game = game.play(moves[-1])
        return cls(number, int(grade), Record(_PLAYERS, start, tuple(moves)), game)


def written(grade: int, start: flut.Game, buckets: list[str]) -> str:
    """A line of the file."""
    board = start.board
    borders = "borders" if board.borders else "open"
    letters = "".join(ascii_letters[board.index(bucket)] for bucket in buckets)
    return f"{grade} {board.width} {board.height} {board.direction} {borders} {letters}"


def count() -> int:
    return len(_lines())


@lru_cache(200)
def problem(number: int) -> Problem:
    if not 1 <= number <= count():
        raise Refusal("not_found", "the problems have the numbers 1 to {last}", last=count())
    return Problem.read(number, _lines()[number - 1])


@cache
def numbers_of(grade: int) -> tuple[int, ...]:
    return tuple(n for n, line in enumerate(_lines(), 1) if line.startswith(f"{grade} "))


@cache
def numbers_on(direction: Direction, *, borders: bool) -> frozenset[int]:
    """Of the problems on such boards, whatever their grade."""
    board = f" {direction} {'borders' if borders else 'open'} "
    return frozenset(n for n, line in enumerate(_lines(), 1) if board in line)


def number_of_the_day(day: date) -> int:
    """The same in every house. Each grade's problems take their turns, and then begin again."""
    weeks, weekday = divmod((day - _A_MONDAY).days, len(GRADES_OF_THE_WEEK))
    grade = GRADES_OF_THE_WEEK[weekday]
    used = weeks * GRADES_OF_THE_WEEK.count(grade) + GRADES_OF_THE_WEEK[:weekday].count(grade)
    numbers = numbers_of(grade)
    return numbers[used % len(numbers)]


def of_the_day(day: date) -> Problem:
    return problem(number_of_the_day(day))


@cache
def _lines() -> list[str]:
    return (files(__package__) / "problems.txt").read_text(encoding="ascii").splitlines()
