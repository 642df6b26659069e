"""Timers of a server's event loop that fire when the test says so.

`Clock` is the house's date and time. These are the short waits beside it: pings, time-outs, pauses.
"""

import asyncio
from collections.abc import Callable
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass
from functools import partial


@dataclass(eq=False)
class _Timer:
    due: float
    callback: Callable | None

    def cancel(self):
        self.callback = None

    def fire(self):
        if self.callback:
            self.callback()


class ManualTimers:
    def __init__(self, served):
        self._served = served
        self._now = 0
        self._pending = []

    def advance(self, seconds):
        """Fire the timers that come due. One that they start counts from the new time."""
        self._served.run(self._advance(seconds))

    async def _advance(self, seconds):
        self._now += seconds
        due = [timer for timer in self._pending if timer.due <= self._now]
        self._pending = [timer for timer in self._pending if timer.due > self._now]
        for timer in sorted(due, key=lambda timer: timer.due):
            timer.fire()

    def _call_later(self, delay, callback, *arguments, context=None):
        run = partial((context or copy_context()).run, callback, *arguments)
        self._pending.append(_Timer(self._now + delay, run))
        return self._pending[-1]

    async def _install(self):
        asyncio.get_running_loop().call_later = self._call_later

    async def _uninstall(self):
        loop = asyncio.get_running_loop()
        del loop.call_later
        for timer in self._pending:
            loop.call_later(timer.due - self._now, timer.fire)


@contextmanager
def manual_timers(served):
    """Takes over the timers that start from now on, and hands those left back at the end."""
    timers = ManualTimers(served)
    served.run(timers._install())
    try:
        yield timers
    finally:
        served.run(timers._uninstall())
