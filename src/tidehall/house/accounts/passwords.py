"""Passwords: setting, checking and signing in with one."""

import asyncio
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import delete, select, update

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import accounts, credentials, links, names, ways_in
from tidehall.house.accounts.accounts import Account
from tidehall.house.accounts.credentials import Credential
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.store import tables

_T = TypeVar("_T")

LENGTHS = range(8, 201)

_HASHER = PasswordHasher()
# A hash takes 64 MiB and a good part of a second: off the event loop, and two at a time.
_HASHING = ThreadPoolExecutor(2, "tidehall-hashing")


async def verified(house: House, name: str, password: str, address: str) -> Credential:
    account = await house.read(accounts.meant_by, name)
    name_key = names.key(account.name if account else name)
    stored = await _check(house, account, name_key, password, address)
    if not (account and stored):
        raise Refusal("unauthorized", "the name or the password is wrong")
    return Credential(accounts.unless_banned(account).id, "password", stored)


async def sign_in(house: House, name: str, password: str, address: str) -> tuple[Account, str]:
    credential = await verified(house, name, password, address)

    def admit(tx: Transaction) -> tuple[Account, str]:
        # The password may have been changed while it was being checked.
        account = credentials.account_of(tx, credential)
        return account, accounts.sign_in(tx, account)

    return await house.write(admit)


async def change(
    house: House, credential: Credential, present: str, new: str, address: str
) -> Credential:
    """Add or change a password, which ends the other sign-ins. Gives the caller's credential."""
    house.rate_limits.spend(rate_limits.PASSWORD_CHANGES, credential.account_id)
    account = await house.read(credentials.account_of, credential)
    await confirm(house, account, present, address)
    password_hash = await hashed(new)
    kept = credential.stored if credential.kind == "token" else ""

    def save(tx: Transaction) -> None:
        ways_in.check(tx, credential, password_given=not account.guest)
        store(tx, credentials.account_of(tx, credential), password_hash, kept)

    await house.write(save)
    by_password = credential.kind == "password"
    return replace(credential, stored=password_hash) if by_password else credential


async def change_ways_in(
    house: House,
    credential: Credential,
    present: str,
    address: str,
    work: Callable[[Transaction, Account], _T],
) -> _T:
    """Write something that adds or removes a way in. Only a call from a board needs `present`."""
    given = await house.read(ways_in.proof_needed, credential) == "password"
    if given:
        await confirm(house, await house.read(credentials.account_of, credential), present, address)

    def checked(tx: Transaction) -> _T:
        ways_in.check(tx, credential, password_given=given)
        return work(tx, credentials.account_of(tx, credential))

    return await house.write(checked)


async def confirm(house: House, account: Account, password: str, address: str) -> None:
    """Before a step that cannot be undone. A guest has no password to give."""
    if not account.guest and not await _check(
        house, account, names.key(account.name), password, address
    ):
        raise Refusal("forbidden", "the password is wrong")


def check_length(password: str) -> None:
    if len(password) not in LENGTHS:
        raise Refusal(
            "bad_request",
            "a password needs {least} to {most} characters",
            least=LENGTHS[0],
            most=LENGTHS[-1],
        )


async def hashed(password: str) -> str:
    check_length(password)
    return await asyncio.wrap_future(_HASHING.submit(_HASHER.hash, _encoded(password)))


def store(tx: Transaction, account: Account, password_hash: str, kept_digest: str = "") -> None:
    """End the account's unused links and code too, and every sign-in but that with this digest."""
    own = update(tables.accounts).where(tables.accounts.c.id == account.id)
    tx.db.execute(own.values(password_hash=password_hash))
    accounts.sign_out_others(tx, account, kept_digest)
    links.withdraw(tx, account.id, "sign_in", "password")
    tx.db.execute(delete(tables.caller_codes).filter_by(account_id=account.id))


async def _check(
    house: House, account: Account | None, name_key: str, password: str, address: str
) -> str | None:
    """The stored hash, if the password matches. Only wrong tries count against the limit."""
    tries = (
        (rate_limits.TRIES_AT_A_NAME, f"{address} {name_key}"),
        (rate_limits.TRIES_FROM_AN_ADDRESS, address),
        (rate_limits.TRIES_FROM_ANYWHERE, name_key),
    )
    for rate, who in tries:
        house.rate_limits.spend(rate, who)
    stored = await house.read(_stored, account) if account else None
    if not await asyncio.wrap_future(_HASHING.submit(_fits, stored, password)):
        return None
    for rate, who in tries:
        house.rate_limits.refund(rate, who)
    return stored


def _stored(tx: Transaction, account: Account) -> str | None:
    columns = tables.accounts.c
    stored: str | None = tx.db.scalar(select(columns.password_hash).where(columns.id == account.id))
    return stored


def _fits(stored: str | None, password: str) -> bool:
    # Check a dummy hash if there is none, so that the time taken reveals nothing.
    try:
        return _HASHER.verify(stored or _dummy_hash(), _encoded(password)) and stored is not None
    except VerificationError:
        return False


@cache
def _dummy_hash() -> str:
    return _HASHER.hash("")


def _encoded(password: str) -> bytes:
    # Keyboards differ in how they encode an accent.
    return unicodedata.normalize("NFKC", password).encode(errors="replace")
