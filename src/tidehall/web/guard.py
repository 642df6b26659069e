"""The checks that every request passes before it is routed, and the headers of every reply."""

import logging
import time
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tidehall import records
from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.phrases.reading import pack_file
from tidehall.web import addresses, gate, party_guests, refusals
from tidehall.web.addresses import API
from tidehall.web.site import SCOPE_KEY, Site, site_of
from tidehall.web.tokens import token_of

MAX_BODY_BYTES = 16 * 1024
_LARGER_BODIES = {
    "/api/v1/replays": records.MAX_BYTES,
    "/api/v1/puzzles/preview": pack_file.MAX_BYTES,
    "/api/v1/packs": pack_file.MAX_BYTES,
}

# For every reply that does not set its own.
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; object-src 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_RAW_HEADERS = [(name.lower().encode(), value.encode()) for name, value in _HEADERS.items()]
_SET_BY_PROXIES = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip")

_log = logging.getLogger(__name__)


class Guard:
    """Wraps the application for one site, and gives each request that site."""

    def __init__(self, site: Site, app: ASGIApp) -> None:
        self._site = site
        self._app = app
        self._warned_of_proxy = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        site = scope[SCOPE_KEY] = _site_for(request, self._site)

        began, api = time.perf_counter(), scope["path"].startswith("/api/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = (b"cache-control", b"no-store" if api else b"no-cache")
                own = dict(message["headers"])
                defaults = (each for each in (*_RAW_HEADERS, caching) if each[0] not in own)
                message["headers"] = [*message["headers"], *defaults]
                _report(request, message["status"], time.perf_counter() - began)
            await send(message)

        try:
            _check_source(request)
            self._warn_of_untrusted_proxy(request)
            if site.parties_only and not party_guests.may_reach(request):
                await _turned_away(request)(scope, receive, send_with_headers)
                return
            if api and site.house.settings.rate_limits:
                await _count(request)
            await gate.check(request)
            await self._app(scope, _replaying(await _body(request), receive), send_with_headers)
        except ClientDisconnect:
            pass
        except Refusal as refusal:
            await refusals.response(request, refusal)(scope, receive, send_with_headers)

    def _warn_of_untrusted_proxy(self, request: Request) -> None:
        forwarded, peer = request.headers.getlist("x-forwarded-for"), request.client
        if self._warned_of_proxy or not (forwarded and peer and self._site.public):
            return
        # Had the peer been trusted, uvicorn would have put one of these addresses in its place.
        if peer.host not in ",".join(forwarded):
            self._warned_of_proxy = True
            _log.warning(
                "%s sends X-Forwarded-For, which is ignored, so all its visitors share one "
                "address's limits. If it is your proxy, name it with --trusted-proxies",
                peer.host,
            )


def _site_for(request: Request, site: Site) -> Site:
    """A tunnel or a proxy on this machine connects from here too, but on someone else's behalf."""
    if site.for_network is None:
        return site
    named = addresses.host_name(request.headers.get("host", "").lower())
    passed_on = any(header in request.headers for header in _SET_BY_PROXIES)
    from_here = addresses.is_from_loopback(request) and named in addresses.LOOPBACK_NAMES
    return site if from_here and not passed_on else site.for_network


def _turned_away(request: Request) -> Response:
    """Someone who types only the house's address is asked for the party's code."""
    if request.method == "GET" and not request.scope["path"].startswith("/api/"):
        return RedirectResponse(party_guests.JOIN_PAGE)
    return refusals.response(request, party_guests.refusal())


def _replaying(body: bytes, receive: Receive) -> Receive:
    """The guard has read the body already, so the route is given it again."""
    unread = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


def _report(request: Request, status: int, seconds: float) -> None:
    """Log the route's pattern, since the path itself can hold an invitation or a secret."""
    route = getattr(request.scope.get("route"), "path", "").removeprefix(API) or "other"
    _log.info("%s %s %d %.1f ms", request.method, route, status, 1000 * seconds)
    if metrics := site_of(request).metrics:
        metrics.request(request.method, route, status, seconds)


def _check_source(request: Request) -> None:
    """No other site's page may act here, with a visitor's cookie or as the home account."""
    site, host = site_of(request), request.headers.get("host", "").lower()
    # A foreign name that resolves to this machine is how DNS rebinding gets in.
    if not _is_ours(site, addresses.host_name(host)):
        raise Refusal("forbidden", "this house answers at {url}; see --public-url", url=site.url)
    origin = request.headers.get("origin")
    if origin is not None and origin != site.origin and origin.lower().partition("://")[2] != host:
        raise Refusal("forbidden", "requests from other sites are refused")


async def _count(request: Request) -> None:
    site, token = site_of(request), ""
    # It is for the route to refuse a header that is not well formed.
    with suppress(Refusal):
        token = token_of(request)
    request.state.sender = await site.senders.of(token, addresses.visitor(request))
    site.house.rate_limits.spend(rate_limits.REQUESTS, request.state.sender)


def _is_ours(site: Site, name: str) -> bool:
    if name in addresses.LOOPBACK_NAMES or not site.public:
        return name in addresses.LOOPBACK_NAMES
    return name == addresses.host_name(urlsplit(site.url).netloc) or addresses.is_this_machine(name)


async def _body(request: Request) -> bytes:
    limit = _LARGER_BODIES.get(request.scope["path"].rstrip("/0123456789"), MAX_BODY_BYTES)
    if int(request.headers.get("content-length", 0)) > limit:
        raise _too_large(limit)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise _too_large(limit)
    return bytes(body)


def _too_large(limit: int) -> Refusal:
    return Refusal("too_large", "this may be {limit} KB at most", limit=limit // 1024)
