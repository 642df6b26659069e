"""How a front end runs the house's operations: as a read, a write or a move."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from random import Random
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from tidehall.house.parts import Parts
from tidehall.house.rate_limits import Rate, RateLimits
from tidehall.house.settings import Settings
from tidehall.house.transaction import Transaction
from tidehall.store.database import Store

_P = ParamSpec("_P")
_T = TypeVar("_T")
_MICROSECOND = timedelta(microseconds=1)


class House:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        parts: Parts,
        clock: Callable[[], datetime],
        chance: Random,
    ) -> None:
        self.store = store
        self.settings = settings
        self.parts = parts
        self.chance = chance
        self.rate_limits = RateLimits(self.now, enabled=settings.rate_limits)
        self.metrics = Counter[str]()
        """Counts of what this process has committed."""
        self.written_at: datetime | None = None
        """The time of this process's last committed write."""
        self._clock = clock

    def now(self) -> datetime:
        """The time, cut to the millisecond that the store keeps."""
        now = self._clock()
        return now - _MICROSECOND * (now.microsecond % 1000)

    async def read(
        self, work: Callable[Concatenate[Transaction, _P], _T], /, *args: _P.args, **kw: _P.kwargs
    ) -> _T:
        """Run `work` in a thread, on one consistent snapshot."""
        spend = self.rate_limits.spend
        return await asyncio.to_thread(
            self.store.read, lambda db: work(self._transaction(db, spend), *args, **kw)
        )

    async def write(
        self, work: Callable[Concatenate[Transaction, _P], _T], /, *args: _P.args, **kw: _P.kwargs
    ) -> _T:
        """Returns, and tells watchers, only once the work is safely on disk.

        No other process writes meanwhile, so what the work has read stays true.
        """
        return await self._write(lambda tx: work(tx, *args, **kw), exclusive=True)

    async def write_step(
        self, work: Callable[Concatenate[Transaction, _P], _T], /, *args: _P.args, **kw: _P.kwargs
    ) -> _T:
        """One of a long job's many writes, followed by a rest that is as long as it took."""
        began = time.perf_counter()
        result = await self.write(work, *args, **kw)
        # Another process gets SQLite's lock only if it is free at a moment when that one tries.
        await asyncio.sleep(time.perf_counter() - began)
        return result

    async def move(
        self, work: Callable[Concatenate[Transaction, _P], _T], /, *args: _P.args, **kw: _P.kwargs
    ) -> _T:
        """A write that other servers' moves need not wait for, since it locks its one game."""
        return await self._write(lambda tx: work(tx, *args, **kw), exclusive=False)

    async def _write(self, work: Callable[[Transaction], _T], *, exclusive: bool) -> _T:
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[_T] = loop.create_future()
        # The writer may roll a job back and run it again, which must not count twice.
        spend = self.rate_limits.spending_once()

        def job(db: Connection) -> tuple[_T, Transaction]:
            transaction = self._transaction(db, spend)
            return work(transaction), transaction

        def finish(done: Future[tuple[_T, Transaction]]) -> None:
            if done.cancelled():
                return
            error = done.exception()
            if not error:
                # Watchers hear of the change even if the caller has hung up, and hear first.
                result, transaction = done.result()
                for callback in transaction.after_commit:
                    callback()
                self.metrics.update(transaction.metrics)
                self.written_at = transaction.now
            if not outcome.cancelled():
                outcome.set_exception(error) if error else outcome.set_result(result)

        future = self.store.write(job, exclusive=exclusive)
        future.add_done_callback(partial(call_from_thread, loop, finish))
        try:
            return await outcome
        finally:
            future.cancel()

    def _transaction(self, db: Connection, spend: Callable[[Rate, object], None]) -> Transaction:
        return Transaction(
            db, self.now(), self.chance, self.settings, self.store.backend, self.parts, spend
        )


def call_from_thread(
    loop: asyncio.AbstractEventLoop, function: Callable[..., None], *args: Any
) -> None:
    # The loop is closed if the process has stopped meanwhile.
    with suppress(RuntimeError):
        loop.call_soon_threadsafe(function, *args)
