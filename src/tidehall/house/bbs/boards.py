"""A board, and finding one."""

from dataclasses import dataclass
from datetime import datetime
from ipaddress import IPv4Address, IPv6Address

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


def add(tx: Transaction, key: str, name: str) -> Board:
    added = insert(boards).values(key=key, name=name, added_at=tx.now)
    return Board(**tx.db.execute(added.returning(boards)).mappings().one())


def change(tx: Transaction, board: Board, **values: object) -> Board:
    changed = update(boards).filter_by(id=board.id).values(values)
    return Board(**tx.db.execute(changed.returning(boards)).mappings().one())


def as_stored(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """Without its zone, and as IPv4 if that is what it stands for."""
    if isinstance(address, IPv6Address):
        return address.ipv4_mapped or IPv6Address(int(address))
    return address


def of_door(tx: Transaction, given: str, shown_as: str = "") -> Board:
    """A door needs no registering, since it has the database itself. Its first call adds it."""
    name = names.usable(given, MAX_NAME_LENGTH) or UNNAMED
    shown_as, key = names.usable(shown_as, MAX_NAME_LENGTH), names.key(name)
    board = found_by(tx, key=key)
    if board is None:
        return add(tx, key, shown_as or name)
    if board.removed or shown_as not in ("", board.name):
        return change(tx, board, name=shown_as or board.name, removed=False)
    return board


def name_of_door(tx: Transaction, given: str) -> str:
    """What to call a door's board on a screen. Empty if nobody has named it."""
    name = names.usable(given, MAX_NAME_LENGTH) or UNNAMED
    board = found_by(tx, key=names.key(name))
    name = board.name if board else name
    return "" if name == UNNAMED else name
