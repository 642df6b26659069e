"""Secret links that work once, for a while. Only their digests are stored."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import delete, insert, select, update

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import links

Purpose = Literal["owner", "sign_in", "password"]
"""To make the first owner; to let a member in, from an owner; to set a password, from a mail."""

LIFETIMES: dict[Purpose, timedelta] = {
    "owner": timedelta(days=1),
    "sign_in": timedelta(days=3),
    "password": timedelta(hours=1),
}
# For this long after it has expired, a link can still say what became of it.
_REMEMBERED = timedelta(days=90)


@dataclass(frozen=True)
class Link:
    digest: str
    purpose: Purpose
    account_id: AccountId | None
    """Whom it lets in."""
    maker_id: AccountId | None
    """The owner who made it, if one did."""
    expires_at: datetime


def add(
    tx: Transaction,
    purpose: Purpose,
    account_id: AccountId | None = None,
    maker_id: AccountId | None = None,
) -> str:
    """Returns the new link's secret."""
    tx.db.execute(delete(links).where(links.c.expires_at < tx.now - _REMEMBERED))
    secret = secrets.token_urlsafe(24)
    link = Link(
        accounts.digest_of(secret), purpose, account_id, maker_id, tx.now + LIFETIMES[purpose]
    )
    tx.db.execute(insert(links).values(vars(link)))
    return secret


def unused(tx: Transaction, secret: str) -> Link:
    row = tx.db.execute(select(links).filter_by(digest=accounts.digest_of(secret))).first()
    if row is None:
        raise Refusal("not_found", "there is no such link; check that it is complete")
    if row.ended == "used":
        raise Refusal("link_used", "this link has been used, and works only once")
    if row.ended:
        raise withdrawn()
    if row.expires_at <= tx.now:
        raise Refusal("link_expired", "this link has expired")
    return Link(row.digest, row.purpose, row.account_id, row.maker_id, row.expires_at)


def withdrawn() -> Refusal:
    return Refusal("link_withdrawn", "this link has been withdrawn or replaced")


def mark_used(tx: Transaction, link: Link) -> None:
    tx.db.execute(update(links).filter_by(digest=link.digest).values(ended="used"))


def withdraw(tx: Transaction, account_id: AccountId | None, *purposes: Purpose) -> None:
    """End the unused links of an account, or those that belong to none."""
    unended = update(links).filter_by(account_id=account_id, ended=None)
    tx.db.execute(unended.where(links.c.purpose.in_(purposes)).values(ended="withdrawn"))
