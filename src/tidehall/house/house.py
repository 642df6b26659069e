"""The house as its front ends meet it: read, write, and hear of changes."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random, SystemRandom
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from tidehall.house.games.cache import Recent
from tidehall.house.live.topics import Changes
from tidehall.house.rate_limits import Rates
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
        self.tally = Counter[str]()
        """What this process has committed, for its metrics."""
        self._clock = clock
        self._recent = Recent()
        self._signature = secrets.token_hex(8)

    def now(self) -> datetime:
        """The time, cut to the millisecond that the store keeps."""
        now = self._clock()
        return now - _MICROSECOND * (now.microsecond % 1000)

    async def read(
        self, work: Callable[Concatenate[Transaction, _P], _T], /, *args: _P.args, **kw: _P.kwargs
    ) -> _T:
        return await asyncio.to_thread(
            self.store.read, lambda db: work(self._transaction(db), *args, **kw)
        )

    async def write(
        self, work: Callable[Concatenate[Transaction, _P], _T], /, *args: _P.args, **kw: _P.kwargs
    ) -> _T:
        """Returns, and tells watchers, only once the work is safely on disk.

        No other process writes meanwhile, so what the work has read stays true.
        """
        return await self._write(lambda tx: work(tx, *args, **kw), alone=True)

    async def move(
        self, work: Callable[Concatenate[Transaction, _P], _T], /, *args: _P.args, **kw: _P.kwargs
    ) -> _T:
        """A write that other servers' moves need not wait for, since it locks its one game."""
        return await self._write(lambda tx: work(tx, *args, **kw), alone=False)

    @contextmanager
    def hearing_other_processes(self) -> Iterator[None]:
        loop = asyncio.get_running_loop()

        def hear(news: str) -> None:
            signature, game_id, revision, *accounts = news.split()
            if signature != self._signature:
                _call(loop, self.changes.hint, game_id, int(revision), list(map(int, accounts)))

        with self.store.backend.listening(hear):
            yield

    async def _write(self, work: Callable[[Transaction], _T], *, alone: bool) -> _T:
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[_T] = loop.create_future()

        def job(db: Connection) -> tuple[_T, Transaction]:
            transaction = self._transaction(db)
            result = work(transaction)
            for each in transaction.changed:
                news = (self._signature, each.id, each.revision, *each.account_ids)
                self.store.backend.announce(db, " ".join(map(str, news)))
            return result, transaction

        def finish(done: Future[tuple[_T, Transaction]]) -> None:
            if done.cancelled():
                return
            error = done.exception()
            if not error:
                # Watchers hear of the change even if the caller has hung up, and hear first.
                result, transaction = done.result()
                self._recent.keep(transaction.changed)
                self.tally.update(transaction.events)
                self.changes.publish(transaction.changed)
            if not outcome.cancelled():
                outcome.set_exception(error) if error else outcome.set_result(result)

        future = self.store.write(job, alone=alone, loop=loop)
        future.add_done_callback(partial(_call, loop, finish))
        try:
            return await outcome
        finally:
            future.cancel()

    def _transaction(self, db: Connection) -> Transaction:
        return Transaction(
            db, self.now(), self.chance, self.settings, self.store.backend, self._recent
        )


def _call(loop: asyncio.AbstractEventLoop, function: Callable[..., None], *args: Any) -> None:
    # The loop is closed if the process has stopped meanwhile.
    with suppress(RuntimeError):
        loop.call_soon_threadsafe(function, *args)
