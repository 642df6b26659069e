"""Who is still at their screen: they have a connection open, or made a request just now.

Each process knows its own visitors. For pairing, which must soon notice that someone has left, it
stores that every few seconds, but only for those who wait for a live game. `visits.py` stores
everyone, far less often, for the list of who is here.
"""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from threading import Lock

from cachetools import LRUCache
from sqlalchemy import Select, delete, insert, or_, select

from tidehall.errors import Refusal
from tidehall.house.house import House
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, presence, seats

AFTER_A_REQUEST = timedelta(seconds=30)
# A browser lets a tab that has long been hidden make its requests only once a minute.
LISTED_FOR = timedelta(seconds=90)

_STORED_EVERY = timedelta(seconds=5)
_REMEMBERED = 100_000


@dataclass(frozen=True)
class Stored:
    """What a process last wrote to the table of visits."""

    accounts: frozenset[AccountId] = frozenset()
    renewed_at: datetime | None = None


class Visitors:
    """The accounts that have been to this process. Any thread may use it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._connections = Counter[AccountId]()
        self._requests: LRUCache[AccountId, datetime] = LRUCache(_REMEMBERED)
        self._last_seen: dict[AccountId, datetime] = {}
        self.stored = Stored()

    def note_stored(self, stored: Stored) -> None:
        self.stored = stored

    def note_request(self, account_id: AccountId, at: datetime) -> None:
        with self._lock:
            self._requests[account_id] = self._last_seen[account_id] = at

    @contextmanager
    def connected(self, account_id: AccountId | None) -> Iterator[None]:
        """For as long as a stream or a call lasts."""
        opened = Counter([] if account_id is None else [account_id])
        with self._lock:
            self._connections.update(opened)
        try:
            yield
        finally:
            with self._lock:
                self._connections.subtract(opened)
                if account_id is not None and not self._connections[account_id]:
                    del self._connections[account_id]

    def lately_seen(self, now: datetime) -> frozenset[AccountId]:
        """Those who are connected, and those who were, or made a request, within `LISTED_FOR`."""
        # A time too far ahead was noted before the clock was set back.
        earliest, latest = now - LISTED_FOR, now + LISTED_FOR
        with self._lock:
            recent = {each: at for each, at in self._last_seen.items() if earliest < at < latest}
            self._last_seen = recent | dict.fromkeys(self._connections, now)
            return frozenset(self._last_seen)

    def here_until(self, account_id: AccountId, now: datetime) -> datetime | None:
        with self._lock:
            asked, connected = self._requests.get(account_id), account_id in self._connections
        until = [asked + AFTER_A_REQUEST] if asked and asked <= now else []
        # Long enough to last until it is stored again, even if that is late.
        until += [now + 3 * _STORED_EVERY] if connected else []
        return max((each for each in until if each > now), default=None)


def games_with_someone_there(tx: Transaction) -> Select[int]:
    """The numbers of the unfinished games in which someone sits who is stored as present."""
    return select(seats.c.game_number).where(seats.c.account_id.in_(_there(tx)), seats.c.active)


def gone(tx: Transaction, waiting: set[AccountId]) -> set[AccountId]:
    """Those of some waiting accounts who are no longer there."""
    store(tx)
    return waiting.difference(tx.db.scalars(_there(tx).where(presence.c.account_id.in_(waiting))))


def store(tx: Transaction) -> None:
    """Tell the other processes who is waiting here."""
    if later := _not_yet_stored(tx):
        stale = or_(presence.c.until < tx.now, presence.c.account_id.in_(later))
        tx.db.execute(delete(presence).where(stale))
        rows = [{"account_id": each, "until": until} for each, until in later.items()]
        tx.db.execute(insert(presence), rows)


async def keep_storing(house: House) -> None:
    while True:
        await asyncio.sleep(_STORED_EVERY.total_seconds())
        # The sweeper logs it if the database is unavailable.
        with suppress(Refusal):
            if await house.read(_not_yet_stored):
                await house.write(store)


def _there(tx: Transaction) -> Select[int]:
    lasting = presence.c.until.between(tx.now, tx.now + AFTER_A_REQUEST)
    return select(presence.c.account_id).where(lasting)


def _not_yet_stored(tx: Transaction) -> dict[AccountId, datetime]:
    # Every waiting game has a time to wake, and its index spares reading the finished ones.
    unfinished = games.c.wake_at > datetime.fromtimestamp(0, tx.now.tzinfo)
    # So has a game by appointment, once someone is ready for it.
    appointed = games.c.timing["gathering", "by_appointment"].as_boolean()
    not_begun = (games.c.status == "waiting") | (games.c.event.is_not(None) & appointed)
    waiting = select(games.c.number).where(unfinished, not_begun).filter_by(pace="live")
    seated = select(seats.c.account_id, presence.c.until).where(seats.c.game_number.in_(waiting))
    rows = tx.db.execute(seated.outerjoin(presence, presence.c.account_id == seats.c.account_id))
    visitors, later = tx.parts[Visitors], {}
    for account_id, stored in rows:
        until = visitors.here_until(account_id, tx.now)
        # A time too far ahead was stored before the clock was set back.
        if until and not (stored and until <= stored <= tx.now + AFTER_A_REQUEST):
            later[account_id] = until
    return later
