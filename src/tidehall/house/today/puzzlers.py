"""Whoever plays puzzles: an account, or a visitor without a name whose browser holds a key."""

import re
import secrets
from dataclasses import dataclass, field
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, insert, select, update

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.store.tables import puzzlers

VISITORS_KEPT_FOR = timedelta(weeks=8)
"""After a visitor without a name last played."""
# Each takes their tries along, which can be those of years.
FORGOTTEN_IN_A_STEP = 10

_KEY = re.compile(r"[\w-]{43}", re.ASCII)


@dataclass(frozen=True)
class Who:
    """An account or a key. With neither, it is a visitor who has not played yet."""

    account: Account | None = None
    key: str = field(default="", repr=False)


def new_key() -> str:
    return secrets.token_urlsafe(32)


def is_key(text: str) -> bool:
    return bool(_KEY.fullmatch(text))


def find(tx: Transaction, who: Who) -> int | None:
    if not (who.account or who.key):
        return None
    found: int | None = tx.db.scalar(select(puzzlers.c.id).where(_row_of(who)))
    return found


def ensure(tx: Transaction, who: Who, address: str) -> int:
    """Find the puzzler or make them. A visitor's weeks until they are forgotten begin again."""
    found = find(tx, who)
    if who.account:
        # A request that was under way must not bring back what deleting the account has erased.
        if accounts.current(tx, who.account.id).party_guest:
            raise Refusal("forbidden", "a party's guests can reach only the party")
        return found or _add(tx, account_id=who.account.id)
    if not who.key:
        raise Refusal("unauthorized", "give a name or sign in first")
    forget_at = tx.now + VISITORS_KEPT_FOR
    if found:
        tx.db.execute(update(puzzlers).filter_by(id=found).values(forget_at=forget_at))
        return found
    tx.spend(rate_limits.NAMELESS_PUZZLERS, address)
    return _add(tx, key_digest=accounts.digest_of(who.key), forget_at=forget_at)


async def forget_visitors(house: House) -> None:
    """Delete the visitors without a name who have stayed away, a few in each write."""
    while await house.read(_due_to_be_forgotten):
        await house.write_step(_forget_some)


def _row_of(who: Who) -> ColumnElement[bool]:
    if who.account:
        return puzzlers.c.account_id == who.account.id
    return puzzlers.c.key_digest == accounts.digest_of(who.key)


def _add(tx: Transaction, **values: object) -> int:
    added: int = tx.db.execute(
        insert(puzzlers).values(values).returning(puzzlers.c.id)
    ).scalar_one()
    return added


def _due_to_be_forgotten(tx: Transaction) -> list[int]:
    due = select(puzzlers.c.id).where(puzzlers.c.forget_at <= tx.now)
    return list(tx.db.scalars(due.order_by(puzzlers.c.forget_at).limit(FORGOTTEN_IN_A_STEP)))


def _forget_some(tx: Transaction) -> None:
    tx.db.execute(delete(puzzlers).where(puzzlers.c.id.in_(_due_to_be_forgotten(tx))))
