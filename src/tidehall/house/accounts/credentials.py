"""What a visitor got in with, and whether it would still let them in."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Literal

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store import tables

Kind = Literal["vouched", "token", "password", "ssh", "caller"]


@dataclass(frozen=True)
class Credential:
    account_id: AccountId
    kind: Kind = "vouched"
    """A private house vouches for whoever is at its machine."""
    stored: str = field(default="", repr=False)
    """What the database holds of it, such as a token's digest or a key's fingerprint."""

    @property
    def caller_id(self) -> int | None:
        """The board's user, for a call through a door or by RLogin."""
        return int(self.stored.partition(" ")[0]) if self.kind == "caller" else None


def of_token(account: Account, token: str) -> Credential:
    """Only a private house's own account comes without a token."""
    if not token:
        return Credential(account.id)
    return Credential(account.id, "token", accounts.digest_of(token))


def of_caller(tx: Transaction, account_id: AccountId, caller_id: int) -> Credential:
    found = _of_callers(tx, [caller_id])
    if not (own := [each for each in found if each.account_id == account_id]):
        raise signed_out()
    return own[0]


def _of_callers(tx: Transaction, caller_ids: Collection[int]) -> set[Credential]:
    """One who came by RLogin is also signed out with their board's secret or address."""
    callers, boards = tables.callers.c, tables.boards.c
    query = select(
        callers.id, callers.account_id, callers.way, boards.secret_digest, boards.address
    )
    found = set()
    for row in tx.db.execute(query.join(tables.boards).where(callers.id.in_(caller_ids))):
        if proof := "door" if row.way == "door" else row.secret_digest or row.address:
            found.add(Credential(row.account_id, "caller", f"{row.id} {proof}"))
    return found


def account_of(tx: Transaction, credential: Credential) -> Account:
    """The account as it is now. A revoked credential is refused, with the reason."""
    account = accounts.current(tx, credential.account_id)
    if revoked(tx, [credential]):
        raise signed_out()
    # A sysop can pose as any of their users, so an owner is a plain member in a call from a board.
    return replace(account, owner=False) if credential.kind == "caller" else account


def signed_out() -> Refusal:
    return Refusal("unauthorized", "this sign-in has been ended")


def revoked(tx: Transaction, credentials: Collection[Credential]) -> set[Credential]:
    """Those that are gone or changed, and those of banned and deleted accounts."""
    people, tokens, identities = tables.accounts.c, tables.tokens.c, tables.identities.c
    account_ids = {each.account_id for each in credentials}
    admitted = people.id.in_(account_ids), people.standing.not_in(("banned", "deleted"))
    passwords = dict(tx.db.execute(select(people.id, people.password_hash).where(*admitted)).all())

    good = {Credential(each) for each in passwords}
    good |= {Credential(each, "password", stored) for each, stored in passwords.items()}
    if digests := [each.stored for each in credentials if each.kind == "token"]:
        rows = select(tokens.account_id, tokens.digest).where(tokens.digest.in_(digests))
        good |= {Credential(owner, "token", digest) for owner, digest in tx.db.execute(rows)}
    if keys := [each.stored for each in credentials if each.kind == "ssh"]:
        rows = select(identities.account_id, identities.key).filter_by(kind="ssh")
        found = tx.db.execute(rows.where(identities.key.in_(keys)))
        good |= {Credential(owner, "ssh", key) for owner, key in found}
    if caller_ids := [each.caller_id for each in credentials if each.caller_id]:
        good |= _of_callers(tx, caller_ids)
    return {each for each in credentials if each not in good or each.account_id not in passwords}
