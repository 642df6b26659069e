"""The house's own private keys, which are made once and then kept with its data."""

from collections.abc import Callable

from sqlalchemy import insert, select

from tidehall.house.transaction import Transaction
from tidehall.store.tables import house_keys


def kept_key(tx: Transaction, name: str, generate: Callable[[], str]) -> str:
    key: str | None = tx.db.scalar(select(house_keys.c.value).filter_by(name=name))
    if key is None:
        key = generate()
        tx.db.execute(insert(house_keys).values(name=name, value=key))
    return key
