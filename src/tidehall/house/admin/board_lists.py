"""The lists in which an owner finds a BBS, or one of its callers."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import and_, func, select

from tidehall.house.accounts import names
from tidehall.house.admin import boards
from tidehall.house.admin.boards import Which
from tidehall.house.bbs.boards import Board
from tidehall.house.bbs.callers import Way
from tidehall.house.club import owners
from tidehall.house.club.owners import Actor
from tidehall.house.games.rows import AnyRow
from tidehall.house.transaction import Transaction
from tidehall.store import tables

_CALLERS, _ACCOUNTS, _BOARDS = tables.callers.c, tables.accounts.c, tables.boards.c
_LISTED_CALLERS = (
    select(
        tables.callers,
        _ACCOUNTS.name.label("member"),
        _BOARDS.name.label("board"),
        _BOARDS.key.label("board_key"),
    )
    .select_from(tables.callers.join(tables.accounts).join(tables.boards))
    .order_by(_CALLERS.called_at.desc().nulls_last(), _CALLERS.id.desc())
)
# What `callers.door_key` puts between the board and its user.
_BETWEEN = re.compile(r" (user|name) ")


@dataclass(frozen=True)
class ListedBoard:
    id: int
    name: str
    key: str
    """What a door gives as `--board`. Once it runs one, a new name does not change it."""
    door: bool
    """Whether it runs the door."""
    has_secret: bool
    address: str | None
    alias_field: int | None
    callers: int
    called_at: datetime | None
    stamp: str
    """Changes with its secret or address."""


@dataclass(frozen=True)
class ListedCaller:
    id: int
    board: str
    way: Way
    alias: str | None
    """As of the last call. Unknown for an earlier release's callers until they call again."""
    user_number: str | None
    """None for a caller who is known by their alias."""
    member: str
    member_number: int
    called_at: datetime | None


@dataclass(frozen=True)
class ListedCallers:
    callers: list[ListedCaller]
    total: int
    """Of all who fit the search."""


def all_boards(tx: Transaction, *, actor: Actor = None) -> list[ListedBoard]:
    owners.check(tx, actor)
    return [described(tx, board) for board in boards.present(tx)]


def described(tx: Transaction, board: Board) -> ListedBoard:
    counts = select(func.count(), func.max(_CALLERS.called_at))
    callers, called_at = tx.db.execute(counts.where(_CALLERS.board_id == board.id)).one()
    return ListedBoard(
        id=board.id,
        name=board.name,
        key=board.key,
        door=boards.runs_door(tx, board),
        has_secret=board.secret_digest is not None,
        address=board.address,
        alias_field=board.alias_field,
        callers=callers,
        called_at=called_at,
        stamp=boards.stamp(board),
    )


def callers_of_board(
    tx: Transaction, which: Which, search: str, offset: int, limit: int, *, actor: Actor = None
) -> ListedCallers:
    """The latest first. `search` is a user number, or part of an alias or an account's name."""
    owners.check(tx, actor)
    part = "".join(c for c in " ".join(search.split()) if not names.is_control(c))
    fits = (
        _ACCOUNTS.name_key.contains(names.key(part), autoescape=True)
        | _CALLERS.alias.icontains(part, autoescape=True)
        | _CALLERS.key.endswith(f" user {part}", autoescape=True)
    )
    wanted = and_(_CALLERS.board_id == boards.named(tx, which).id, fits)
    rows = tx.db.execute(_LISTED_CALLERS.where(wanted).offset(offset).limit(limit)).all()
    counted = select(func.count()).select_from(tables.callers.join(tables.accounts)).where(wanted)
    return ListedCallers([_listed(row) for row in rows], tx.db.execute(counted).scalar_one())


def callers_of_members(tx: Transaction, numbers: Collection[int]) -> list[ListedCaller]:
    """Also at removed boards, since those can come back."""
    rows = tx.db.execute(_LISTED_CALLERS.where(_CALLERS.account_id.in_(numbers)))
    return [_listed(row) for row in rows]


def callers_known_as(tx: Transaction, which: Which, user: str) -> list[ListedCaller]:
    """Those of a board who have this user number or alias."""
    rows = tx.db.execute(_LISTED_CALLERS.where(_CALLERS.board_id == boards.named(tx, which).id))
    key = names.key(" ".join(user.split()))
    return [
        each
        for each in map(_listed, rows)
        if user == each.user_number or (each.alias and key == names.key(each.alias))
    ]


def caller(tx: Transaction, caller_id: int) -> ListedCaller | None:
    row = tx.db.execute(_LISTED_CALLERS.where(_CALLERS.id == caller_id)).first()
    return _listed(row) if row else None


def _listed(row: AnyRow) -> ListedCaller:
    known_by, user = _in_door_key(row.key, row.board_key) if row.way == "door" else ("", "")
    return ListedCaller(
        id=row.id,
        board=row.board,
        way=row.way,
        alias=row.alias or (user if known_by == "name" else None),
        user_number=user if known_by == "user" else None,
        member=row.member,
        member_number=row.account_id,
        called_at=row.called_at,
    )


def _in_door_key(key: str, board_key: str) -> tuple[str, str]:
    """Such as ("user", "42"). The board's own name may hold either word."""
    found = _BETWEEN.search(key, len(board_key)) or _BETWEEN.search(key)
    return (found[1], key[found.end() :]) if found else ("", "")
