"""Finding a member by name, or by a part of it."""

from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts, names
from tidehall.house.accounts.accounts import Account
from tidehall.house.transaction import Transaction
from tidehall.store import tables

_account = tables.accounts.c
CAN_PLAY = (
    _account.standing.not_in(("banned", "deleted")) & ~_account.party_guest & ~accounts.IS_LOCKED
)


@dataclass(frozen=True)
class FoundPlayer:
    name: str
    bot: bool


def named(tx: Transaction, name: str) -> Account:
    """No name finds a deleted account, or a party's guest."""
    with suppress(Refusal):
        if account := accounts.meant_by(tx, name):
            return account
    raise Refusal("not_found", "there is no player called {name}", name=name)


def search(tx: Transaction, typed: str, limit: int, offset: int = 0) -> list[FoundPlayer]:
    """Those who can be played. Names that begin with the text come before those that hold it."""
    text, member = names.key(" ".join(typed.split())), tables.accounts.c
    if any(map(names.is_control, text)):
        return []
    query = (
        select(member.name, member.bot)
        .where(member.name_key.contains(text, autoescape=True))
        .where(CAN_PLAY)
        .order_by(member.name_key.startswith(text, autoescape=True).desc(), member.name_key)
    )
    return [FoundPlayer(*row) for row in tx.db.execute(query.offset(offset).limit(limit))]
