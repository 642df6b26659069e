"""Signing in by an SSH key."""

import binascii
import hashlib
from base64 import b64decode, b64encode

from sqlalchemy import delete, insert, select

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.transaction import Transaction
from tidehall.store.tables import identities

MAX_SSH_KEYS = 10


def fingerprint(public_key: bytes) -> str:
    """As `ssh-keygen -l` prints it."""
    return "SHA256:" + b64encode(hashlib.sha256(public_key).digest()).decode().rstrip("=")


def ssh_keys(tx: Transaction, account: Account) -> list[str]:
    own = select(identities.c.key).filter_by(account_id=account.id, kind="ssh")
    return list(tx.db.scalars(own.order_by(identities.c.key)))


def add_ssh_key(tx: Transaction, account: Account, line: str) -> None:
    """From a line of a `.pub` file: the key's type, the key, and perhaps a comment."""
    kind, encoded, *_ = *line.split(), "", ""
    try:
        public_key = b64decode(encoded, validate=True)
    except (binascii.Error, ValueError):
        public_key = b""
    # A key begins with its own type.
    if not kind or public_key[4:][: len(kind)] != kind.encode(errors="replace"):
        raise Refusal("bad_request", "that is not a public key, which begins like ssh-ed25519 AAAA")
    known = ssh_keys(tx, account)
    if len(known) >= MAX_SSH_KEYS:
        raise Refusal("too_many", "an account may have {limit} keys at most", limit=MAX_SSH_KEYS)
    if (key := fingerprint(public_key)) not in known:
        tx.db.execute(insert(identities).values(kind="ssh", key=key, account_id=account.id))


def remove_ssh_keys(tx: Transaction, account: Account) -> None:
    tx.db.execute(delete(identities).filter_by(account_id=account.id, kind="ssh"))
