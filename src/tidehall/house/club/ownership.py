"""Naming owners and taking that back. On their page, no slip leaves the house without one.

A command on the server may, since a house with no owner prints a link that makes one.
"""

from sqlalchemy import select, update

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.club import log, owners
from tidehall.house.club.owners import Actor
from tidehall.house.live import topics, watching
from tidehall.house.transaction import Transaction
from tidehall.store import tables


def set_owner(tx: Transaction, account: Account, *, owner: bool, actor: Actor = None) -> None:
    """Owners are equals: each may name or remove any other, and step down."""
    owners.check(tx, actor)
    if account.owner == owner:
        return
    if owner and (account.bot or account.party_guest):
        raise Refusal("not_offered", "a bot or a party's guest cannot be an owner")
    if owner and account.locked:
        raise Refusal("not_offered", "the home account belongs to the private house")
    if owner and account.standing == "banned":
        raise Refusal("is_banned", "{name} is banned; pardon them first", name=account.name)
    if actor and not owner:
        check_not_the_last(tx, account)
    tx.db.execute(update(tables.accounts).filter_by(id=account.id).values(owner=owner))
    watching.mark_changed(tx, topics.of_account(account.id))
    log.note(tx, actor, "promote" if owner else "demote", account)


def check_not_the_last(tx: Transaction, account: Account) -> None:
    everyone = select(tables.accounts.c.id).filter_by(owner=True)
    if tx.db.scalars(everyone.limit(2)).all() == [account.id]:
        raise Refusal("last_owner", "you are the house's only owner; name another owner first")


def check_removable(account: Account, actor: Actor) -> None:
    """Before a ban or a deletion. For an owner it takes two steps, and someone else."""
    if actor and actor.id == account.id:
        raise Refusal("own_account", "you cannot ban or delete yourself here")
    if actor and account.owner:
        raise Refusal(
            "is_owner", "{name} is an owner; take that away from them first", name=account.name
        )
