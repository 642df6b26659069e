"""The house helps in no running game, so not in a copy of its position either."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sqlalchemy import select

from tidehall import flut
from tidehall.errors import Refusal
from tidehall.flut.board import Board
from tidehall.house.flut.state import is_flut
from tidehall.house.games import lists
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, seats

_Likeness = tuple[str, bool, tuple[str, ...]]
"""A board's variant and its rows of levels."""


@dataclass(frozen=True)
class RunningBoards:
    """The positions that stand in some games online, and their mirror images and rotations."""

    likenesses: frozenset[_Likeness]

    def __contains__(self, board: Board) -> bool:
        """Whoever owns the buckets, since a copy may have its players in other seats."""
        return (board.direction, board.borders, board.level_rows) in self.likenesses

    def check(self, *boards: Board) -> None:
        if any(board in self for board in boards):
            raise Refusal(
                "forbidden", "the coach cannot help here: this position is in a running game online"
            )


def running_boards(tx: Transaction, account_ids: Iterable[AccountId]) -> RunningBoards:
    """Those of the accounts' games. Every game begins on an empty board, so that is no copy."""
    seated = select(seats.c.game_number).filter_by(active=True)
    query = select(games.c.id).where(
        games.c.number.in_(seated.where(seats.c.account_id.in_(list(account_ids)))),
        games.c.kind == flut.Game.kind,
        games.c.mode == "online",
    )
    boards = [game.position.board for game in lists.found_by(tx, query) if is_flut(game)]
    return RunningBoards(
        frozenset(each for board in boards if any(board.levels) for each in _likenesses(board))
    )


def _likenesses(board: Board) -> Iterator[_Likeness]:
    columns = tuple(map("".join, zip(*board.level_rows, strict=True)))
    for rows in (board.level_rows, columns):
        mirrored = tuple(row[::-1] for row in rows)
        for each in (rows, rows[::-1], mirrored, mirrored[::-1]):
            yield board.direction, board.borders, each
