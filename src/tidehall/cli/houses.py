"""Running a house: the private one for this machine alone or with a party, or a public one."""

import gc
import logging
import signal
import socket
import sys
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from threading import Thread
from urllib.parse import urlsplit

import click
import segno

from tidehall.cli import settings_file
from tidehall.cli.opening import in_house
from tidehall.house.accounts import accounts
from tidehall.house.bbs.rlogin import register
from tidehall.house.club import letting_in
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.state import PhraseChoice
from tidehall.house.house import House
from tidehall.house.parties import hosting
from tidehall.house.parties.hosting import WantedGame
from tidehall.house.parties.party import Party
from tidehall.house.settings import Settings
from tidehall.house.transaction import Transaction
from tidehall.i18n import messages
from tidehall.i18n.messages import CATALOGUES, _
from tidehall.phrases.built_in import LANGUAGES
from tidehall.store.place import Place
from tidehall.term.transports import servers
from tidehall.web import addresses
from tidehall.web.party_guests import JOIN_PAGE
from tidehall.web.server import Server, listen
from tidehall.web.site import PublicSettings, Site, party_site, public_site

_log = logging.getLogger(__name__)

_OPEN_FILES = 65_536
_EVERY_NETWORK = "0.0.0.0"
# Twice the rule's time, since a player has to look from the stage back to their phone.
_SOLVE_SECONDS = 20


def run_private(place: Place, port: int, settings: Settings, open_browser: bool) -> None:
    async def serve(house: House) -> None:
        url = addresses.listening_url("127.0.0.1", _port(listener))
        site = Site(house, url, CATALOGUES, home=await house.write(accounts.home))

        def ready() -> None:
            _tune_garbage_collector()
            _print_address(site, place)
            if open_browser:
                _open_in_browser(url)

        await Server(site, ready).serve([listener])

    with listen("127.0.0.1", port) as listener:
        _run(place, settings, serve)


def run_party(
    place: Place, port: int, settings: Settings, party_url: str | None, open_browser: bool
) -> None:
    given_url = party_url and addresses.public_url(party_url, "--party-url")

    async def serve(house: House) -> None:
        url = given_url or addresses.listening_url(_EVERY_NETWORK, _port(listener))
        site = await party_site(house, url, CATALOGUES)
        party = await house.write(_tonights_party, messages.catalogue.get().language)
        here = addresses.listening_url("127.0.0.1", _port(listener))
        stage = f"{here}{site.path}{JOIN_PAGE}/{party.code}/stage"

        def ready() -> None:
            _tune_garbage_collector()
            click.echo(_("The stage is at {url}", url=stage))
            if addresses.is_loopback(url):
                click.echo(_("This machine is on no network, so no phone can join."))
            else:
                click.echo(
                    _(
                        "Phones on this network go to {url} and type {code}",
                        url=url,
                        code=party.code,
                    )
                )
                click.echo(_("If they cannot, allow Python through this machine's firewall."))
            _print_place(house, place)
            if open_browser:
                _open_in_browser(stage)

        await Server(site, ready).serve([listener])

    with listen(_EVERY_NETWORK, port) as listener:
        _run(place, settings, serve)


def _tonights_party(tx: Transaction, language: str) -> Party:
    """The one that was going on when the house stopped, or else a new one."""
    home = accounts.home(tx)
    if going_on := hosting.hosted_by(tx, home):
        return going_on[0]
    phrases = PhraseChoice(next((each for each in LANGUAGES if each == language), "en"))
    return hosting.open_party(
        tx, home, "queue", WantedGame(ConfluxOptions(_SOLVE_SECONDS, phrases))
    )


