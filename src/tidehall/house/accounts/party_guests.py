"""Accounts that are good for parties only. Their names need not be unique, and they do not last."""

import secrets
from collections.abc import Collection
from datetime import timedelta

from sqlalchemy import delete, exists, insert, select

from tidehall.house import rate_limits
from tidehall.house.accounts import accounts, names
from tidehall.house.accounts.accounts import Account
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store import tables

_REMOVED_AT_ONCE = 500


def add(tx: Transaction, name: str, address: str) -> tuple[Account, str]:
    """A new account, and its token."""
    name = names.clean(name)
    tx.spend(rate_limits.SIGN_UPS, address)
    # No name's key begins with a space, so this one takes no name away and is found by none.
    forms = {"name": name, "name_key": f" {secrets.token_hex(16)}", "name_outline": ""}
    added = insert(tables.accounts).values(**forms, home=False, party_guest=True, created_at=tx.now)
    account_id = tx.db.execute(added.returning(tables.accounts.c.id)).scalar_one()
    account = Account(account_id, name, party_guest=True)
    return account, accounts.sign_in(tx, account)


def remove_unless_at_a_party(
    tx: Transaction, wanted: Collection[AccountId], others_after: timedelta
) -> list[AccountId]:
    """Also removes older ones that no party knows, such as those who never joined."""
    columns = tables.accounts.c
    unused = select(columns.id).where(
        columns.party_guest,
        columns.id.in_(wanted) | (columns.created_at <= tx.now - others_after),
        ~exists().where(tables.party_members.c.account_id == columns.id),
    )
    found = list(tx.db.scalars(unused.limit(_REMOVED_AT_ONCE)))
    tx.db.execute(delete(tables.accounts).where(columns.id.in_(found)))
    return found
