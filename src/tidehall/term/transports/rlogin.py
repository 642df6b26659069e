"""The RLogin server, by which boards send their callers to the house."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

from tidehall.errors import Refusal
from tidehall.house.accounts.credentials import Credential
from tidehall.house.bbs import rlogin
from tidehall.house.bbs.rlogin import Arrival, BadHandshake, Handshake
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.displays import Display
from tidehall.term.display.terminal import MAX_INPUT, Terminal
from tidehall.term.entrance import Entrance
from tidehall.term.transports import pacing, rlogin_protocol
from tidehall.term.transports.connections import IDLE, Connections
from tidehall.term.transports.rlogin_protocol import ACCEPTED, RloginFilter
from tidehall.term.transports.rlogin_waiting import WaitingLines
from tidehall.term.transports.socket_line import SocketLine

_log = logging.getLogger(__name__)

HANDSHAKE_SECONDS = 5
# A board clears the screen as soon as the line closes.
READING_SECONDS = 5
_ANSWER_SECONDS = 1
# That module keeps our line open when its caller hangs up, and they would seem to be here.
_IDLE_BEHIND_GOLDMINE = timedelta(minutes=10)
# So a terminal that has answered once is asked again and again, and must go on answering.
ASKING_SECONDS, MOST_UNANSWERED = 10, 3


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
        self._more_received = asyncio.Event()
        self._answering: asyncio.Task[None] | None = None
        self._address: str | None = None
        self._terminal: Terminal | None = None
        self._unanswered = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._waiting.add(self)
        self._deadline = asyncio.get_running_loop().call_later(
            HANDSHAKE_SECONDS, self._waiting.drop, self, "its handshake took too long"
        )

    def data_received(self, data: bytes) -> None:
        self._unanswered = 0
        if self._terminal:
            self._terminal.feed(data, self._filter.feed)
            return
        # One byte too many makes the terminal ignore the lot, as it does with any long paste.
        self._received = (self._received + data)[: MAX_INPUT + 1]
        if self._answering:
            self._more_received.set()
            return
        try:
            if whole := rlogin_protocol.split_handshake(self._received):
                handshake, self._received = whole
                self._deadline.cancel()
                self._answering = asyncio.create_task(self._answer(handshake))
                self._answering.add_done_callback(self._close_after_error)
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

    def _close_after_error(self, answering: asyncio.Task[None]) -> None:
        if not answering.cancelled() and (error := answering.exception()):
            _log.error("an RLogin call could not be answered", exc_info=error)
            self.close()

    async def _answer(self, handshake: Handshake) -> None:
        game = rlogin_protocol.game_of(handshake.wishes)
        try:
            register = await self._waiting.register()
            arrival = register.arrival(handshake, self.host, names_a_game=bool(game))
        except BadHandshake as bad:
            return self._refuse(handshake, str(bad))
        except Refusal:
            return self._refuse(handshake, "the database cannot be read")
        self._address = self._connections.admit_board(arrival.address)
        if self._address is None:
            self._waiting.log(self, f"no line is free for {arrival.board.name}")
            return self._part_with(_("All lines are busy. Please call again later."))
        self._waiting.remove(self)
        identify = await self._let_in(arrival)
        self.send(ACCEPTED)
        display = await self._display(handshake)
        lossy = handshake.from_enigma and display.charset != "utf-8"
        self._terminal = terminal = Terminal(
            self.send, display, behind_board=True, loses_umlauts=lossy
        )
        self._filter = RloginFilter(terminal.resize)
        entrance = Entrance(arrival.board.name, game)
        idle = _IDLE_BEHIND_GOLDMINE if handshake.from_goldmine else IDLE
        self._connections.connect(terminal, arrival.address, identify, self.close, entrance, idle)
        typed_ahead, self._received = self._received, b""
        return self.data_received(typed_ahead)

    async def _let_in(self, arrival: Arrival) -> Callable[[Call], Awaitable[Credential]]:
        """A failure is kept for the visit, which puts it into words and leaves time to read."""
        outcome: Credential | Exception
        try:
            outcome = await self._connections.house.write(rlogin.let_in, arrival)
        except Exception as error:
            outcome = error

        async def identify(call: Call) -> Credential:
            if isinstance(outcome, Exception):
                raise outcome
            return outcome

        return identify

    async def _display(self, handshake: Handshake) -> Display:
        """Behind goldmine, which neither converts nor names the terminal, that is asked."""
        display = rlogin_protocol.display_of(handshake)
        if not handshake.from_goldmine or rlogin_protocol.names_charset(handshake.wishes):
            return display
        self.send(rlogin_protocol.CHARSET_QUESTION)
        with suppress(TimeoutError):
            async with asyncio.timeout(_ANSWER_SECONDS):
                while not (answer := rlogin_protocol.split_charset_answer(self._received)):
                    self._more_received.clear()
                    await self._more_received.wait()
            charset, self._received = answer
            self._ask_later()
            return replace(display, charset=charset)
        return display

    def _ask_later(self) -> None:
        self._deadline = asyncio.get_running_loop().call_later(ASKING_SECONDS, self._ask_if_there)

    def _ask_if_there(self) -> None:
        if self._unanswered >= MOST_UNANSWERED:
            self.close()
            return
        self._unanswered += 1
        self.send(rlogin_protocol.CURSOR_QUESTION)
        self._ask_later()

    def _refuse(self, handshake: Handshake, reason: str) -> None:
        # If the line closes in silence, this module leaves its caller stuck at "Connecting".
        # It shows a sentence only after the byte that accepts a call.
        if handshake.from_goldmine:
            self._waiting.log(self, reason)
            self._part_with(_("This BBS is not let in. Please tell your sysop."))
        else:
            self._waiting.drop(self, reason)

    def _part_with(self, sentence: str) -> None:
        """The line stays among those that wait, whose number is limited."""
        self.send(ACCEPTED)
        terminal = Terminal(self.send, Display.guessed("dumb"))
        terminal.write(f"\r\n{terminal.plain(sentence)}\r\n")
        self._deadline = asyncio.get_running_loop().call_later(READING_SECONDS, self.close)
