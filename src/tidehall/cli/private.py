"""Bare `tidehall`: the private house, for this machine alone."""

import asyncio
import logging
import socket
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from typing import Any

import click

from tidehall.house import accounts
from tidehall.house.house import House
from tidehall.house.settings import Settings
from tidehall.store.database import Store
from tidehall.web.server import Server, listen
from tidehall.web.site import Site


def run(data: Path, port: int, settings: dict[str, Any], *, open_browser: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with (
        listen("127.0.0.1", port) as listener,
        closing(Store.in_folder(data)) as store,
        suppress(KeyboardInterrupt),
    ):
        house = House(store, Settings(**settings))
        asyncio.run(_serve(house, listener, data, open_browser))


async def _serve(house: House, listener: socket.socket, data: Path, open_browser: bool) -> None:
    url = f"http://localhost:{listener.getsockname()[1]}"

    def announce() -> None:
        click.echo(f"Tidehall is open at {url}")
        click.echo(f"Every move is saved in {data}. Ctrl+C stops the house.")
        if open_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    site = Site(house, await house.write(accounts.home))
    await Server(site, announce).serve([listener])
