"""The RLogin server, by which boards send their callers to the house."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from tidehall.errors import Refusal
from tidehall.house.accounts.credentials import Credential
from tidehall.house.boards import rlogin
from tidehall.house.boards.rlogin import Arrival, BadHandshake, Handshake
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.terminal import MAX_INPUT, Terminal
from tidehall.term.entrance import Entrance
from tidehall.term.transports import pacing, rlogin_protocol
from tidehall.term.transports.connections import Connections
from tidehall.term.transports.rlogin_protocol import ACCEPTED, RloginFilter
from tidehall.term.transports.rlogin_waiting import WaitingLines
from tidehall.term.transports.socket_line import SocketLine

HANDSHAKE_SECONDS = 5
# A board clears the screen as soon as the line closes.
READING_SECONDS = 5


@asynccontextmanager
async def running(connections: Connections, listener: socket.socket) -> AsyncIterator[None]:
    waiting = WaitingLines(connections.house)
    server = await pacing.serve(listener, partial(_Caller, connections, waiting))
    try:
        yield
    finally:
        server.close()
        waiting.close_all()


class _Caller(SocketLine):
    def __init__(self, connections: Connections, waiting: WaitingLines) -> None:
        self._connections, self._waiting = connections, waiting
        self._received = b""
        """Until there is a terminal: the handshake so far, and then the keys that follow it."""
        self._answering: asyncio.Task[None] | None = None
        self._address: str | None = None
        self._terminal: Terminal | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._waiting.add(self)
        self._deadline = asyncio.get_running_loop().call_later(
            HANDSHAKE_SECONDS, self._waiting.drop, self, "its handshake took too long"
        )

    def data_received(self, data: bytes) -> None:
        if self._terminal:
            self._terminal.feed(data, self._filter.feed)
            return
        # One byte too many makes the terminal ignore the lot, as it does with any long paste.
        self._received = (self._received + data)[: MAX_INPUT + 1]
        if self._answering:
            return
        try:
            if whole := rlogin_protocol.split_handshake(self._received):
                handshake, self._received = whole
                self._deadline.cancel()
                self._answering = asyncio.create_task(self._answer(handshake))
        except BadHandshake as bad:
            self._waiting.drop(self, str(bad))

    def connection_lost(self, error: Exception | None) -> None:
        self._deadline.cancel()
        # A monitor that only checks the port sends nothing, and is not worth a line in the log.
        if self._waiting.remove(self) and self._received and not self._answering:
            self._waiting.log(self, "it hung up within the handshake")
        if self._answering:
            self._answering.cancel()
        if self._address is not None:
            self._connections.release(self._address)
        if self._terminal:
            self._terminal.hang_up(at_once=False)

    async def _answer(self, handshake: Handshake) -> None:
        try:
            arrival = (await self._waiting.register()).arrival(handshake, self.host)
        except BadHandshake as bad:
            return self._waiting.drop(self, str(bad))
        except Refusal:
            return self._waiting.drop(self, "the database cannot be read")
        self._address = self._connections.admit_board(arrival.address)
        if self._address is None:
            return self._say_busy(handshake, arrival)
        self._waiting.remove(self)
        try:
            outcome: Credential | Exception = await self._connections.house.write(
                rlogin.let_in, arrival
            )
        except Exception as error:
            outcome = error
        return self._begin(handshake, arrival, outcome)

    def _begin(
        self, handshake: Handshake, arrival: Arrival, outcome: Credential | Exception
    ) -> None:
        async def identify(call: Call) -> Credential:
            # The visit puts it into words, and gives the caller time to read them.
            if isinstance(outcome, Exception):
                raise outcome
            return outcome

        self._terminal = terminal = self._accept(handshake)
        self._filter = RloginFilter(terminal.resize)
        entrance = Entrance(arrival.board.name, rlogin_protocol.game_of(handshake.terminal))
        self._connections.connect(terminal, arrival.address, identify, self.close, entrance)
        typed_ahead, self._received = self._received, b""
        self.data_received(typed_ahead)

    def _say_busy(self, handshake: Handshake, arrival: Arrival) -> None:
        """The line stays among those that wait, whose number is limited."""
        self._waiting.log(self, f"no line is free for {arrival.board.name}")
        self._accept(handshake).write(_("All lines are busy. Please call again later.") + "\r\n")
        self._deadline = asyncio.get_running_loop().call_later(READING_SECONDS, self.close)

    def _accept(self, handshake: Handshake) -> Terminal:
        self.send(ACCEPTED)
        display = rlogin_protocol.display_of(handshake.terminal)
        loses_umlauts = handshake.from_enigma and display.charset != "utf-8"
        return Terminal(self.send, display, behind_board=True, loses_umlauts=loses_umlauts)
