"""`tidehall play`: the text screen in this terminal."""

import os
import sys
from typing import Any

import click
from click.core import ParameterSource

from tidehall.cli import options
from tidehall.cli.opening import in_house
from tidehall.i18n import messages
from tidehall.store.place import Place


@click.command()
@options.charset
@click.option("--no-color", is_flag=True, help="NO_COLOR does the same.", **options.env("NO_COLOR"))
@click.option(
    "--lines", is_flag=True, help="Line by line, for screen readers.", **options.env("LINES")
)
@options.place
@options.settings
def play(charset: Any, no_color: bool, lines: bool, place: Place, **settings: Any) -> None:
    """Play in this terminal, with the same games as in the private house's browser."""
    from tidehall.term.display.displays import Display
    from tidehall.term.transports import local

    unicode = sys.stdout.encoding.lower() == "utf-8"
    display = Display(
        charset or ("utf-8" if unicode else "ascii"),
        colour=not (no_color or os.environ.get("NO_COLOR")),
        line_by_line=lines or os.environ.get("TERM") == "dumb" or not sys.stdout.isatty(),
        charset_given=bool(charset),
    )
    source = click.get_current_context().get_parameter_source("language")
    asked = source is ParameterSource.COMMANDLINE
    language = messages.catalogue.get().language if asked else None
    private = options.private_settings(**settings, rate_limits=False)
    in_house(place, private, lambda house: local.play(house, display, language))
