"""Server-sent events. FastAPI's own version needs several times the memory for each stream."""

import asyncio
from asyncio import FIRST_COMPLETED
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager, suppress
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Message, Receive, Scope, Send

from tidehall.errors import Refusal
from tidehall.house.ids import AccountId
from tidehall.house.live.presence import Visitors
from tidehall.web import addresses
from tidehall.web.site import site_of

MAX_STREAMS = 20_000
MAX_STREAMS_PER_ADDRESS = 200
_PING_SECONDS = 15

DESCRIBED: dict[int | str, dict[str, Any]] = {
    200: {"description": "A view in each event's data", "content": {"text/event-stream": {}}}
}


class EventStream(Response):
    media_type = "text/event-stream"

    def __init__(
        self, events: AsyncGenerator[bytes], viewer: AccountId | None, status_code: int = 200
    ) -> None:
        self.status_code = status_code
        self.background = None
        self._events, self._viewer = events, viewer
        self.init_headers({"X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        visitors = site_of(request).house.parts[Visitors]
        with _counting_stream(request), visitors.connected(self._viewer):
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            if scope["method"] == "HEAD":
                await send({"type": "http.response.body"})
                return
            relay = asyncio.create_task(self._relay(send))
            hung_up = asyncio.ensure_future(_until_disconnected(receive))
            try:
                wait = partial(asyncio.wait, timeout=_PING_SECONDS, return_when=FIRST_COMPLETED)
                while not (relay.done() or hung_up.done()):
                    done, _ = await wait([relay, hung_up])
                    if not done:
                        await send(_chunk(b": ping\n\n"))
            finally:
                relay.cancel()
                hung_up.cancel()
            if relay.done():
                relay.result()
                await send({"type": "http.response.body"})

    async def _relay(self, send: Send) -> None:
        # It is too late to say why a game cannot be read. A client that comes back is told.
        with suppress(Refusal):
            async with aclosing(self._events) as events:
                async for event in events:
                    await send(_chunk(b"data: %b\n\n" % event))
                    # Otherwise every waiting stream would keep its last event, of about 10 KB.
                    del event


async def _until_disconnected(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _chunk(body: bytes) -> Message:
    return {"type": "http.response.body", "body": body, "more_body": True}


@contextmanager
def _counting_stream(request: Request) -> Iterator[None]:
    site, address = site_of(request), addresses.visitor(request)
    crowded = site.house.settings.rate_limits and site.streams[address] >= MAX_STREAMS_PER_ADDRESS
    if crowded or site.streams.total() >= MAX_STREAMS:
        raise Refusal("too_many", "too many streams are open; close one first")
    site.streams[address] += 1
    try:
        yield
    finally:
        site.streams[address] -= 1
        if not site.streams[address]:
            del site.streams[address]
