"""The telnet server."""

import asyncio
import socket
from functools import partial

from tidehall.i18n.messages import _
from tidehall.term.display.displays import Display
from tidehall.term.display.terminal import Terminal
from tidehall.term.screens import sign_in
from tidehall.term.transports import pacing
from tidehall.term.transports.connections import Connections
from tidehall.term.transports.socket_line import SocketLine
from tidehall.term.transports.telnet_protocol import GREETING, TelnetFilter

# How long a client gets to name its terminal, before it is taken for one without ANSI.
_NEGOTIATION_SECONDS = 1


async def start(connections: Connections, listener: socket.socket) -> asyncio.Server:
    return await pacing.serve(listener, partial(_Caller, connections))


class _Caller(SocketLine):
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._terminal = Terminal(self.send, Display.guessed(""))
        self._filter = TelnetFilter(self.send, self._begin, self._terminal.resize)
        self._address: str | None = None
        self._waiting: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._address = self._connections.admit(self.host)
        if self._address is None:
            self._terminal.write(_("All lines are busy. Please call again later.") + "\r\n")
            return transport.close()
        self.send(GREETING)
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
        self._connections.connect(self._terminal, self._address, identify, self.close)
