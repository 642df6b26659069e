"""Who may run the house."""

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.transaction import Transaction
from tidehall.store import tables

Actor = Account | None
"""Who does an owner's work: an owner on their page, or None for a command on the server."""


def check(tx: Transaction, actor: Actor) -> None:
    """Asks the database again, since an owner may have been removed a moment ago."""
    if actor and not accounts.current(tx, actor.id).owner:
        raise only_for_owners()


def only_for_owners() -> Refusal:
    return Refusal("forbidden", "only an owner of the house may do that")


def names(tx: Transaction) -> list[str]:
    columns = tables.accounts.c
    query = select(columns.name).where(columns.owner, columns.standing.in_(("good", "muted")))
    return list(tx.db.scalars(query.order_by(columns.name_key)))
