"""When the nightly backup is made, and what the owners are told of it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from threading import Event
from zoneinfo import ZoneInfo

from tidehall.errors import Refusal
from tidehall.house.house import House
from tidehall.store.backup_process import StoppedError
from tidehall.store.nightly import Backup, NightlyFiles

_log = logging.getLogger(__name__)

# Most people sleep, and nearly everywhere a change to or from summer time is over.
_QUIET_HOUR = 4
_LOOK_SECONDS = 60
_RETRY_AFTER = timedelta(minutes=30)


@dataclass(frozen=True)
class Status:
    nightly: bool
    last: Backup | None
    kept: int
    failure: Refusal | None
    next_at: datetime | None


class NightlyBackups:
    def __init__(self, house: House, *, on: bool) -> None:
        self._house = house
        self._on = on
        self._zone = ZoneInfo(house.settings.timezone)
        self._files = NightlyFiles(house.store.place)
        self._stop = Event()
        self._failure: Refusal | None = None
        self._failed_at = house.now()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._keep_making())
        try:
            yield
        finally:
            # The event loop waits for its threads as it closes, so the draft is gone by then.
            self._stop.set()
            task.cancel()

    async def make_if_due(self) -> None:
        now = self._house.now()
        next_at = (await self.status()).next_at
        if next_at is None or next_at > self._house.now():
            return
        try:
            await asyncio.to_thread(self._files.make, self._night_of(now), now, self._stop)
            self._failure = None
        except StoppedError:
            pass
        except Refusal as refusal:
            _log.error("the nightly backup failed, and is tried again in half an hour: %s", refusal)
            self._failure, self._failed_at = refusal, self._house.now()

    async def status(self) -> Status:
        kept, by_hand = await asyncio.to_thread(lambda: (self._files.kept(), self._files.by_hand()))
        now = self._house.now()
        night = self._night_of(now)
        if night in kept:
            # Another server may have succeeded where this one failed.
            self._failure = None
            next_at = self._start_of(night + timedelta(days=1))
        elif self._failure and self._failed_at <= now:
            next_at = max(now, self._failed_at + _RETRY_AFTER)
        else:
            next_at = now
        made = [*kept.values(), *([by_hand] if by_hand else [])]
        last = max(made, key=lambda backup: (backup.at <= now, backup.at), default=None)
        return Status(self._on, last, len(kept), self._failure, next_at if self._on else None)

    async def _keep_making(self) -> None:
        while self._on:
            # Waiting first lets a starting server, or one that keeps crashing, do without it.
            await asyncio.sleep(_LOOK_SECONDS)
            try:
                await self.make_if_due()
            except Exception:
                _log.exception("the nightly backup failed")

    def _night_of(self, moment: datetime) -> date:
        """The date of the latest quiet hour."""
        return (moment.astimezone(self._zone) - timedelta(hours=_QUIET_HOUR)).date()

    def _start_of(self, night: date) -> datetime:
        return datetime.combine(night, time(_QUIET_HOUR), self._zone).astimezone(UTC)
