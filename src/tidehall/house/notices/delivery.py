"""Delivering the notices that are due in the outbox."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from tidehall.errors import Refusal
from tidehall.house.house import House
from tidehall.house.notices import outbox
from tidehall.house.notices.failures import AddressRefused, Gone, HouseRefused, Undeliverable
from tidehall.house.notices.mail import Mail
from tidehall.house.notices.push import Push
from tidehall.house.notices.wording import wording_of
from tidehall.house.transaction import Transaction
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
    house_name: Callable[[Transaction], str]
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
        try:
            await self._send(batch)
        except Gone as failure:
            _log.warning("a push subscription has ended: %s", failure)
            await self.house.write(outbox.drop_channel, batch)
        except AddressRefused as failure:
            _log.warning("a notice was dropped: %s", failure)
            await self.house.write(outbox.set_failure, batch, "refused")
        except HouseRefused as failure:
            _log.error("a notice was dropped, through no fault of its address: %s", failure)
            await self.house.write(outbox.set_failure, batch, "unsent")
        except Undeliverable as failure:
            _log.warning("a notice by %s was not delivered: %s", batch.kind, failure)
            await self.house.write(outbox.put_back, batch)
        except Exception:
            _log.exception("a notice by %s could not be sent", batch.kind)
            await self.house.write(outbox.put_back, batch)
        else:
            if batch.failure:
                await self.house.write(outbox.set_failure, batch, None)

    async def _send(self, batch: outbox.NoticeBatch) -> None:
        catalogue = self.catalogues.best([batch.language])
        transport = self.mail if self.mail and batch.kind == "mail" else self.push
        name = await self.house.read(self.house_name)
        await transport.send(
            batch, wording_of(batch, catalogue, self.house.settings.timezone, name)
        )
