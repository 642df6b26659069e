"""A board, and finding one."""

from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import insert, select, update

from tidehall.house.accounts import names
from tidehall.house.transaction import Transaction
from tidehall.store.tables import boards

MAX_NAME_LENGTH = 40
UNNAMED = "bbs"
"""The board of a door that was given no name for it."""


@dataclass(frozen=True)
class Board:
    id: int
    key: str
    name: str
    added_at: datetime
    secret_digest: str | None
    address: str | None
    alias_field: int | None
    removed: bool


def found_by(tx: Transaction, /, **columns: object) -> Board | None:
    row = tx.db.execute(select(boards).filter_by(**columns)).first()
    return Board(*row) if row else None


def of_door(tx: Transaction, given: str, shown_as: str = "") -> Board:
    """A door needs no registering, since it has the database itself. Its first call adds it."""
    name = names.usable(given, MAX_NAME_LENGTH) or UNNAMED
    shown_as, key = names.usable(shown_as, MAX_NAME_LENGTH), names.key(name)
    board = found_by(tx, key=key)
    if board is None:
        written = insert(boards).values(key=key, name=shown_as or name, added_at=tx.now)
        return Board(**tx.db.execute(written.returning(boards)).mappings().one())
    if board.removed or shown_as not in ("", board.name):
        board = replace(board, name=shown_as or board.name, removed=False)
        tx.db.execute(update(boards).filter_by(id=board.id).values(name=board.name, removed=False))
    return board


def name_of_door(tx: Transaction, given: str) -> str:
    """What to call a door's board on a screen. Empty if nobody has named it."""
    name = names.usable(given, MAX_NAME_LENGTH) or UNNAMED
    board = found_by(tx, key=names.key(name))
    name = board.name if board else name
    return "" if name == UNNAMED else name
