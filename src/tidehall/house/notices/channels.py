"""Where people have asked for their notices to go."""

import re
import secrets
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from sqlalchemy import Row, delete, exists, insert, or_, select, update

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import credentials, links
from tidehall.house.accounts.accounts import Account
from tidehall.house.accounts.credentials import Credential
from tidehall.house.ids import AccountId
from tidehall.house.notices.failures import Failure
from tidehall.house.transaction import Transaction
from tidehall.store.tables import channels, outbox, tokens

MAX_BROWSERS = 10
MAX_FORMER_ADDRESSES = 50

# The pattern of a browser's e-mail field. It admits no second address or header.
_MAIL_ADDRESS = re.compile(r"[\w.!#$%&'*+/^`{|}~-]{1,64}@[a-z\d-]+(\.[a-z\d-]+)+", re.ASCII | re.I)
_SECRET = re.compile(r"[\w-]{32}", re.ASCII)

_NOT_REVOKED = or_(
    channels.c.token_digest.is_(None), exists().where(tokens.c.digest == channels.c.token_digest)
)


@dataclass(frozen=True)
class Channels:
    mail: str | None
    mail_confirmed: bool
    push_endpoints: list[str]
    mail_failure: Failure | None = None
    """Why the last mail did not go out."""


def of_account(tx: Transaction, account: Account) -> Channels:
    rows = tx.db.execute(
        select(channels).where(channels.c.account_id == account.id, _NOT_REVOKED)
    ).all()
    mail = next((row for row in rows if row.kind == "mail"), None)
    endpoints = [row.address for row in rows if row.kind == "push"]
    if mail is None:
        return Channels(None, False, endpoints)
    return Channels(mail.address, mail.confirmed, endpoints, mail.failure)


def checked_address(typed: str) -> str:
    if not _MAIL_ADDRESS.fullmatch(typed.strip()):
        raise Refusal("bad_request", "that is not an e-mail address")
    return typed.strip()


def ask_for_mail(
    tx: Transaction, account: Account, typed: str, language: str, visitor: str
) -> None:
    """Until its owner confirms it, an address gets only the mail that asks them to.

    Asking again for the same address sends the same link again, unless it has been confirmed.
    """
    address = checked_address(typed)
    mail = _mail_of(tx, account.id)
    same = mail if mail and mail.address == address else None
    if same and (same.confirmed or _about_to_be_sent(tx, same.id)):
        return
    tx.spend(rate_limits.CONFIRMATION_MAILS, account.id)
    tx.spend(rate_limits.CONFIRMATION_MAILS, address.lower())
    tx.spend(rate_limits.SIGN_UPS, visitor)
    if same:
        channel_id = same.id
        tx.db.execute(delete(outbox).filter_by(channel_id=channel_id))
        _change(tx, channel_id, language=language, failure=None)
    else:
        stop_mail(tx, account)
        channel_id = _add(
            tx, account, kind="mail", address=address, language=language, confirmed=False
        )
    _queue(tx, channel_id, "confirm", None)


def confirm_mail(tx: Transaction, secret: str) -> None:
    """Doing so twice is no error."""
    linked = _linked(tx, secret)
    if linked is None or linked.kind != "mail":
        raise Refusal(
            "not_found",
            "this link is no longer valid; use the one in the newest mail, "
            "or ask for another on your account page",
        )
    tx.db.execute(delete(outbox).filter_by(channel_id=linked.id, kind="confirm"))
    _change(tx, linked.id, confirmed=True, failure=None)


def unsubscribe(tx: Transaction, secret: str) -> None:
    """Stop the account's notices to the address that got this link. Doing so twice is no error.

    It is refused if notices may go on: whoever reads one address has no say over another.
    """
    linked = _linked(tx, secret)
    if linked is None:
        raise Refusal(
            "not_found",
            "this link is no longer valid, and has stopped nothing; if mail still comes, "
            "use the link in the newest one",
        )
    mail = _mail_of(tx, linked.account_id)
    if mail is None:
        return
    if mail.id == linked.id or _digest(mail.address, secret) == linked.address:
        _remove_address(tx, mail)
    elif mail.confirmed:
        raise Refusal(
            "other_address",
            "this link was sent to an earlier address, and notices still go to the new one; "
            "to stop them, use the link in the newest mail",
        )


def stop_mail(tx: Transaction, account: Account) -> None:
    if mail := _mail_of(tx, account.id):
        _remove_address(tx, mail)


