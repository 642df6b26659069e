"""Running a house: the private one for this machine alone, or a public one."""

import logging
import socket
import sys
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import click
import segno

from tidehall.catalogues import Catalogues
from tidehall.cli.opening import in_house
from tidehall.house import accounts
from tidehall.house.house import House
from tidehall.house.settings import Settings
from tidehall.term.ways import servers
from tidehall.web import addresses, sites
from tidehall.web.server import Server, listen
from tidehall.web.site import Site


def run_private(data: Path, port: int, settings: Settings, open_browser: bool) -> None:
    async def serve(house: House) -> None:
        url = addresses.listening_url("127.0.0.1", _port(listener))
        site = Site(house, url, Catalogues(), home=await house.write(accounts.home))

        def ready() -> None:
            _announce(site, data)
            if open_browser:
                # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        await Server(site, ready).serve([listener])

    with listen("127.0.0.1", port) as listener:
        _run(data, settings, serve)


def run_public(
    data: Path,
    host: str,
    ports: tuple[int, int | None, int | None],
    settings: Settings,
    reach: sites.Reach,
) -> None:
    """`ports` are for the web, SSH and telnet."""

    async def serve(house: House) -> None:
        site = await sites.public(
            house, addresses.listening_url(host, _port(web)), reach, Catalogues()
        )

        def ready() -> None:
            _announce(site, data)
            name = urlsplit(site.url).hostname
            if ssh:
                click.echo(f"In a terminal: ssh -p {_port(ssh)} YOUR-NAME@{name}")
            if telnet:
                click.echo(f"Unencrypted: telnet {name} {_port(telnet)}")
            _invite_phones(site.url)

        await Server(site, ready, lambda: servers.answering(house, ssh, telnet)).serve([web])

    with ExitStack() as stack:
        web = stack.enter_context(listen(host, ports[0]))
        ssh, telnet = (
            None if port is None else stack.enter_context(listen(host, port, option))
            for port, option in zip(ports[1:], ("--ssh-port", "--telnet-port"), strict=True)
        )
        _run(data, settings, serve)


def _run(data: Path, settings: Settings, serve: Callable[[House], Awaitable[None]]) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with suppress(KeyboardInterrupt):
        in_house(data, settings, serve)


def _port(listener: socket.socket) -> int:
    return int(listener.getsockname()[1])


def _announce(site: Site, data: Path) -> None:
    click.echo(f"Tidehall is open at {site.url}")
    click.echo(f"Every move is saved in {data}. Ctrl+C stops the house.")


def _invite_phones(url: str) -> None:
    if addresses.is_loopback(url):
        click.echo("Only this machine can reach it. For phones, add --host 0.0.0.0")
        return
    click.echo("Point a phone's camera at this to join:")
    # Half blocks make a small code, but only a UTF-8 terminal has them.
    segno.make(url).terminal(compact=sys.stdout.encoding == "utf-8", border=2)
    sys.stdout.flush()
