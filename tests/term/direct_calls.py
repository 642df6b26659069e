"""Calls to a `DirectHouse`, with no socket. The test says how the packets fall, and when."""

import asyncio
from contextlib import contextmanager

from tests.term.emulator import Emulator
from tidehall.term.call import Call
from tidehall.term.display.displays import Display
from tidehall.term.display.terminal import Terminal
from tidehall.term.visit import visit


def _counted(wait):
    async def counted(terminal, *arguments):
        terminal.waiting += 1
        try:
            return await wait(terminal, *arguments)
        finally:
            terminal.waiting -= 1

    return counted


class _WatchedTerminal(Terminal):
    """Knows whether the call is waiting for a key."""

    waiting = 0
    key, next_key, linger = map(_counted, (Terminal.key, Terminal.next_key, Terminal.linger))


class DirectCaller(Emulator):
    def __init__(self, house, identify, display, limits=None, **of_terminal):
        super().__init__(None, display.charset, rows=200 if display.line_by_line else 24)
        self._house, self._seconds, self._sent = house, 0, asyncio.Queue()
        self.terminal = _WatchedTerminal(
            self._sent.put_nowait, display, lambda: self._seconds, **of_terminal
        )
        self.visit = house.run(self._begin(identify, limits))

    async def _begin(self, identify, limits):
        call = Call(self._house.core, self.terminal, limits=limits)
        task = asyncio.create_task(visit(call, identify))
        task.add_done_callback(lambda _task: self._sent.put_nowait(b""))
        return task

    def type(self, keys, after=3):
        """One packet, which comes `after` so many seconds. Returns once its keys are read.

        The screen answers them before any more time passes, however slow this machine is.
        """

        async def feed():
            self.terminal.feed(keys if isinstance(keys, bytes) else keys.encode())
            while not (self._wants_a_key() or self.visit.done()):
                await self._house.core.read(lambda tx: None)

        self._seconds += after
        self._house.run(feed())
        return self

    def _wants_a_key(self):
        terminal = self.terminal
        return not terminal.typed_ahead and terminal.waiting

    def read(self):
        try:
            return self.take_in(self._house.run(self._sent.get()))
        except TimeoutError:
            raise AssertionError(f"stuck at:\n{self.text}") from None


@contextmanager
def direct_call(house, identify, display=None, **options):
    caller = DirectCaller(house, identify, display or Display(), **options)
    try:
        yield caller
    finally:
        caller.terminal.hang_up()
        house.run(caller.visit)
