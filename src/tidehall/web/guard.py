"""The checks that every request passes before it is routed, and the headers of every reply."""

import asyncio
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tidehall import records
from tidehall.errors import Refusal
from tidehall.house import rates
from tidehall.web import addresses, refusals
from tidehall.web.site import site_of

MAX_BODY_BYTES = 16 * 1024
_LARGER_BODIES = {"/api/v1/replays": records.MAX_BYTES}
_BODY_SECONDS = 30

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; object-src 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope, receive)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                api = scope["path"].startswith("/api/")
                headers["Cache-Control"] = "no-store" if api else "no-cache"
            await send(message)

        try:
            _check_source(request)
            unread = [{"type": "http.request", "body": await _body(request)}]
        except ClientDisconnect:
            return None
        except Refusal as refusal:
            return await refusals.response(request, refusal)(scope, receive, send_with_headers)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send_with_headers)


def _check_source(request: Request) -> None:
    """No other site's page may act here, with a visitor's cookie or as the home account."""
    site, host = site_of(request), request.headers.get("host", "").lower()
    name, own = addresses.host_name(host), addresses.host_name(urlsplit(site.url).netloc)
    # A foreign name that resolves to this machine is how DNS rebinding gets in.
    ours = site.public and (name == own or addresses.is_this_machine(name))
    if not ours and name not in addresses.LOOPBACK_NAMES:
        raise Refusal("forbidden", "this house answers at {url}; see --public-url", url=site.url)
    origin = request.headers.get("origin")
    if origin is not None and origin != site.url and origin.lower().partition("://")[2] != host:
        raise Refusal("forbidden", "requests from other sites are refused")
    if request.scope["path"].startswith("/api/"):
        site.house.rates.spend(rates.REQUESTS, addresses.visitor(request))


async def _body(request: Request) -> bytes:
    limit = _LARGER_BODIES.get(request.scope["path"], MAX_BODY_BYTES)
    refusal = Refusal("too_large", "this may be {limit} KB at most", limit=limit // 1024)
    if int(request.headers.get("content-length", 0)) > limit:
        raise refusal
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise refusal
    except TimeoutError:
        raise Refusal("too_slow", "the request took too long to arrive") from None
    return bytes(body)