def run_public(
    place: Place,
    host: str,
    ports: tuple[int, int | None, int | None],
    settings: Settings,
    public: PublicSettings,
    metrics_at: tuple[str, int] | None,
    rlogin_at: tuple[str, int] | None,
) -> None:
    """`ports` are for the web, SSH and telnet."""

    async def serve(house: House) -> None:
        site = await public_site(
            house, addresses.listening_url(host, _port(web)), public, CATALOGUES
        )
        owners_link = await house.write(letting_in.first_owners_link)
        no_boards = rlogin is not None and (await house.read(register)).empty
        if rlogin:
            site = replace(site, rlogin_at=rlogin.getsockname()[:2])
        if metrics_at:
            from tidehall.web.metrics import Metrics

            metrics = Metrics(house, site.streams)
            site = replace(site, metrics=metrics)
            metrics_port = stack.enter_context(metrics.served(*metrics_at))

        def ready() -> None:
            _tune_garbage_collector()
            _print_address(site, place)
            name = urlsplit(site.url).hostname
            if ssh:
                click.echo(
                    _("In a terminal: ssh -p {port} YOUR-NAME@{host}", port=_port(ssh), host=name)
                )
            if telnet:
                click.echo(_("Unencrypted: telnet {host} {port}", host=name, port=_port(telnet)))
            if rlogin:
                _print_rlogin(rlogin, no_boards)
            if metrics_at:
                click.echo(
                    f"Metrics: {addresses.listening_url(metrics_at[0], metrics_port)}/metrics"
                )
            _print_time_zone(settings.timezone)
            _print_qr_code(site.url)
            if owners_link:
                _print_owners_link(f"{site.url}{letting_in.PAGE}/{owners_link}")

        beside = partial(servers.running, house, ssh, telnet, site.url, rlogin)
        await Server(site, ready, beside).serve([web])

    with ExitStack() as stack:
        web = stack.enter_context(listen(host, ports[0]))
        ssh, telnet = (
            None if port is None else stack.enter_context(listen(host, port, option))
            for port, option in zip(ports[1:], ("--ssh-port", "--telnet-port"), strict=True)
        )
        rlogin = stack.enter_context(listen(*rlogin_at, "--rlogin-port")) if rlogin_at else None
        _run(place, settings, serve)


def _run(place: Place, settings: Settings, serve: Callable[[House], Awaitable[None]]) -> None:
    for mistake in settings_file.mistyped_variables(click.get_current_context()):
        _log.warning("%s", mistake)
    _allow_many_connections()
    # uvicorn stops in good order on either signal, and then raises it again.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        in_house(place, settings, serve, serving=True)


def _allow_many_connections() -> None:
    """Raise the limit on open files, which most systems set to about a thousand."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))


def _open_in_browser(url: str) -> None:
    # Some browsers do not return until they are closed.
    Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _port(listener: socket.socket) -> int:
    return int(listener.getsockname()[1])


def _tune_garbage_collector() -> None:
    """Exclude the loaded libraries from collection."""
    gc.freeze()


def _print_address(site: Site, place: Place) -> None:
    click.echo(_("Tidehall is open at {url}", url=site.url))
    _print_place(site.house, place)


def _print_place(house: House, place: Place) -> None:
    where = house.store.backend.name if place.url else place.folder
    click.echo(_("Every move is saved in {place}. Ctrl+C stops the house.", place=where))


def _print_rlogin(listener: socket.socket, no_boards: bool) -> None:
    host, port = listener.getsockname()[:2]
    click.echo(_("For BBSes, unencrypted: RLogin on {host}, port {port}", host=host, port=port))
    if no_boards:
        click.echo(_("No BBS is registered yet. To add one: tidehall admin boards add NAME"))


def _print_time_zone(zone: str) -> None:
    click.echo(
        _(
            "Days turn at midnight in the time zone {zone}. To change it: --timezone {example}",
            zone=zone,
            example="America/New_York" if zone == "Europe/Berlin" else "Europe/Berlin",
        )
    )


def _print_owners_link(url: str) -> None:
    click.echo(_("This house has no owner yet. This link makes you one, once and within a day:"))
    click.echo(url)


def _print_qr_code(url: str) -> None:
    if addresses.is_loopback(url):
        click.echo(_("Only this machine can reach it. For phones, add --host 0.0.0.0"))
        return
    click.echo(_("Point a phone's camera at this to join:"))
    # Half blocks make a small code, but only a UTF-8 terminal has them.
    segno.make(url).terminal(compact=sys.stdout.encoding == "utf-8", border=2)
    sys.stdout.flush()
