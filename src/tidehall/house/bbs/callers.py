"""A board's users, and the account that each plays with."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, count
from typing import Literal

from sqlalchemy import exists, insert, select, update

from tidehall.house.accounts import accounts, credentials, names
from tidehall.house.accounts.accounts import Account
from tidehall.house.accounts.credentials import Credential
from tidehall.house.bbs.boards import Board
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import boards, callers

Way = Literal["door", "rlogin"]

# ANSI's, the pipe codes of Mystic and WWIV, and Synchronet's Ctrl-A codes.
_COLOUR_CODES = re.compile(r"\x1b\[[0-?]*[@-~]|\|\d\d|\x01.")
_ALIAS_LENGTH = 80
_TAG_LENGTH = 8


@dataclass(frozen=True)
class Caller:
    id: int
    way: Way
    key: str
    board_id: int
    account_id: AccountId
    alias: str | None
    called_at: datetime | None
    linked: bool


def door_key(board: str, user: str | int | None, alias: str) -> str:
    """Only a drop file without user numbers goes by the alias, which its owner may change."""
    key = f"{board} name {names.key(alias)}" if user is None else f"{board} user {user}"
    return "".join(c for c in key if not names.is_control(c))


def plain_alias(alias: str) -> str:
    """Without colour codes and whatever else does not show. It may be empty."""
    return names.usable(_COLOUR_CODES.sub("", alias), _ALIAS_LENGTH)


def found_by(tx: Transaction, /, **columns: object) -> list[Caller]:
    rows = tx.db.execute(select(callers).filter_by(**columns).order_by(callers.c.id))
    return [Caller(*row) for row in rows]


def any_by_door(tx: Transaction, board: Board) -> bool:
    theirs = exists().where(callers.c.board_id == board.id, callers.c.way == "door")
    return bool(tx.db.scalar(select(theirs)))


def let_in(tx: Transaction, board: Board, way: Way, key: str, alias: str) -> Credential:
    """A board's user always gets the same account, and never one that was someone else's."""
    alias = plain_alias(alias) or "Caller"
    call = {"board_id": board.id, "alias": alias, "called_at": tx.now}
    if known := found_by(tx, way=way, key=key):
        account, caller_id = accounts.current(tx, known[0].account_id), known[0].id
        tx.db.execute(update(callers).filter_by(id=caller_id).values(call))
    else:
        account = _new_account(tx, alias, board)
        added = insert(callers).values(**call, way=way, key=key, account_id=account.id)
        caller_id = tx.db.execute(added.returning(callers.c.id)).scalar_one()
    return credentials.of_caller(tx, account.id, caller_id)


def boards_of(tx: Transaction, account_ids: Collection[AccountId]) -> dict[AccountId, Board]:
    """Someone who calls from several boards plays for the first."""
    theirs = select(callers.c.account_id, boards).join(boards).where(~boards.c.removed)
    latest_first = theirs.where(callers.c.account_id.in_(account_ids)).order_by(callers.c.id.desc())
    return {account_id: Board(*board) for account_id, *board in tx.db.execute(latest_first)}


def board_names(tx: Transaction, account_ids: Collection[AccountId]) -> dict[AccountId, str]:
    return {account_id: board.name for account_id, board in boards_of(tx, account_ids).items()}


def _new_account(tx: Transaction, alias: str, board: Board) -> Account:
    # The home account takes its name before a caller can.
    accounts.home(tx)
    tag = "@" + board.name.removeprefix("The ").split()[0][:_TAG_LENGTH]
    endings = chain(("", tag), (f"{tag}{number}" for number in count(2)))
    wanted = (alias[: names.MAX_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    free = (name for name in map(names.clean, wanted) if not accounts.name_in_the_way(tx, name))
    return accounts.add(tx, next(free))
