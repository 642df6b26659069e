"""The door's options, and which of its jobs they ask for."""

import json
import sys
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tidehall.cli import options
from tidehall.cli.door import failing
from tidehall.cli.opening import in_house
from tidehall.cli.options import setting
from tidehall.house.settings import Settings
from tidehall.i18n import messages
from tidehall.i18n.messages import _
from tidehall.store.place import Place
from tidehall.term.entrance import Entrance

if TYPE_CHECKING:
    from tidehall.house.house import House
    from tidehall.term.transports.dropfiles import Caller

_FOLDER = click.Path(path_type=Path, readable=False)


@click.command(cls=failing.DoorCommand)
@click.argument(
    "dropfile", type=click.Path(path_type=Path, readable=False), envvar="BBSDEV_DRP", required=False
)
@click.option("--check", is_flag=True, help="Open the house, print what was found, and stop.")
@click.option("--turns", is_flag=True, help="Only say where it is the caller's turn, if anywhere.")
@click.option("--wait", is_flag=True, help="With --turns: then wait for a key, 5 seconds at most.")
@setting(
    "game",
    "NAME",
    "Open straight on flut or conflux.",
    type=click.Choice(["flut", "conflux"], case_sensitive=False),
)
@setting(
    "bbs",
    "NAME",
    "The board's software, where a file alone is ambiguous: synchronet, enigma, wwiv.",
    default="",
)
@setting("board", "NAME", "Tells boards apart that share one house.", default="bbs")
@setting("board-name", "TEXT", "The board's name on the first screen and in the scores.")
@setting("socket", "HANDLE", "Use this inherited socket, whatever the drop file says.", type=int)
@click.option(
    "--stdio", is_flag=True, help="Use standard I/O, whatever it says.", **options.env("STDIO")
)
@options.charset
@setting(
    "idle-minutes",
    "N",
    "Hang up after this long without a key; 0 never does.",
    type=click.IntRange(0, 1440),
    default=5,
)
@setting("screens", "DIR", "Your own ANSI screens, which replace ours.", type=_FOLDER)
@setting("bulletins", "DIR", "Write the scores here: after the call, or alone.", type=_FOLDER)
@setting("bulletin-lines", "N", "The most lines of a bulletin.", type=click.IntRange(8, 1000))
@options.place
@options.public_settings
def door(
    dropfile: Path | None,
    check: bool,
    turns: bool,
    wait: bool,
    game: Any,
    bbs: str,
    board: str,
    board_name: str | None,
    socket: int | None,
    stdio: bool,
    charset: Any,
    idle_minutes: int,
    screens: Path | None,
    bulletins: Path | None,
    bulletin_lines: int | None,
    place: Place,
    **settings: Any,
) -> None:
    """Run as a BBS door for the caller in DROPFILE.

    That is a DOOR32.SYS, DOOR.SYS, DORINFOx.DEF, CHAIN.TXT or BBSDEV.DRP, or the folder with one.
    """
    entrance = Entrance(board_name or "", game, screens)
    sysop = _Choices(place, board, entrance, bulletins, bulletin_lines)
    opened = partial(in_house, place, Settings(**settings))
    read = partial(_read, bbs=bbs, socket=socket, stdio=stdio, charset=charset)
    if check:
        return opened(partial(_check, sysop, read(dropfile) if dropfile else None))
    if dropfile is None and bulletins and not turns:
        return opened(partial(_write_bulletins, sysop))

    with failing.reported(place.folder, socket, waits=not turns):
        if dropfile is None:
            raise click.UsageError(_("name the drop file, or set BBSDEV_DRP"))
        caller = read(dropfile)
    with failing.reported(place.folder, caller.socket, waits=not turns):
        if turns:
            return opened(partial(_tell_turns, sysop, caller, wait))
        return opened(partial(_answer, sysop, caller, timedelta(minutes=idle_minutes) or None))


@dataclass(frozen=True)
class _Choices:
    """The sysop's."""

    place: Place
    board: str
    entrance: Entrance
    bulletins: Path | None
    bulletin_lines: int | None


def _read(dropfile: Path, bbs: str, socket: int | None, stdio: bool, charset: Any) -> "Caller":
    from tidehall.term.transports import dropfiles

    # "Enigma½" and "Synchronet 3.22" name the same software as "enigma" and "synchronet".
    software = next((name for name in ("synchronet", "enigma", "wwiv") if name in bbs.lower()), bbs)
    caller = dropfiles.read(dropfile, software, datetime.now(UTC))
    if stdio or socket is not None:
        caller = replace(caller, socket=None if stdio else socket)
    language = "" if options.was_given("language") else caller.language
    return replace(caller, charset=charset or caller.charset, language=language)


async def _check(sysop: _Choices, caller: "Caller | None", house: "House") -> None:
    from tidehall.cli.door import check

    await _write_bulletins(sysop, house)
    found = check.report(house, sysop.place, caller, options.settings_file_read())
    zone_chosen = options.was_given("timezone")
    found["warnings"] = check.warnings(caller, sysop.entrance.screens, zone_chosen=zone_chosen)
    click.echo(json.dumps(found, indent=2 if sys.stdout.isatty() else None))


async def _tell_turns(sysop: _Choices, caller: "Caller", wait: bool, house: "House") -> None:
    from tidehall.term.transports import door_notes, door_turns

    if line := await door_turns.line(house, caller, sysop.board):
        door_notes.show([line], caller.socket, caller.charset, wait=wait)


async def _answer(
    sysop: _Choices, caller: "Caller", idle: timedelta | None, house: "House"
) -> None:
    from tidehall.term.transports.door import answer

    boards_own = messages.catalogue.get()
    await answer(house, caller, sysop.board, sysop.entrance, idle)
    messages.catalogue.set(boards_own)
    with failing.reported(sysop.place.folder, waits=False):
        await _write_bulletins(sysop, house)


async def _write_bulletins(sysop: _Choices, house: "House") -> None:
    if not sysop.bulletins:
        return
    from tidehall.house.bbs import boards
    from tidehall.house.clocks import sweeper
    from tidehall.term.transports import bulletins

    await sweeper.catch_up(house)
    name = sysop.entrance.board or await house.read(boards.name_of_door, sysop.board)
    await bulletins.write(house, sysop.bulletins, board=name, lines=sysop.bulletin_lines)
