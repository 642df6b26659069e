"""Getting in by a link: as the first owner, with an owner's help, or after a forgotten password."""

from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import update

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts, links, names, passwords
from tidehall.house.accounts.accounts import Account
from tidehall.house.accounts.links import Link, Purpose
from tidehall.house.club import log, owners
from tidehall.house.club.owners import Actor
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.store import tables

PAGE = "/link"


@dataclass(frozen=True)
class Offer:
    """What a link would do."""

    purpose: Purpose
    name: str | None
    """Whom it lets in. None for the link that makes the first owner."""
    has_password: bool
    expires_at: datetime


def first_owners_link(tx: Transaction) -> str | None:
    """Its secret, if the house has no owner."""
    return None if owners.names(tx) else links.add(tx, "owner")


def sign_in_link(tx: Transaction, actor: Actor, member: Account) -> str:
    """Its secret. It replaces any earlier one for the member."""
    owners.check(tx, actor)
    if member.standing == "banned":
        raise Refusal("banned", "{name} is banned; pardon them first", name=member.name)
    if actor and member.locked:
        raise Refusal("forbidden", "the home account belongs to the private house")
    links.withdraw(tx, member.id, "sign_in")
    log.note(tx, actor, "sign_in_link", member)
    return links.add(tx, "sign_in", member.id, actor.id if actor else None)


def offer_of(tx: Transaction, secret: str) -> Offer:
    link, account = _usable(tx, secret)
    name, has_password = (account.name, not account.guest) if account else (None, False)
    return Offer(link.purpose, name, has_password, link.expires_at)


async def follow(
    house: House,
    secret: str,
    visitor: Account | None,
    name: str | None = None,
    new_password: str | None = None,
) -> tuple[Account, str]:
    """Use a link up. Returns its account, and a new token. A refusal leaves the link as it was.

    The first owner is a new account if a `name` is given, and otherwise the visitor's.
    """
    # Before the password is hashed, which takes long.
    await house.read(_usable, secret)
    password_hash = None if new_password is None else await passwords.hashed(new_password)

    def use(tx: Transaction) -> tuple[Account, str]:
        link, account = _usable(tx, secret)
        links.mark_used(tx, link)
        if link.purpose == "password" and not password_hash:
            raise Refusal("bad_request", "choose a new password")
        account = account or _first_owner(tx, visitor, name)
        if password_hash:
            if link.purpose == "owner" and not account.guest:
                raise Refusal("bad_request", "this link cannot change a password")
            passwords.store(tx, account, password_hash)
        return account, accounts.sign_in(tx, account)

    return await house.write(use)


def _usable(tx: Transaction, secret: str) -> tuple[Link, Account | None]:
    link = links.unused(tx, secret)
    if link.purpose == "owner" and owners.names(tx):
        raise Refusal("link_withdrawn", "this house has an owner by now, who can name others")
    if link.maker_id and not owners.is_owner(tx, link.maker_id):
        raise links.withdrawn()
    return link, accounts.current(tx, link.account_id) if link.account_id else None


def _first_owner(tx: Transaction, visitor: Account | None, name: str | None) -> Account:
    if name is not None:
        account = accounts.add(tx, names.clean(name))
    elif visitor and not (visitor.bot or visitor.party_guest):
        account = accounts.current(tx, visitor.id)
    else:
        raise Refusal("unauthorized", "give a name or sign in first")
    tx.db.execute(update(tables.accounts).filter_by(id=account.id).values(owner=True))
    links.withdraw(tx, None, "owner")
    log.note(tx, account, "first_owner", account)
    return replace(account, owner=True)
