"""Mailing a link that sets a new password. Whoever asks learns nothing of what comes of it."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import func, select

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import accounts, links
from tidehall.house.club import letting_in, settings
from tidehall.house.house import House
from tidehall.house.notices import mail_message
from tidehall.house.notices.failures import Undeliverable
from tidehall.house.notices.mail import Mail
from tidehall.house.transaction import Transaction
from tidehall.i18n.catalogues import Catalogues
from tidehall.store import tables
from tidehall.store.tables import channels

_log = logging.getLogger(__name__)

MAX_ACCOUNTS_OF_AN_ADDRESS = 10


@dataclass(frozen=True)
class _Letter:
    address: str
    language: str
    name: str
    house_name: str
    secret: str


def allow(house: House, address: str) -> None:
    """Refuse a visitor who asks too often."""
    house.rate_limits.spend(rate_limits.FORGOTTEN_PASSWORDS, address)


async def mail_links(house: House, mail: Mail, catalogues: Catalogues, typed: str) -> None:
    """`typed` is a name or an e-mail address. Call this after the reply, whose time would tell.

    These mails do not go through the outbox: its retries would outlast their links.
    """
    try:
        for letter in await house.write(_letters, typed):
            subject, text = _worded(letter, catalogues, mail.site_url)
            sender = mail_message.named(letter.house_name, mail.sender)
            message = mail_message.plain(letter.address, subject, text, sender)
            await mail.hand_over(letter.address, message)
    except (Refusal, Undeliverable) as failure:
        _log.warning("a link for a new password was not sent: %s", failure)


def _letters(tx: Transaction, typed: str) -> list[_Letter]:
    people = tables.accounts.c
    meant = func.lower(channels.c.address) == typed.strip().lower()
    with suppress(Refusal):
        if named := accounts.meant_by(tx, typed):
            meant |= people.id == named.id
    query = (
        select(people.id, people.name, channels.c.address, channels.c.language)
        .join_from(channels, tables.accounts)
        .where(meant, channels.c.kind == "mail", channels.c.confirmed, people.standing != "banned")
        .order_by(people.id)
    )
    letters, house_name = [], settings.house_name(tx)
    for row in tx.db.execute(query.limit(MAX_ACCOUNTS_OF_AN_ADDRESS)).all():
        with suppress(Refusal):
            tx.spend(rate_limits.PASSWORD_MAILS, row.id)
            secret = links.add(tx, "password", row.id)
            letters.append(_Letter(row.address, row.language, row.name, house_name, secret))
    return letters


def _worded(letter: _Letter, catalogues: Catalogues, site_url: str) -> tuple[str, str]:
    gettext = catalogues.best([letter.language]).gettext
    asked = gettext("Someone has asked for a new password for {name}. To choose one:")
    text = (
        f"{asked.format(name=letter.name)}\n{site_url}{letting_in.PAGE}/{letter.secret}\n\n"
        + gettext("The link works once, for an hour. If you did not ask for it, do nothing.")
    )
    return gettext("A new password for {house}").format(house=letter.house_name), text
