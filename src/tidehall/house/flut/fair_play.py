"""The house helps in no running game, so not in a copy of its position either."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from sqlalchemy import select

from tidehall import flut
from tidehall.bots.flut.symmetry import symmetries
from tidehall.errors import Refusal
from tidehall.flut.board import Board
from tidehall.house.flut.state import is_flut
from tidehall.house.games import lists
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, seats


@dataclass(frozen=True)
class RunningBoards:
    """The positions that stand in some games online."""

    boards: tuple[Board, ...]

    def __contains__(self, board: Board) -> bool:
        """Also turned, mirrored or shifted, and whoever owns the buckets."""
        return any(_alike(board, each) for each in self.boards)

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
    return RunningBoards(tuple(board for board in boards if any(board.levels)))


def _alike(one: Board, other: Board) -> bool:
    if (one.direction, one.borders, sum(one.levels)) != (
        other.direction,
        other.borders,
        sum(other.levels),
    ):
        return False
    if (one.width, one.height) == (other.width, other.height):
        levels = one.levels
    elif (one.height, one.width) == (other.width, other.height):
        levels = tuple(chain.from_iterable(one.levels[x :: one.width] for x in range(one.width)))
    else:
        return False
    return any(
        all(levels[index] == level for index, level in zip(image, other.levels, strict=True))
        for image in symmetries(other)
    )
