"""An account's ways in, and when a call from a board may change them.

A sysop can pose as any of their board's users. So such a call may play and write, but it must not
be enough to take over an account that is more than that board's.
"""

from typing import Literal

from sqlalchemy import ColumnElement, exists, or_, select

from tidehall.errors import Refusal
from tidehall.house.accounts import credentials
from tidehall.house.accounts.credentials import Credential
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, callers, channels, identities, tokens

Proof = Literal["none", "password", "other_way"]
"""What it takes to change them: nothing more, the present password, or coming in another way."""


def besides_caller(tx: Transaction, caller_id: int) -> bool:
    """Whether the caller's account can still be reached without them."""
    account_id = tx.db.scalar(select(callers.c.account_id).filter_by(id=caller_id))
    return account_id is not None and _exist(tx, account_id, callers.c.id != caller_id)


def proof_needed(tx: Transaction, credential: Credential) -> Proof:
    account = credentials.account_of(tx, credential)
    if credential.caller_id is None:
        return "none"
    if not account.guest:
        return "password"
    board_id = tx.db.scalar(select(callers.c.board_id).filter_by(id=credential.caller_id))
    # With an owner's first password, a sysop would get the whole house.
    owner = tx.db.scalar(select(accounts.c.owner).filter_by(id=account.id))
    return (
        "other_way" if owner or _exist(tx, account.id, callers.c.board_id != board_id) else "none"
    )


def check(tx: Transaction, credential: Credential, *, password_given: bool) -> None:
    needed = proof_needed(tx, credential)
    if needed == "other_way":
        raise Refusal(
            "forbidden", "a call from a BBS cannot change that until the account has a password"
        )
    if needed == "password" and not password_given:
        raise Refusal("forbidden", "the password is wrong")


def _exist(tx: Transaction, account_id: AccountId, other_callers: ColumnElement[bool]) -> bool:
    # A confirmed address is a way in, since a link for a new password can be sent there.
    mail = channels.c.account_id == account_id, channels.c.kind == "mail", channels.c.confirmed
    any_way = or_(
        accounts.c.password_hash.is_not(None),
        exists().where(tokens.c.account_id == account_id),
        exists().where(identities.c.account_id == account_id),
        exists().where(*mail),
        exists().where(callers.c.account_id == account_id, other_callers),
    )
    return tx.db.scalar(select(accounts.c.id).filter_by(id=account_id).where(any_way)) is not None
