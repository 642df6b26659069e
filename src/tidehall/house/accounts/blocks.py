"""Players whom someone does not want to meet or hear from."""

from sqlalchemy import Select, select, union

from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import blocks


def blocked_by(account_id: AccountId) -> Select[int]:
    return select(blocks.c.blocked_id).filter_by(account_id=account_id)


def kept_apart_from(tx: Transaction, account_id: AccountId) -> set[AccountId]:
    """Those whom the account has blocked, and those who have blocked it."""
    blockers = select(blocks.c.account_id).filter_by(blocked_id=account_id)
    return set(tx.db.scalars(union(blocked_by(account_id), blockers)))
