"""The telnet server."""

import asyncio
import socket
from functools import partial
from typing import cast

from tidehall.i18n.messages import _
from tidehall.term.display.terminal import MAX_UNSENT, Display, Terminal
from tidehall.term.screens import sign_in
from tidehall.term.transports import pacing
from tidehall.term.transports.connections import Connections
from tidehall.term.transports.telnet_protocol import GREETING, TelnetFilter

# How long a client gets to name its terminal, before it is taken for one without ANSI.
_NEGOTIATION_SECONDS = 1
_KERNEL_BYTES = 32 * 1024


async def start(connections: Connections, listener: socket.socket) -> asyncio.Server:
    return await pacing.serve(listener, partial(_Caller, connections))


class _Caller(asyncio.Protocol):
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._terminal = Terminal(self._send, Display.guessed(""))
        self._filter = TelnetFilter(self._send, self._begin, self._terminal.resize)
        self._address: str | None = None
        self._waiting: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._address = self._connections.admit((transport.get_extra_info("peername") or ("",))[0])
        if self._address is None:
            self._terminal.write(_("All lines are busy. Please call again later.") + "\r\n")
            return transport.close()
        # By default the kernel would buffer megabytes for a caller who stops reading.
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BYTES
        )
        self._send(GREETING)
        self._waiting = asyncio.get_running_loop().call_later(_NEGOTIATION_SECONDS, self._begin, "")
        return None

    def data_received(self, data: bytes) -> None:
        self._terminal.feed(data, self._filter.feed)

    def connection_lost(self, error: Exception | None) -> None:
        if self._waiting:
            self._waiting.cancel()
        if self._address is not None:
            self._connections.release(self._address)
        self._terminal.hang_up(at_once=False)

    def _begin(self, terminal_type: str) -> None:
        if self._waiting is None or self._address is None:
            return
        self._waiting.cancel()
        self._waiting = None
        self._terminal.use(Display.guessed(terminal_type))
        warning = _("Telnet is not encrypted: others on the way can read your password.")
        identify = partial(sign_in.identify, notes=[warning])
        self._connections.connect(self._terminal, self._address, identify, self._close)

    def _close(self) -> None:
        # Closing would wait for ever on a caller who has stopped reading.
        (
            self._transport.abort
            if self._transport.get_write_buffer_size()
            else self._transport.close
        )()

    def _send(self, data: bytes) -> None:
        if self._transport.get_write_buffer_size() > MAX_UNSENT:
            self._transport.abort()
        elif not self._transport.is_closing():
            self._transport.write(data)
