"""One HTTP connection: how much a client may send before it is routed, and how slowly."""

import asyncio
from http import HTTPStatus
from typing import Any

from starlette.requests import HTTPConnection
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tidehall.errors import Refusal
from tidehall.web import refusals
from tidehall.web.site import SCOPE_KEY, Site

MAX_URL_BYTES = 16 * 1024
MAX_HEAD_BYTES = 32 * 1024
"""Of a request's first line and its headers together."""
MAX_HEADERS = 200
MAX_FRAMING_BYTES = 256 * 1024
"""Of what a body in chunks holds besides its content: the chunks' sizes, and trailers."""
MAX_PIPELINED = 100
ARRIVAL_SECONDS = 30
"""For a request's head, and then for each `BODY_STEP_BYTES` of its body."""
BODY_STEP_BYTES = 16 * 1024
STALL_SECONDS = 30
_LINGER_SECONDS = 5


class Connection(HttpToolsProtocol):
    """uvicorn itself takes a request of any length, and waits for it for ever."""

    _stall_timer: asyncio.TimerHandle | None = None
    _arrival_timer: asyncio.TimerHandle | None = None
    _expecting = True
    """Whether the client owes the rest of a request."""
    _begun = False
    _in_body = False
    _refused = False
    _room = MAX_HEAD_BYTES
    """How many more bytes may come that are not a body's content."""
    _body_step = 0

    def __init__(self, site: Site, **for_uvicorn: Any) -> None:
        super().__init__(**for_uvicorn)
        self._site = site

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_waiting()

    def data_received(self, data: bytes) -> None:
        self._expecting = True
        # The parser gathers a header unseen until its end, so it gets only what there is room for.
        while data and not self._ended():
            piece, data = data[: self._room], data[self._room :]
            self._room -= len(piece)
            super().data_received(piece)
            if self._room <= 0:
                self._refuse(_too_many_chunks() if self._in_body else _head_too_large())
        if self._expecting and not (self._arrival_timer or self._ended()):
            self._start_waiting()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._expecting = self._begun = True

    def on_url(self, url: bytes) -> None:
        super().on_url(url)
        if len(self.url) > MAX_URL_BYTES:
            self._refuse(_url_too_long())

    def on_headers_complete(self) -> None:
        if len(self.headers) > MAX_HEADERS:
            self._refuse(_head_too_large())
        elif len(self.pipeline) >= MAX_PIPELINED:
            self._refused = True
            self.transport.abort()
        if not self._refused:
            super().on_headers_complete()
            self._in_body, self._room = True, MAX_FRAMING_BYTES
            self._stop_waiting()

    def on_body(self, body: bytes) -> None:
        if not self._refused:
            super().on_body(body)
            self._room += len(body)
            self._body_step += len(body)
            if self._body_step >= BODY_STEP_BYTES:
                self._stop_waiting()

    def on_message_complete(self) -> None:
        if not self._refused:
            super().on_message_complete()
            self._expecting = self._begun = self._in_body = False
            self._room = MAX_HEAD_BYTES
            self._stop_waiting()

    def pause_writing(self) -> None:
        """A client that has stopped reading is dropped. It holds up no other client."""
        super().pause_writing()
        self._stall_timer = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall_timer:
            self._stall_timer.cancel()

    def _ended(self) -> bool:
        return self._refused or self.transport.is_closing()

    def _start_waiting(self) -> None:
        self._arrival_timer = self.loop.call_later(ARRIVAL_SECONDS, self._waited_too_long)

    def _stop_waiting(self) -> None:
        if self._arrival_timer:
            self._arrival_timer.cancel()
        self._arrival_timer, self._body_step = None, 0

    def _waited_too_long(self) -> None:
        if self._answering_an_earlier_request():
            self._start_waiting()
        elif self._begun:
            self._refuse(Refusal("too_slow", "the request took too long to arrive"))
        else:
            # A browser opens connections in advance, and would take a reply for its next page's.
            self.transport.close()

    def _answering_an_earlier_request(self) -> bool:
        if self._in_body:
            return bool(self.pipeline)
        return self.cycle is not None and not self.cycle.response_complete

    def _refuse(self, refusal: Refusal) -> None:
        if self._ended():
            return
        self._refused = True
        self._stop_waiting()
        if self._answering_an_earlier_request() or (self._in_body and self.cycle.response_started):
            self.transport.abort()
            return
        if self._in_body:
            # The application still waits for the body, and must not answer as well.
            self.cycle.disconnected = True
            self.cycle.message_event.set()
        self.transport.write(self._reply(refusal))
        # Closing on a client that is still sending would reset the line before it read the reply.
        self.transport.write_eof()
        self._arrival_timer = self.loop.call_later(_LINGER_SECONDS, self.transport.abort)

    def _reply(self, refusal: Refusal) -> bytes:
        so_far = {"type": "http", "headers": self.headers or [], SCOPE_KEY: self._site}
        response = refusals.response(HTTPConnection(so_far), refusal)
        status = HTTPStatus(response.status_code)
        lines = [
            f"HTTP/1.1 {status.value} {status.phrase}".encode(),
            *(b"%b: %b" % header for header in response.raw_headers),
            b"connection: close",
        ]
        return b"\r\n".join([*lines, b"", response.body])


def _url_too_long() -> Refusal:
    return Refusal(
        "url_too_long", "an address may be {limit} KB at most", limit=MAX_URL_BYTES // 1024
    )


def _head_too_large() -> Refusal:
    return Refusal(
        "headers_too_large",
        "a request may have {count} headers and {limit} KB of them at most, cookies included",
        count=MAX_HEADERS,
        limit=MAX_HEAD_BYTES // 1024,
    )


def _too_many_chunks() -> Refusal:
    return Refusal("too_large", "the body comes in too many chunks, or with too long a trailer")
