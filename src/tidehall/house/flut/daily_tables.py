"""The numbered tables of daily Flut!, and whose turn it is where."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import select

from tidehall import flut
from tidehall.errors import Refusal
from tidehall.flut.board import Board
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import lists
from tidehall.house.games.hosted_game import Sitting
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games

State = Literal["turn", "in", "joined", "end", "out", "wait", "empty"]

# So that one account cannot put a game on every table and keep the others from choosing theirs.
MAX_WAITING_ALONE = 10


@dataclass(frozen=True)
class Table:
    number: int
    state: State
    game_id: str | None
    players: tuple[str | None, ...]


@dataclass(frozen=True)
class Turn:
    game_id: str
    table: int | None
    at: datetime
    """When the turn began, or will."""
    due: bool
    deadline: datetime | None
    """When the account runs out of time there."""


def claim(tx: Transaction, account: Account, wanted: int | None) -> int:
    """The number for a new game: the one asked for, or the lowest that is free."""
    waiting = [each for each in lists.open_games(tx, account) if each.status == "waiting"]
    alone = sum(each.daily and each.account_ids == {account.id} for each in waiting)
    if tx.settings.rate_limits and alone >= MAX_WAITING_ALONE:
        raise Refusal("too_many", "you are already waiting alone at {limit} tables", limit=alone)
    taken = _occupied(tx)
    free = [number for number in range(1, tx.settings.tables + 1) if number not in taken]
    if wanted is None and free:
        return free[0]
    if wanted is None:
        raise Refusal("table_taken", "every table is taken; join one that is waiting")
    if wanted in taken:
        raise Refusal("table_taken", "someone has just sat down at table {table}", table=wanted)
    if wanted not in free:
        raise Refusal("not_found", "there is no such table")
    return wanted


def overview(tx: Transaction, account_id: int | None, offset: int, limit: int) -> list[Table]:
    taken = _occupied(tx)
    # A game keeps its table even if the operator has lowered their number since.
    numbers = range(1, max([tx.settings.tables, *taken]) + 1)[offset : offset + limit]
    found = lists.readable(tx, (taken[number] for number in numbers if number in taken))
    sittings = {sitting.notes.table: sitting for sitting in found}
    return [_table(number, sittings.get(number), account_id, tx.now) for number in numbers]


def turns(tx: Transaction, account: Account, *, with_bots: bool = False) -> list[Turn]:
    """The account's next turn in each game with other people: those due first, oldest first.

    `with_bots` adds the daily games that it has to itself.
    """
    found = []
    for sitting in lists.open_games(tx, account):
        wanted = not sitting.local or (with_bots and sitting.daily)
        seats = sitting.seats_of(account.id) if wanted else ()
        if times := [at for seat in seats if (at := sitting.next_turn(seat, tx.now))]:
            due = not set(seats).isdisjoint(sitting.due(tx.now))
            limits = [at for seat, at in enumerate(sitting.timing.limits) if at and seat in seats]
            deadline = min(limits, default=None)
            found.append(Turn(sitting.id, sitting.notes.table, min(times), due, deadline))
    return sorted(found, key=lambda turn: (not turn.due, turn.at, turn.table or 0))


def estimated_days(board: Board, players: int) -> int:
    """If everyone fills daily. The early end and the players who drop out about cancel."""
    return round(board.capacity / players)


def _occupied(tx: Transaction) -> dict[int, str]:
    # Unlike "is not null", this makes SQLite use the index.
    query = select(games.c.table_number, games.c.id).where(games.c.table_number > 0)
    return {row.table_number: row.id for row in tx.db.execute(query)}


def _table(number: int, sitting: Sitting | None, account_id: int | None, now: datetime) -> Table:
    if sitting is None:
        return Table(number, "empty", None, ())
    players = tuple(seat.name for seat in sitting.seats)
    return Table(number, _state(sitting, account_id, now), sitting.id, players)


def _state(sitting: Sitting, account_id: int | None, now: datetime) -> State:
    game, own = sitting.game, sitting.seats_of(account_id)
    assert isinstance(game, flut.Game)
    if sitting.status == "waiting":
        return "joined" if own else "wait"
    if not own:
        return "out"
    if any(game.fillings(seat, now) for seat in own):
        return "turn"
    return "in" if any(sitting.next_turn(seat, now) for seat in own) else "end"
