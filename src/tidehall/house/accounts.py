"""Who is asking: the home account of a private house, or the holder of a token."""

import hashlib
import secrets
from dataclasses import dataclass

from sqlalchemy import bindparam, insert, select

from tidehall.errors import Refusal
from tidehall.house import names
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, tokens

HOME_NAME = "Home"

_ACCOUNT = select(accounts.c.id, accounts.c.name)
_BY_TOKEN = _ACCOUNT.join(tokens).where(tokens.c.digest == bindparam("digest"))


@dataclass(frozen=True)
class Account:
    id: int
    name: str


def home(tx: Transaction) -> Account:
    """The household's account, made on first use."""
    row = tx.db.execute(_ACCOUNT.where(accounts.c.home)).first()
    return Account(*row) if row else _add(tx, HOME_NAME, home=True)


def add_guest(tx: Transaction, name: str) -> tuple[Account, str]:
    """A new account, and the token that is the only way into it."""
    account = _add(tx, names.clean(name), home=False)
    token = secrets.token_urlsafe(32)
    tx.db.execute(
        insert(tokens).values(digest=_digest(token), account_id=account.id, created_at=tx.now)
    )
    return account, token


def by_token(tx: Transaction, token: str) -> Account:
    row = tx.db.execute(_BY_TOKEN, {"digest": _digest(token)}).first()
    if row is None:
        raise Refusal("unauthorized", "this token is not known here")
    return Account(*row)


def _add(tx: Transaction, name: str, *, home: bool) -> Account:
    key = names.key(name)
    if tx.db.execute(_ACCOUNT.where(accounts.c.name_key == key)).first():
        raise Refusal("name_taken", "the name {name} is taken", name=name)
    added = insert(accounts).values(name=name, name_key=key, home=home, created_at=tx.now)
    return Account(tx.db.execute(added.returning(accounts.c.id)).scalar_one(), name)


def _digest(token: str) -> str:
    # Tokens are long and random, so a fast hash is enough to make a stolen table useless.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
