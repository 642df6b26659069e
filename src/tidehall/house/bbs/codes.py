"""The short code with which a board's user links themselves to an account."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.bbs import linking
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import caller_codes

# No vowel, so that a code spells nothing, and no two signs that look alike, such as 2 and Z.
SIGNS = "CDFHJKMNPRTWXY234679"
# Every door starts with fresh rate limits, so the length alone must do: 20 ** 8 is 25 billion.
LENGTH = 8
LIFETIME = timedelta(minutes=10)


@dataclass(frozen=True)
class CallerCode:
    code: str
    expires_at: datetime


def make(tx: Transaction, account: Account) -> CallerCode:
    """It replaces the account's earlier one."""
    if account.bot or account.party_guest:
        raise Refusal("not_offered", "only a person's account can be linked to a BBS")
    if account.locked:
        raise Refusal("not_offered", "the home account belongs to the private house")
    if not linking.count_boards(tx):
        raise Refusal("not_offered", "no BBS sends its callers to this house")
    linking.check_room(tx, account.id)
    tx.spend(rate_limits.CALLER_CODES, account.id)
    code, expires_at = "".join(secrets.choice(SIGNS) for _ in range(LENGTH)), tx.now + LIFETIME
    withdraw(tx, account.id)
    row = {"account_id": account.id, "digest": accounts.digest_of(code), "expires_at": expires_at}
    tx.db.execute(insert(caller_codes).values(row))
    return CallerCode(f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}", expires_at)


def withdraw(tx: Transaction, account_id: AccountId) -> None:
    tx.db.execute(delete(caller_codes).filter_by(account_id=account_id))


def good_until(tx: Transaction, account_id: AccountId) -> datetime | None:
    """None unless the account has a code that still works."""
    own = select(caller_codes.c.expires_at).filter_by(account_id=account_id)
    found: datetime | None = tx.db.scalar(own.where(caller_codes.c.expires_at > tx.now))
    return found


def tidied(typed: str) -> str:
    """In capitals, without the dash and spaces. What cannot be a code is refused."""
    code = "".join(sign for sign in typed.upper() if sign.isalnum())
    if len(code) != LENGTH or not set(code) <= set(SIGNS):
        raise Refusal("bad_request", "that is not a code, which looks like K7MP-3XRD")
    return code


def account_of(tx: Transaction, code: str) -> Account:
    found = select(caller_codes.c.account_id).filter_by(digest=accounts.digest_of(code))
    account_id = tx.db.scalar(found.where(caller_codes.c.expires_at > tx.now))
    if account_id is None:
        raise Refusal("not_found", "that code is wrong, used or too old; check it or get a new one")
    return accounts.current(tx, account_id)
