"""A line or two for a door's caller, outside a call. It needs no house, which may have failed."""

import os
import select
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from threading import Thread

from tidehall.errors import Refusal
from tidehall.i18n.messages import _
from tidehall.term.display import cells
from tidehall.term.display.canvas import WIDTH
from tidehall.term.display.cells import Charset
from tidehall.term.transports.streams import raw_mode

WAIT_SECONDS = 5


def show(
    lines: Sequence[str], handle: int | None, charset: Charset = "ascii", *, wait: bool
) -> None:
    """With `wait`, until a key comes or some seconds have passed."""
    said = [*lines, _("Press a key.")] if wait else lines
    text = "".join(cells.plain_lines(line, WIDTH, charset) for line in said)
    with inherited(handle) as connection, nullcontext() if connection else raw_mode():
        with suppress(OSError):
            data = text.encode(charset, "replace")
            connection.sendall(data) if connection else os.write(1, data)
        if wait:
            reader = Thread(target=_read_a_key, args=[connection], daemon=True)
            reader.start()
            reader.join(WAIT_SECONDS)


def _read_a_key(connection: socket.socket | None) -> None:
    """The rest of the Enter that opened the door is no key."""
    data = b"\n"
    while data in (b"\n", b"\0"):
        try:
            data = connection.recv(4096) if connection else os.read(0, 4096)
        except BlockingIOError:
            select.select([connection or 0], [], [])
        except OSError:
            return


@contextmanager
def inherited(handle: int | None) -> Iterator[socket.socket | None]:
    """The board owns the socket and goes on using it, so it stays open."""
    try:
        connection = None if handle is None else socket.socket(fileno=handle)
    except (OSError, OverflowError, ValueError):
        raise Refusal(
            "bad_dropfile",
            "the socket {handle} was not passed on to the door; try --stdio",
            handle=handle,
        ) from None
    try:
        yield connection
    finally:
        if connection:
            connection.detach()
