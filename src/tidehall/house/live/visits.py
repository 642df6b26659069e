"""Storing who is at this process, so that every process can list who is in the house.

It writes when someone has come or gone, and otherwise only to show that this process still runs.
"""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import ColumnElement, delete, insert, literal, select, update

from tidehall.errors import Refusal
from tidehall.house.house import House
from tidehall.house.ids import AccountId
from tidehall.house.live.presence import Stored, Visitors
from tidehall.house.live.watching import Watchers
from tidehall.house.transaction import Transaction
from tidehall.store.tables import Moment, accounts, visits

RENEWED_AFTER = timedelta(minutes=4)
LAPSES_AFTER = timedelta(minutes=5)

_SECONDS_BETWEEN_LOOKS = 5
_SECONDS_FOR_LEAVING = 1


def is_here(tx: Transaction) -> ColumnElement[bool]:
    """A condition on `accounts`, which also holds for those who hide or are banned."""
    visitors = tx.parts[Visitors]
    just_come = visitors.lately_seen(tx.now) - visitors.stored.accounts
    stored = select(visits.c.account_id).where(_lasting(tx))
    not_yet_stored = select(accounts.c.id).where(accounts.c.id.in_(just_come)).correlate(None)
    return accounts.c.id.in_(stored.union_all(not_yet_stored))


async def keep_storing(house: House) -> None:
    try:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            # The sweeper logs it if the database is unavailable.
            with suppress(Refusal):
                await store_if_due(house)
    finally:
        if house.parts[Visitors].stored.accounts:
            # A locked database must not hold up the shutdown. The rows then lapse by themselves.
            with suppress(Refusal, TimeoutError):
                await asyncio.wait_for(house.write(_store, frozenset()), _SECONDS_FOR_LEAVING)


async def store_if_due(house: House) -> None:
    visitors, now = house.parts[Visitors], house.now()
    here, stored = visitors.lately_seen(now), visitors.stored
    if here != stored.accounts or (here and not _fresh_since(stored, now)):
        await house.write(_store, here)


def _fresh_since(stored: Stored, now: datetime) -> datetime | None:
    """When this process's rows were renewed, or None if that is due again."""
    at = stored.renewed_at
    return at if at and at <= now < at + RENEWED_AFTER else None


def _store(tx: Transaction, here: frozenset[AccountId]) -> None:
    visitors, process = tx.parts[Visitors], tx.parts[Watchers].process_id
    renewed_at = _fresh_since(visitors.stored, tx.now) or tx.now
    own, until = visits.c.process == process, renewed_at + LAPSES_AFTER
    tx.db.execute(delete(visits).where(~_lasting(tx)))
    before = set(tx.db.scalars(select(visits.c.account_id).where(own)))
    tx.db.execute(delete(visits).where(own, visits.c.account_id.in_(before - here)))
    tx.db.execute(update(visits).where(own, visits.c.until != until).values(until=until))
    come = select(accounts.c.id, literal(process), literal(until, Moment)).where(
        accounts.c.id.in_(here - before), accounts.c.standing != "deleted"
    )
    tx.db.execute(insert(visits).from_select(["account_id", "process", "until"], come))
    tx.after_commit.append(partial(visitors.note_stored, Stored(here, renewed_at)))


def _lasting(tx: Transaction) -> ColumnElement[bool]:
    # A time much too far ahead was stored before the clock was set back.
    return visits.c.until.between(tx.now, tx.now + 2 * LAPSES_AFTER)