def add_browser(
    tx: Transaction, credential: Credential, endpoint: str, keys: dict[str, str], language: str
) -> None:
    """The subscription lasts as long as the token that it was made with."""
    account = credentials.account_of(tx, credential)
    # A shared browser gets the notices of only the account that subscribed last.
    tx.db.execute(delete(channels).filter_by(kind="push", address=endpoint))
    tx.db.execute(delete(channels).where(channels.c.account_id == account.id, ~_NOT_REVOKED))
    _keep_newest(tx, account.id, "push", MAX_BROWSERS - 1)
    _add(
        tx,
        account,
        kind="push",
        address=endpoint,
        push_keys=keys,
        token_digest=credential.stored,
        language=language,
        confirmed=True,
    )


def replace_browser(
    tx: Transaction,
    credential: Credential,
    old: str,
    endpoint: str,
    keys: dict[str, str],
    language: str,
) -> None:
    """The new subscription takes over the old one's language, and the notices that wait for it."""
    account = credentials.account_of(tx, credential)
    own = select(channels.c.id).filter_by(account_id=account.id, kind="push", address=old)
    if channel_id := tx.db.scalar(own):
        others = delete(channels).where(channels.c.id != channel_id)
        tx.db.execute(others.filter_by(kind="push", address=endpoint))
        _change(tx, channel_id, address=endpoint, push_keys=keys, token_digest=credential.stored)
    else:
        add_browser(tx, credential, endpoint, keys, language)


def remove_browser(tx: Transaction, account: Account, endpoint: str) -> None:
    tx.db.execute(delete(channels).filter_by(account_id=account.id, kind="push", address=endpoint))


def stop_all(tx: Transaction, account: Account) -> None:
    stop_mail(tx, account)
    tx.db.execute(delete(channels).filter_by(account_id=account.id, kind="push"))


def notify(tx: Transaction, account_id: AccountId, kind: str, game_id: str) -> None:
    """Queue a notice for each of the account's channels, in the transaction that made it due."""
    wanted = select(channels.c.id).filter_by(account_id=account_id, confirmed=True)
    for channel_id in tx.db.scalars(wanted.where(_NOT_REVOKED)).all():
        _queue(tx, channel_id, kind, game_id)


def _mail_of(tx: Transaction, account_id: AccountId) -> Row[Any] | None:
    return tx.db.execute(select(channels).filter_by(account_id=account_id, kind="mail")).first()


def _linked(tx: Transaction, secret: str) -> Row[Any] | None:
    if not _SECRET.fullmatch(secret):
        return None
    return tx.db.execute(select(channels).filter_by(secret=secret)).first()


def _about_to_be_sent(tx: Transaction, channel_id: int) -> bool:
    return bool(tx.db.scalar(select(outbox.c.id).filter_by(channel_id=channel_id, tries=0)))


def _remove_address(tx: Transaction, mail: Row[Any]) -> None:
    """A digest stays, so that the links in its mails still work if the address comes back."""
    tx.db.execute(delete(outbox).filter_by(channel_id=mail.id))
    links.withdraw(tx, mail.account_id, "password")
    digest = _digest(mail.address, mail.secret)
    _change(tx, mail.id, kind="former_mail", address=digest, confirmed=False)
    _keep_newest(tx, mail.account_id, "former_mail", MAX_FORMER_ADDRESSES)


def _digest(address: str, secret: str) -> str:
    return sha256(f"{secret}{address.lower()}".encode()).hexdigest()


def _keep_newest(tx: Transaction, account_id: AccountId, kind: str, count: int) -> None:
    own = select(channels.c.id).filter_by(account_id=account_id, kind=kind)
    surplus = tx.db.scalars(own.order_by(channels.c.id.desc()).offset(count)).all()
    tx.db.execute(delete(channels).where(channels.c.id.in_(surplus)))


def _change(tx: Transaction, channel_id: int, **columns: Any) -> None:
    tx.db.execute(update(channels).filter_by(id=channel_id).values(**columns))


def _add(tx: Transaction, account: Account, **columns: Any) -> int:
    added = insert(channels).values(
        account_id=account.id, secret=secrets.token_urlsafe(24), **columns
    )
    channel_id: int = tx.db.execute(added.returning(channels.c.id)).scalar_one()
    return channel_id


def _queue(tx: Transaction, channel_id: int, kind: str, game_id: str | None) -> None:
    notice = {"channel_id": channel_id, "kind": kind, "game_id": game_id}
    tx.db.execute(insert(outbox).values(**notice, due_at=tx.now, tries=0))
