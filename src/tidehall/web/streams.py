"""Server-sent events. FastAPI's own version needs several times the memory for each stream."""

import asyncio
from asyncio import FIRST_COMPLETED
from collections import Counter
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Message, Receive, Scope, Send

from tidehall.errors import Refusal
from tidehall.house.accounts import revocations
from tidehall.house.ids import AccountId
from tidehall.house.live.presence import Visitors
from tidehall.web import addresses, gate
from tidehall.web.site import site_of

_Key = TypeVar("_Key")

MAX_STREAMS = 20_000
MAX_STREAMS_PER_ADDRESS = 2000
MAX_STREAMS_PER_ACCOUNT = 200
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
        house, credential = site_of(request).house, getattr(request.state, "credential", None)
        with (
            _counting_stream(request, self._viewer),
            house.parts[Visitors].connected(self._viewer),
            revocations.watching(house, credential) as revoked,
        ):
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            if scope["method"] == "HEAD":
                await send({"type": "http.response.body"})
                return
            relay = asyncio.create_task(self._relay(request, send))
            hung_up = asyncio.ensure_future(_until_disconnected(receive))
            try:
                wait = partial(asyncio.wait, timeout=_PING_SECONDS, return_when=FIRST_COMPLETED)
                while not (relay.done() or hung_up.done() or revoked.done()):
                    done, _ = await wait([relay, hung_up, revoked])
                    if not done:
                        await send(_chunk(b": ping\n\n"))
            finally:
                relay.cancel()
                hung_up.cancel()
            if relay.done():
                relay.result()
            if relay.done() or revoked.done():
                await send({"type": "http.response.body"})

    async def _relay(self, request: Request, send: Send) -> None:
        # It is too late to say why a game cannot be read. A client that comes back is told.
        with suppress(Refusal):
            async with aclosing(self._events) as events:
                async for event in events:
                    # The house may have been closed to strangers since the stream began.
                    await gate.check(request)
                    await send(_chunk(b"data: %b\n\n" % event))
                    # Otherwise every waiting stream would keep its last event, of about 10 KB.
                    del event


async def _until_disconnected(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _chunk(body: bytes) -> Message:
    return {"type": "http.response.body", "body": body, "more_body": True}


@contextmanager
def _counting_stream(request: Request, viewer: AccountId | None) -> Iterator[None]:
    site, address = site_of(request), addresses.visitor(request)
    crowded = site.streams[address] >= MAX_STREAMS_PER_ADDRESS or (
        viewer and site.streams_of_accounts[viewer] >= MAX_STREAMS_PER_ACCOUNT
    )
    if (crowded and site.house.settings.rate_limits) or site.streams.total() >= MAX_STREAMS:
        raise Refusal("too_many", "too many streams are open; close one first")
    with _one_more(site.streams, address), _one_more(site.streams_of_accounts, viewer):
        yield


@contextmanager
def _one_more(counts: Counter[_Key], key: _Key) -> Iterator[None]:
    counts[key] += 1
    try:
        yield
    finally:
        counts[key] -= 1
        if not counts[key]:
            del counts[key]
