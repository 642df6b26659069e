"""Listening on a port, and stopping promptly."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, nullcontext
from functools import partial
from typing import cast

import uvicorn

from tidehall.errors import Refusal
from tidehall.house import personal_data
from tidehall.house.clocks import pulse, sweeper
from tidehall.house.live.watching import Watchers
from tidehall.web import house_path
from tidehall.web.app import routes
from tidehall.web.connection import Connection
from tidehall.web.guard import Guard
from tidehall.web.site import Site

_GRACE_SECONDS = 3
# A move gives up the interpreter dozens of times, and waits this long for a busy thread each time.
_SWITCH_SECONDS = 0.001
# By default the kernel would buffer megabytes for a client that does not read.
_SEND_BUFFER = 128 * 1024

Alongside = Callable[[], AbstractAsyncContextManager[None]]
"""Whatever else runs for as long as the server does."""


def listen(host: str, port: int, option: str = "--port") -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE and option != "--port":
            raise Refusal(
                "port_busy",
                "port {port} is in use; choose another with {option}",
                port=port,
                option=option,
            ) from None
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                "port_busy",
                "port {port} is in use. If Tidehall is running already, open "
                "http://localhost:{port}; if not, choose another port with --port",
                port=port,
            ) from None
        raise Refusal(
            "cannot_listen",
            "cannot listen on {host}, port {port}: {cause}",
            host=host,
            port=port,
            cause=error.strerror,
        ) from None
    # Connections inherit this. Without it a small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    return listener


class Server(uvicorn.Server):
    def __init__(
        self, site: Site, on_ready: Callable[[], object], alongside: Alongside = nullcontext
    ) -> None:
        super().__init__(
            uvicorn.Config(
                house_path.under(site.path, Guard(site, routes())),
                lifespan="off",
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=bool(site.trusted_proxies),
                forwarded_allow_ips=list(site.trusted_proxies),
                http=cast("type[Connection]", partial(Connection, site)),
                ws="none",
                timeout_graceful_shutdown=_GRACE_SECONDS,
            )
        )
        self._site = site
        self._on_ready = on_ready
        self._alongside = alongside
        self._background = AsyncExitStack()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        house, delivery = self._site.house, self._site.delivery
        await pulse.start_server(house, public=self._site.public)
        await self._background.enter_async_context(sweeper.sweeping(house))
        self._background.callback(asyncio.create_task(personal_data.keep_erasing(house)).cancel)
        await self._background.enter_async_context(self._site.backups.running())
        if delivery:
            await self._background.enter_async_context(delivery.running())
        await self._background.enter_async_context(self._alongside())
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.house.parts[Watchers].close()
        await super().shutdown(sockets)
        await self._background.aclose()
