"""The house as its front ends meet it: read, write, and hear of changes."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import UTC, datetime
from random import Random, SystemRandom
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from tidehall.house.changes import Changes
from tidehall.house.rates import Rates
from tidehall.house.settings import Settings
from tidehall.house.sitting import Sitting
from tidehall.house.transaction import Transaction
from tidehall.store.database import Store

_P = ParamSpec("_P")
_T = TypeVar("_T")


class House:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        *,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        chance: Random | None = None,
    ) -> None:
        self.store = store
        self.settings = settings
        self.chance = chance or SystemRandom()
        self.changes = Changes()
        self.rates = Rates(self.now, enabled=settings.rate_limits)
        self.bot_turns: dict[str, asyncio.Task[None]] = {}
        """The games in which a bot of this process is thinking."""
        self._clock = clock

    def now(self) -> datetime:
        """The time, cut to the millisecond that the store keeps."""
        now = self._clock()
        return now.replace(microsecond=now.microsecond // 1000 * 1000)

    async def read(
        self, work: Callable[Concatenate[Transaction, _P], _T], /, *args: _P.args, **kw: _P.kwargs
    ) -> _T:
        return await asyncio.to_thread(
            self.store.read, lambda db: work(self._transaction(db), *args, **kw)
        )

    async def write(
        self, work: Callable[Concatenate[Transaction, _P], _T], /, *args: _P.args, **kw: _P.kwargs
    ) -> _T:
        """Returns, and tells watchers, only once the work is safely on disk."""
        loop = asyncio.get_running_loop()

        def job(db: Connection) -> tuple[_T, list[Sitting]]:
            transaction = self._transaction(db)
            return work(transaction, *args, **kw), transaction.changed

        def publish(done: Future[tuple[_T, list[Sitting]]]) -> None:
            if not done.cancelled() and not done.exception():
                # The loop is closed if the process stopped while this was being committed.
                with suppress(RuntimeError):
                    loop.call_soon_threadsafe(self.changes.publish, done.result()[1])

        future = self.store.write(job)
        # A callback, so that watchers hear of the change even if the caller has hung up.
        future.add_done_callback(publish)
        result, _ = await asyncio.wrap_future(future)
        return result

    def _transaction(self, db: Connection) -> Transaction:
        return Transaction(db, self.now(), self.chance, self.settings)
