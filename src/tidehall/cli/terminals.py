"""`tidehall play` and `tidehall door`: the text screen without a server."""

import json
import os
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from tidehall.cli import options
from tidehall.cli.opening import in_house
from tidehall.cli.options import setting
from tidehall.house.settings import Settings
from tidehall.i18n import messages
from tidehall.i18n.messages import _
from tidehall.store.place import Place

if TYPE_CHECKING:
    from tidehall.house.house import House

_charset = setting(
    "charset",
    "NAME",
    "utf-8, cp437 or ascii.",
    type=click.Choice(["utf-8", "cp437", "ascii"], case_sensitive=False),
)


def _language_source() -> ParameterSource | None:
    return click.get_current_context().get_parameter_source("language")


@click.command()
@_charset
@click.option("--no-color", is_flag=True, help="NO_COLOR does the same.", **options.env("NO_COLOR"))
@click.option(
    "--lines", is_flag=True, help="Line by line, for screen readers.", **options.env("LINES")
)
@options.place
@options.settings
def play(charset: Any, no_color: bool, lines: bool, place: Place, **settings: Any) -> None:
    """Play in this terminal, with the same games as in the private house's browser."""
    from tidehall.term.display.terminal import Display
    from tidehall.term.transports import local

    unicode = sys.stdout.encoding.lower() == "utf-8"
    display = Display(
        charset or ("utf-8" if unicode else "ascii"),
        colour=not (no_color or os.environ.get("NO_COLOR")),
        line_by_line=lines or os.environ.get("TERM") == "dumb" or not sys.stdout.isatty(),
    )
    asked = _language_source() is ParameterSource.COMMANDLINE
    language = messages.catalogue.get().language if asked else None
    private = options.private_settings(**settings, rate_limits=False)
    in_house(place, private, lambda house: local.play(house, display, language))


@click.command()
@click.argument(
    "dropfile", type=click.Path(path_type=Path, readable=False), envvar="BBSDEV_DRP", required=False
)
@click.option("--check", is_flag=True, help="Print what the drop file says, as JSON, and stop.")
@setting(
    "bbs",
    "NAME",
    "The board's software, where a file alone is ambiguous: synchronet, enigma, wwiv.",
    default="",
)
@setting("board", "NAME", "Tells boards apart that share one house.", default="bbs")
@setting("socket", "HANDLE", "Use this inherited socket, whatever the drop file says.", type=int)
@click.option(
    "--stdio", is_flag=True, help="Use standard I/O, whatever it says.", **options.env("STDIO")
)
@_charset
@setting(
    "idle-minutes",
    "N",
    "Hang up after this long without a key; 0 never does.",
    type=click.IntRange(0, 1440),
    default=5,
)
@setting(
    "bulletins",
    "DIR",
    "Write Rankings and News here: after the call, or alone.",
    type=click.Path(path_type=Path),
)
@options.place
@options.public_settings
def door(
    dropfile: Path | None,
    check: bool,
    bbs: str,
    board: str,
    socket: int | None,
    stdio: bool,
    charset: Any,
    idle_minutes: int,
    bulletins: Path | None,
    place: Place,
    **settings: Any,
) -> None:
    """Run as a BBS door for the caller in DROPFILE.

    That is a DOOR32.SYS, DOOR.SYS, DORINFOx.DEF, CHAIN.TXT or BBSDEV.DRP, or the folder with one.
    """
    from tidehall.term.transports import dropfiles

    if dropfile is None and (check or not bulletins):
        raise click.UsageError(_("name the drop file, or set BBSDEV_DRP"))
    # "Enigma½" and "Synchronet 3.22" name the same software as "enigma" and "synchronet".
    software = next((name for name in ("synchronet", "enigma", "wwiv") if name in bbs.lower()), bbs)
    caller = dropfiles.read(dropfile, software, datetime.now(UTC)) if dropfile else None
    if caller and (stdio or socket is not None):
        caller = replace(caller, socket=None if stdio else socket)
    if caller and check:
        told = {
            key: getattr(caller, key) for key in ("alias", "user_number", "minutes_left", "ansi")
        }
        return click.echo(json.dumps(told | {"io": "stdio" if caller.socket is None else "socket"}))

    boards_own = messages.catalogue.get()

    async def run(house: "House") -> None:
        from tidehall.house.clocks import sweeper
        from tidehall.term.display.terminal import Display
        from tidehall.term.transports import bulletins as bulletin_files
        from tidehall.term.transports.door import answer

        if caller:
            if caller.language and _language_source() is ParameterSource.DEFAULT:
                messages.catalogue.set(messages.CATALOGUES.best([caller.language]))
            display = Display(charset or caller.charset, caller.ansi, line_by_line=not caller.ansi)
            await answer(house, caller, board, display, timedelta(minutes=idle_minutes) or None)
        if bulletins:
            messages.catalogue.set(boards_own)
            await sweeper.catch_up(house)
            await bulletin_files.write(house, bulletins)

    return in_house(place, Settings(**settings), run)
