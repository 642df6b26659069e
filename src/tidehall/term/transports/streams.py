"""A terminal on standard I/O or an inherited socket, as the local terminal and a door have."""

import asyncio
import os
import select
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from queue import SimpleQueue
from threading import Semaphore, Thread
from typing import TypeVar

from tidehall.term.display.terminal import MAX_UNSENT, Terminal

_T = TypeVar("_T")

_READ_BYTES = 4096
_FINAL_WRITE_SECONDS = 1
_ENDING_SIGNALS = [
    getattr(signal, name) for name in ("SIGHUP", "SIGTERM", "SIGINT") if hasattr(signal, name)
]


class ByteStream:
    """Reads and writes on threads, which works for pipes, terminals and sockets on any system."""

    def __init__(self, connection: socket.socket | None = None) -> None:
        self._ends = (connection.fileno(),) * 2 if connection else (0, 1)
        self._read = connection.recv if connection else partial(os.read, 0)
        self._write = connection.send if connection else partial(os.write, 1)
        self._outgoing: SimpleQueue[bytes] = SimpleQueue()
        self._queued = self._sent = 0
        self._lost: Callable[[], None] = lambda: None

    def send(self, data: bytes) -> None:
        self._queued += len(data)
        if self._queued - self._sent > MAX_UNSENT:
            self._lost()
        else:
            self._outgoing.put(data)

    @contextmanager
    def attached(self, terminal: Terminal, feed: Callable[[bytes], None]) -> Iterator[None]:
        """End of input, a failing write and a signal to stop all hang the terminal up."""
        loop = asyncio.get_running_loop()

        def soon(action: Callable[[], None]) -> None:
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(action)

        # The next read waits until the loop has taken the last, so that no paste piles up here.
        taken = Semaphore(0)

        def take(data: bytes) -> None:
            taken.release()
            feed(data)

        def listen() -> None:
            with suppress(OSError):
                while data := self._retry_until_ready(
                    partial(self._read, _READ_BYTES), reading=True
                ):
                    soon(partial(take, data))
                    taken.acquire()
            soon(partial(terminal.hang_up, at_once=False))

        self._lost = partial(soon, terminal.hang_up)
        for number in _ENDING_SIGNALS:
            signal.signal(number, lambda *_: self._lost())
        Thread(target=listen, daemon=True).start()
        writer = Thread(target=self._keep_writing, daemon=True)
        writer.start()
        try:
            yield
        finally:
            self._outgoing.put(b"")
            writer.join(_FINAL_WRITE_SECONDS)

    def _keep_writing(self) -> None:
        try:
            while data := self._outgoing.get():
                while data:
                    count = self._retry_until_ready(partial(self._write, data), reading=False)
                    data, self._sent = data[count:], self._sent + count
        except OSError:
            self._lost()

    def _retry_until_ready(self, attempt: Callable[[], _T], *, reading: bool) -> _T:
        """A board may hand over a non-blocking line, and would notice if we changed that."""
        while True:
            try:
                return attempt()
            except BlockingIOError:
                incoming, outgoing = self._ends
                select.select([incoming] * reading, [outgoing] * (not reading), [])


@contextmanager
def raw_mode() -> Iterator[None]:
    """Keys as they are pressed and without echo, if standard input is a terminal."""
    if not os.isatty(0):
        yield
    elif sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, saved = ctypes.windll.kernel32, []
        # Input: escape sequences only. Output: processed, with escape sequences.
        for descriptor, wanted in ((0, 0x200), (1, 0x5)):
            handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.c_ulong()
            kernel.GetConsoleMode(handle, ctypes.byref(mode))
            kernel.SetConsoleMode(handle, wanted)
            saved.append((handle, mode))
        pages = kernel.GetConsoleCP(), kernel.GetConsoleOutputCP()
        kernel.SetConsoleCP(65001)
        kernel.SetConsoleOutputCP(65001)
        try:
            yield
        finally:
            for handle, mode in saved:
                kernel.SetConsoleMode(handle, mode)
            kernel.SetConsoleCP(pages[0])
            kernel.SetConsoleOutputCP(pages[1])
    else:
        import termios
        import tty

        before = termios.tcgetattr(0)
        tty.setraw(0, termios.TCSANOW)
        try:
            yield
        finally:
            # After a hang-up there is no terminal left to restore.
            with suppress(termios.error):
                termios.tcsetattr(0, termios.TCSANOW, before)
