"""Running a house: the private one for this machine alone, or a public one."""

import asyncio
import logging
import socket
import sys
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

import click
import segno

from tidehall.catalogues import Catalogues
from tidehall.house import accounts
from tidehall.house.house import House
from tidehall.house.settings import Settings
from tidehall.store.database import Store
from tidehall.web import addresses, sites
from tidehall.web.server import Server, listen
from tidehall.web.site import Site


def run_private(data: Path, port: int, settings: Settings, open_browser: bool) -> None:
    async def build(house: House, url: str) -> Site:
        return Site(house, url, Catalogues(), home=await house.write(accounts.home))

    def announce(site: Site) -> None:
        if open_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(site.url,), daemon=True).start()

    _run(data, "127.0.0.1", port, settings, build, announce)


def run_public(data: Path, host: str, port: int, settings: Settings, reach: sites.Reach) -> None:
    async def build(house: House, url: str) -> Site:
        return await sites.public(house, url, reach, Catalogues())

    def announce(site: Site) -> None:
        if addresses.is_loopback(site.url):
            click.echo("Only this machine can reach it. For phones, add --host 0.0.0.0")
            return
        click.echo("Point a phone's camera at this to join:")
        # Half blocks make a small code, but only a UTF-8 terminal has them.
        segno.make(site.url).terminal(compact=sys.stdout.encoding == "utf-8", border=2)
        sys.stdout.flush()

    _run(data, host, port, settings, build, announce)


def _run(
    data: Path,
    host: str,
    port: int,
    settings: Settings,
    build: Callable[[House, str], Awaitable[Site]],
    announce: Callable[[Site], None],
) -> None:
    async def serve(house: House, listener: socket.socket) -> None:
        site = await build(house, addresses.listening_url(host, listener.getsockname()[1]))

        def ready() -> None:
            click.echo(f"Tidehall is open at {site.url}")
            click.echo(f"Every move is saved in {data}. Ctrl+C stops the house.")
            announce(site)

        await Server(site, ready).serve([listener])

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with (
        listen(host, port) as listener,
        closing(Store.in_folder(data)) as store,
        suppress(KeyboardInterrupt),
    ):
        asyncio.run(serve(House(store, settings), listener))
