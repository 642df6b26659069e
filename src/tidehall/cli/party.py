"""`tidehall party`: a game night, on this machine's screen and everyone's phones."""

from typing import Any

import click

from tidehall.cli import options
from tidehall.cli.options import setting
from tidehall.store.place import Place


@click.command()
@options.port
@options.no_browser
@setting(
    "party-url",
    "URL",
    "The address that phones are shown, if this machine's was guessed wrongly.",
)
@options.log_level
@options.place
@options.settings
def party(
    port: int,
    no_browser: bool,
    party_url: str | None,
    log_level: str,
    place: Place,
    **settings: Any,
) -> None:
    """Host a game night: the stage opens here, and phones on your network join it."""
    from tidehall.cli import houses, logs

    logs.start(log_level)
    houses.run_party(place, port, options.private_settings(**settings), party_url, not no_browser)
