"""Waking the sweeper early for a deadline that falls before its next sweep."""

import asyncio
from contextlib import suppress
from datetime import datetime


class Alarm:
    """Used from the event loop only."""

    def __init__(self) -> None:
        self._next_sweep: datetime | None = None
        self._rung = asyncio.Event()

    def reset(self, next_sweep: datetime) -> None:
        self._next_sweep = next_sweep
        self._rung.clear()

    def note_deadline(self, at: datetime) -> None:
        if self._next_sweep is None or at <= self._next_sweep:
            self.ring()

    def ring(self) -> None:
        self._rung.set()

    async def wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._rung.wait()
