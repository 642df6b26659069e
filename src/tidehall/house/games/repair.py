"""Making a damaged game fit to be voided. Its log is never changed or deleted."""

from typing import Any

from sqlalchemy import func, select, update

from tidehall.errors import Refusal
from tidehall.house.games import move_log, organisers, rows, storage
from tidehall.house.games.hosted_game import Timing
from tidehall.house.games.hosting import kinds_in, organiser_of
from tidehall.house.ids import SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.records import NOTATIONS
from tidehall.store.tables import games, seats


def rebuild(tx: Transaction, row: rows.AnyRow) -> bool:
    """Make the position and status agree with the log, and reset what else cannot be read.

    Returns False, and changes nothing, if the log cannot be replayed.
    """
    players = tx.db.execute(select(func.count()).where(seats.c.game_number == row.number))
    try:
        notation, state_type = NOTATIONS[row.kind], kinds_in(tx)[row.kind].state_type
        start = notation.read_setup(row.setup, players.scalar_one())
        position = move_log.replay(tx, row.number, start)
    except (*rows.DAMAGE, Refusal):
        return False
    columns: dict[str, Any] = {"position": notation.write_position(position)}
    for name, shape, blank in (
        ("state", state_type, state_type()),
        ("timing", Timing, Timing(tx.now)),
        ("timed_out", tuple[SeatNumber, ...], ()),
    ):
        try:
            rows.decode(shape, getattr(row, name))
        except ValueError:
            columns[name] = blank
    if position.over or row.status not in ("waiting", "running"):
        _stop(tx, row, "over" if position.over else "discarded")
    _update(tx, row, **columns)
    return True


def remove(tx: Transaction, row: rows.AnyRow) -> None:
    """Take a game out of play for good. It frees its table, and no list shows it."""
    _stop(tx, row, storage.REMOVED)
    _update(tx, row, voided=True)
    # Otherwise the game before would keep pointing to a rematch that cannot be opened.
    before = update(games).filter_by(id=row.predecessor, successor=row.id)
    tx.db.execute(before.values(successor=None, revision=games.c.revision + 1))
    if organiser := organiser_of(tx, row.event):
        organiser.removed(tx, organisers.key_in(row.event))


def _stop(tx: Transaction, row: rows.AnyRow, status: str) -> None:
    _update(tx, row, status=status, wake_at=None, table_number=None, listed_at=None)
    tx.db.execute(update(seats).filter_by(game_number=row.number).values(active=False))


def _update(tx: Transaction, row: rows.AnyRow, **columns: Any) -> None:
    # The new revision outdates any copy of the game that a process has cached.
    this_game = update(games).filter_by(number=row.number)
    tx.db.execute(this_game.values(revision=row.revision + 1, **columns))
