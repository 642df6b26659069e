"""Emptying the outbox."""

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
from tidehall.house.notices.letters import Undeliverable, letter
from tidehall.house.notices.mail import Mail
from tidehall.house.notices.push import Push
from tidehall.i18n.catalogues import Catalogues

_log = logging.getLogger(__name__)

_ROUND_SECONDS = 1
_STOPPING_SECONDS = 3


@dataclass
class Courier:
    house: House
    catalogues: Catalogues
    push: Push
    mail: Mail | None
    _round: asyncio.Lock = field(default_factory=asyncio.Lock)

    @asynccontextmanager
    async def delivering(self) -> AsyncIterator[None]:
        """Stopping waits a little for the letters in hand, which have already left the outbox."""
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
        """Serve a few channels. Returns whether there were any."""
        async with self._round:
            kinds = ["push", "mail"] if self.mail else ["push"]
            due = await self.house.read(outbox.due_channels, kinds)
            await asyncio.gather(*map(self._serve, due))
            return bool(due)

    async def _serve(self, channel_id: int) -> None:
        parcel = await self.house.write(outbox.take, channel_id)
        if parcel is None:
            return
        catalogue = self.catalogues.best([parcel.language])
        written = letter(parcel, catalogue, self.house.settings.timezone)
        carrier = self.mail if self.mail and parcel.kind == "mail" else self.push
        try:
            await _in_the_background(partial(carrier.send, parcel, written))
        except Undeliverable as failure:
            _log.warning("a notice by %s was not delivered: %s", parcel.kind, failure)
            await self.house.write(outbox.drop_channel if failure.gone else outbox.put_back, parcel)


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
