"""Who may run the house."""

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store import tables

Actor = Account | None
"""Who does an owner's work: an owner on their page, or None for a command on the server."""

_IS_OWNER = tables.accounts.c.owner & tables.accounts.c.standing.in_(("good", "muted"))


def check(tx: Transaction, actor: Actor) -> None:
    """Asks the database again, since an owner may have been removed a moment ago."""
    if actor and not accounts.current(tx, actor.id).owner:
        raise only_for_owners()


def only_for_owners() -> Refusal:
    return Refusal("forbidden", "only an owner of the house may do that")


def names(tx: Transaction) -> list[str]:
    columns = tables.accounts.c
    return list(tx.db.scalars(select(columns.name).where(_IS_OWNER).order_by(columns.name_key)))


def is_owner(tx: Transaction, account_id: AccountId) -> bool:
    return bool(
        tx.db.scalar(select(tables.accounts.c.id).where(_IS_OWNER).filter_by(id=account_id))
    )
