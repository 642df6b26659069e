"""Delivering the notices that are due in the outbox."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from threading import Thread

from tidehall.errors import Refusal
from tidehall.house.house import House
from tidehall.house.notices import outbox
from tidehall.house.notices.mail import Mail
from tidehall.house.notices.push import Push
from tidehall.house.notices.wording import Undeliverable, wording_of
from tidehall.i18n.catalogues import Catalogues

_log = logging.getLogger(__name__)

_ROUND_SECONDS = 1
_STOPPING_SECONDS = 3


@dataclass
class Delivery:
    house: House
    catalogues: Catalogues
    push: Push
    mail: Mail | None
    _round: asyncio.Lock = field(default_factory=asyncio.Lock)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Stopping waits a little for notices being sent, which have left the outbox."""
        stop = asyncio.Event()
        task = asyncio.create_task(self._keep_delivering(stop))
        try:
            yield
        finally:
            stop.set()
            with suppress(TimeoutError):
                await asyncio.wait_for(task, _STOPPING_SECONDS)

    async def _keep_delivering(self, stop: asyncio.Event) -> None:
        while not stop.is_set():
            try:
                if await self.deliver():
                    continue
            except Refusal as refusal:
                _log.warning("%s", refusal)
            except Exception:
                _log.exception("the outbox could not be read")
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), _ROUND_SECONDS)

    async def deliver(self) -> bool:
        """Deliver to a few channels that have notices due. Returns whether there were any."""
        async with self._round:
            kinds = ["push", "mail"] if self.mail else ["push"]
            due = await self.house.read(outbox.due_channels, kinds)
            await asyncio.gather(*map(self._deliver_to, due))
            return bool(due)

    async def _deliver_to(self, channel_id: int) -> None:
        batch = await self.house.write(outbox.take, channel_id)
        if batch is None:
            return
        catalogue = self.catalogues.best([batch.language])
        wording = wording_of(batch, catalogue, self.house.settings.timezone)
        transport = self.mail if self.mail and batch.kind == "mail" else self.push
        try:
            await _in_the_background(partial(transport.send, batch, wording))
        except Undeliverable as failure:
            _log.warning("a notice by %s was not delivered: %s", batch.kind, failure)
            await self.house.write(outbox.drop_channel if failure.gone else outbox.put_back, batch)


async def _in_the_background(work: Callable[[], object]) -> None:
    """In a thread that, unlike an executor's, does not keep the process from ending."""
    done: Future[object] = Future()

    def run() -> None:
        if done.set_running_or_notify_cancel():
            try:
                done.set_result(work())
            except Exception as error:
                done.set_exception(error)

    Thread(target=run, daemon=True).start()
    await asyncio.wrap_future(done)
