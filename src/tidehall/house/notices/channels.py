"""Where people have asked for their notices to go."""

import re
import secrets
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, delete, insert, select, update

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts.accounts import Account
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import channels, outbox

MAX_BROWSERS = 10

# The pattern of a browser's e-mail field. It admits no second address or header.
_MAIL_ADDRESS = re.compile(r"[\w.!#$%&'*+/^`{|}~-]{1,64}@[a-z\d-]+(\.[a-z\d-]+)+", re.ASCII | re.I)
_SECRET = re.compile(r"[\w-]{32}", re.ASCII)


@dataclass(frozen=True)
class Channels:
    mail: str | None
    mail_confirmed: bool
    push_endpoints: list[str]


def of_account(tx: Transaction, account: Account) -> Channels:
    rows = tx.db.execute(select(channels).where(channels.c.account_id == account.id)).all()
    mail = next((row for row in rows if row.kind == "mail"), None)
    endpoints = [row.address for row in rows if row.kind == "push"]
    return Channels(mail.address if mail else None, bool(mail and mail.confirmed), endpoints)


def checked_address(typed: str) -> str:
    if not _MAIL_ADDRESS.fullmatch(typed.strip()):
        raise Refusal("bad_request", "that is not an e-mail address")
    return typed.strip()


def ask_for_mail(
    tx: Transaction, account: Account, typed: str, language: str, visitor: str
) -> None:
    """Until its owner confirms it, an address gets only the mail that asks them to."""
    address = checked_address(typed)
    tx.spend(rate_limits.CONFIRMATION_MAILS, account.id)
    tx.spend(rate_limits.CONFIRMATION_MAILS, address.lower())
    tx.spend(rate_limits.SIGN_UPS, visitor)
    stop_mail(tx, account)
    channel_id = _add(tx, account, kind="mail", address=address, language=language, confirmed=False)
    _queue(tx, channel_id, "confirm", None)


def confirm_mail(tx: Transaction, secret: str) -> None:
    if not tx.db.execute(update(channels).where(_linked(secret)).values(confirmed=True)).rowcount:
        raise Refusal("not_found", "this link is no longer valid")


def unsubscribe(tx: Transaction, secret: str) -> None:
    """Doing so twice is no error."""
    tx.db.execute(delete(channels).where(_linked(secret)))


def stop_mail(tx: Transaction, account: Account) -> None:
    tx.db.execute(delete(channels).filter_by(account_id=account.id, kind="mail"))


def add_browser(
    tx: Transaction, account: Account, endpoint: str, keys: dict[str, str], language: str
) -> None:
    # A shared browser gets the notices of only the account that subscribed last.
    tx.db.execute(delete(channels).filter_by(kind="push", address=endpoint))
    own = select(channels.c.id).filter_by(account_id=account.id, kind="push")
    surplus = tx.db.scalars(own.order_by(channels.c.id.desc()).offset(MAX_BROWSERS - 1)).all()
    tx.db.execute(delete(channels).where(channels.c.id.in_(surplus)))
    _add(
        tx,
        account,
        kind="push",
        address=endpoint,
        push_keys=keys,
        language=language,
        confirmed=True,
    )


def remove_browser(tx: Transaction, account: Account, endpoint: str) -> None:
    tx.db.execute(delete(channels).filter_by(account_id=account.id, kind="push", address=endpoint))


def notify(tx: Transaction, account_id: AccountId, kind: str, game_id: str) -> None:
    """Queue a notice for each of the account's channels, in the transaction that made it due."""
    wanted = select(channels.c.id).filter_by(account_id=account_id, confirmed=True)
    for channel_id in tx.db.scalars(wanted).all():
        _queue(tx, channel_id, kind, game_id)


def _linked(secret: str) -> ColumnElement[bool]:
    return channels.c.secret == (secret if _SECRET.fullmatch(secret) else "")


def _add(tx: Transaction, account: Account, **columns: Any) -> int:
    added = insert(channels).values(
        account_id=account.id, secret=secrets.token_urlsafe(24), **columns
    )
    channel_id: int = tx.db.execute(added.returning(channels.c.id)).scalar_one()
    return channel_id


def _queue(tx: Transaction, channel_id: int, kind: str, game_id: str | None) -> None:
    notice = {"channel_id": channel_id, "kind": kind, "game_id": game_id}
    tx.db.execute(insert(outbox).values(**notice, due_at=tx.now, tries=0))
