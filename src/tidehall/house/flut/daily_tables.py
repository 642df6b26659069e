"""The numbered tables of daily Flut!."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.flut.board import Board
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import lists, next_turns, views
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games

State = Literal["turn", "in", "joined", "end", "out", "wait", "empty"]

# So that one account cannot put a game on every table and keep the others from choosing theirs.
MAX_WAITING_ALONE = 10

# Unlike "is not null", this makes SQLite use the index.
_AT_A_TABLE = games.c.table_number > 0


@dataclass(frozen=True)
class Table:
    number: int
    state: State
    """It is `wait` if the viewer can sit down, and `out` if the table is other people's."""
    game_id: str | None
    """None at an empty table, and at one that waits by invitation for other people."""
    players: tuple[str | None, ...]
    kept_for: tuple[str | None, ...]
    """For each empty seat, the name of the player that it is kept for, or who has declined it."""
    declined: tuple[bool, ...]
    waiting: bool
    by_invitation: bool
    challenger: int | None
    """The seat of whoever sent it, if the game is a challenge."""
    invited: bool
    """Whether a seat is kept for the viewer, who has yet to join or decline."""
    rated: bool


def claim(tx: Transaction, account: Account, wanted: int | None) -> int:
    """The number for a new game: the one asked for, or the lowest that is free."""
    waiting = [game for game in lists.open_games(tx, account.id) if game.status == "waiting"]
    alone = sum(game.daily and game.account_ids == {account.id} for game in waiting)
    if tx.settings.rate_limits and alone >= MAX_WAITING_ALONE:
        raise Refusal("too_many", "you are already waiting alone at {limit} tables", limit=alone)
    taken = occupied(tx)
    free = free_numbers(tx, taken)
    if wanted is None and free:
        return free[0]
    if wanted is None:
        raise Refusal("table_taken", "every table is taken; join one that is waiting")
    if wanted in taken:
        raise Refusal("table_taken", "someone has just sat down at table {table}", table=wanted)
    if wanted not in free:
        raise Refusal("not_found", "there is no such table")
    return wanted


def overview(tx: Transaction, account_id: AccountId | None, offset: int, limit: int) -> list[Table]:
    taken = occupied(tx)
    page = numbers(tx, taken)[offset : offset + limit]
    found = lists.readable(tx, (taken[number] for number in page if number in taken))
    by_table = {game.terms.table: game for game in found}
    return [_table(tx, number, by_table.get(number), account_id) for number in page]


def one(tx: Transaction, account_id: AccountId | None, number: int) -> Table:
    if found := overview(tx, account_id, number - 1, 1):
        return found[0]
    raise Refusal("not_found", "there is no such table")


def last_game(tx: Transaction, number: int) -> HostedGame | None:
    """The last game that was finished at a table."""
    finished = select(games.c.id).filter_by(daily_table=number, status="over")
    return next(iter(lists.found_by(tx, finished.order_by(games.c.number.desc()).limit(1))), None)


def estimated_days(board: Board, players: int) -> int:
    """Assumes that everyone fills daily. Games end early and players drop out, which evens out."""
    return round(board.capacity / players)


def occupied(tx: Transaction) -> dict[int, str]:
    query = select(games.c.table_number, games.c.id).where(_AT_A_TABLE)
    return {row.table_number: row.id for row in tx.db.execute(query)}


def numbers(tx: Transaction, taken: Collection[int]) -> range:
    # A game keeps its table even if the operator has lowered their number since.
    return range(1, max([tx.settings.tables, *taken]) + 1)


def free_numbers(tx: Transaction, taken: Collection[int]) -> list[int]:
    return [number for number in range(1, tx.settings.tables + 1) if number not in taken]


def waiting_games(tx: Transaction) -> list[HostedGame]:
    return lists.found_by(tx, select(games.c.id).where(_AT_A_TABLE, games.c.status == "waiting"))


def _table(
    tx: Transaction, number: int, game: HostedGame | None, account_id: AccountId | None
) -> Table:
    if game is None:
        return Table(number, "empty", None, (), (), (), False, False, None, False, False)
    waiting = game.status == "waiting"
    # Whoever has the id can sit down.
    hidden = waiting and game.terms.by_invitation
    known = not hidden or account_id in game.account_ids | game.kept_for
    return Table(
        number=number,
        state=state_of(tx, game, account_id),
        game_id=game.id if known else None,
        players=tuple(seat.name for seat in game.seats),
        kept_for=tuple(seat.kept_name for seat in game.seats),
        declined=tuple(seat.declined for seat in game.seats),
        waiting=waiting,
        by_invitation=game.terms.by_invitation,
        challenger=game.challenger,
        invited=account_id in game.awaited,
        rated=views.is_rated(game),
    )


def state_of(tx: Transaction, game: HostedGame, account_id: AccountId | None) -> State:
    if account_id is None or not game.seats_of(account_id):
        asked = game.status == "waiting" and account_id in game.kept_for
        return "wait" if game.seeks_players or asked else "out"
    if game.status == "waiting":
        return "joined"
    turns = next_turns.in_games(tx, [game], account_id, tx.now)
    if not turns:
        return "end"
    return "turn" if turns[0].due else "in"
