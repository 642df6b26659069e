"""The log of what the owners have done."""

from sqlalchemy import insert

from tidehall.house.accounts.accounts import Account
from tidehall.house.club.owners import Actor
from tidehall.house.transaction import Transaction
from tidehall.store.tables import owners_log


def note(
    tx: Transaction, actor: Actor, action: str, member: Account | None = None, **details: str | int
) -> None:
    """`details` may hold personal data only of `member`, with whose account they are erased."""
    entry = {"owner_id": actor and actor.id, "member_id": member and member.id, "details": details}
    tx.db.execute(insert(owners_log).values(**entry, at=tx.now, action=action))
