"""This process's heartbeat, by which it notices its own outages and a clock that was set back."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.house.clocks import heartbeats, outages, set_back
from tidehall.house.clocks.heartbeats import Role
from tidehall.house.games.hosting import organisers_in
from tidehall.house.house import House
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games

_log = logging.getLogger(__name__)

# A gap between two checks: the process was frozen, it waited for a lock, or the clock jumped ahead.
_OUTAGE_SECONDS = 2
# After a gap this long, players may have lost their connections.
_LONG_OUTAGE_SECONDS = 10
_LEAST_SET_BACK = timedelta(seconds=1)
# Only a write shows that a move could be stored. Beats come quicker as a deadline comes nearer.
_BEATS_UNTIL_A_DEADLINE = 60
_SHORTEST_REST, _LONGEST_REST = timedelta(seconds=1), timedelta(hours=1)


class Pulse:
    """Changed on the event loop only."""

    def __init__(self, real_time: Callable[[], float]) -> None:
        self.real_time = real_time
        """The machine's clock, which a test need not move when it moves the house's."""
        self.process = secrets.token_hex(8)
        self.role: Role = "terminal"
        self.account_id: AccountId | None = None
        self.lock = asyncio.Lock()
        self.beaten: datetime | None = None
        """The time of the last heartbeat."""
        self.latest: datetime | None = None
        """The latest time that the house's clock has shown since."""
        self.checked = 0.0
        """The real time at which all was last well."""
        self.failed = False
        """Whether the database has been unavailable since."""

    def gap(self, real_time: float) -> float:
        return real_time - self.checked if self.beaten else 0

    def interrupted(self, real_time: float) -> bool:
        """Whether there was an outage that has not been made up for yet."""
        return self.failed or self.gap(real_time) > _OUTAGE_SECONDS


async def start_server(house: House, *, public: bool) -> None:
    """A server's start ends an outage, however the one before it stopped."""
    house.parts[Pulse].role = "public" if public else "private"
    await _beat(house)
    for organiser in organisers_in(house):
        await house.write(organiser.server_started)


@asynccontextmanager
async def at_terminal(house: House, account_id: AccountId) -> AsyncIterator[None]:
    """While this is open, other processes know that the account's moves come through this one."""
    pulse = house.parts[Pulse]
    pulse.account_id = account_id
    # If this fails, the sweeper keeps trying.
    with suppress(Refusal):
        await _beat(house)
    try:
        yield
    finally:
        pulse.account_id = None
        with suppress(Refusal):
            await _beat(house)


async def hand_over(house: House, before: AccountId, after: AccountId) -> None:
    """The caller at this terminal goes on with another account. A server has no terminal."""
    pulse = house.parts[Pulse]
    if pulse.account_id == before:
        pulse.account_id = after
        with suppress(Refusal):
            await _beat(house)


async def check(house: House) -> None:
    """Beat if it is time to, or if something has to be put right. Called before every sweep."""
    pulse, now = house.parts[Pulse], house.now()
    if house.store.disk_failed.is_set():
        # A nearly full disk can have room for a heartbeat and none for a move.
        house.store.disk_failed.clear()
        pulse.failed = True
    real_time, latest = pulse.real_time(), pulse.latest
    if latest and not pulse.interrupted(real_time) and not _was_set_back(now, latest):
        pulse.checked, pulse.latest = real_time, max(now, latest)
        if not await _beat_is_due(house, now, pulse.beaten or now):
            return
    await _beat(house)


def _was_set_back(now: datetime, latest: datetime) -> bool:
    return now < latest - _LEAST_SET_BACK


async def _beat_is_due(house: House, now: datetime, beaten: datetime) -> bool:
    if now - beaten < _SHORTEST_REST:
        return False
    # A beat follows every write, so that the next start can tell if the clock was set back.
    if house.written_at and house.written_at > beaten:
        return True
    return now - beaten >= await house.read(_rest)


def _rest(tx: Transaction) -> timedelta:
    timed = select(games.c.wake_at).where(games.c.wake_at.is_not(None), games.c.mode == "online")
    earliest: datetime | None = tx.db.scalar(timed.order_by(games.c.wake_at).limit(1))
    if earliest is None:
        return _LONGEST_REST
    return min(_LONGEST_REST, (earliest - tx.now) / _BEATS_UNTIL_A_DEADLINE)


async def _beat(house: House) -> None:
    pulse = house.parts[Pulse]
    async with pulse.lock:
        try:
            pulse.beaten, pulse.checked = await house.move(_put_right_and_record)
        except Refusal:
            pulse.failed = True
            raise
        pulse.latest, pulse.failed = pulse.beaten, False


def _put_right_and_record(tx: Transaction) -> tuple[datetime, float]:
    """One transaction, so that no other process sees the heartbeat without what it vouches for."""
    pulse = tx.parts[Pulse]
    beaten, real_time = pulse.beaten, pulse.real_time()
    latest = pulse.latest or heartbeats.latest(tx)
    if latest and _was_set_back(tx.now, latest):
        tx.after_commit.append(partial(_log.info, "the clock was set back by %s", latest - tx.now))
        moved = set_back.follow(tx, latest - tx.now)
        beaten = beaten and moved(beaten)
    if beaten is None:
        if pulse.role != "terminal":
            outages.forgive_server(tx, heartbeats.latest(tx, pulse.role, "public"))
        heartbeats.forget_old(tx, pulse.role)
    if pulse.interrupted(real_time):
        long = pulse.failed or pulse.gap(real_time) > _LONG_OUTAGE_SECONDS
        outages.forgive(tx, beaten or tx.now, grace=long)
    # Going through many games takes a while, which must not count as the next outage.
    real_time = pulse.real_time()
    heartbeats.record(tx, pulse.process, pulse.role, pulse.account_id)
    return tx.now, real_time
