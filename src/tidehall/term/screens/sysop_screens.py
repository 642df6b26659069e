"""The files in a sysop's folder that replace our pictures."""

import asyncio
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from tidehall.errors import Refusal
from tidehall.i18n.messages import _, catalogue
from tidehall.term.ansi import fitting
from tidehall.term.ansi.grid import Art
from tidehall.term.call import Call
from tidehall.term.display.cells import Span
from tidehall.term.display.displays import Display

MAX_BYTES = 64 * 1024
# The names suit DOS, and differ from the bulletins', which may be in the same folder.
_MOST_ROWS = {
    "welcome": 100,
    "flut": 100,
    "conflux": 100,
    "goodbye": 100,
    "logo": 5,
    "newshead": 10,
    "hallhead": 10,
}
_PLAIN_SUFFIXES = (".asc", ".txt")
_SUFFIXES = (".ans", *_PLAIN_SUFFIXES)


async def picture(call: Call, name: str) -> list[list[Span]]:
    """Empty if the sysop has none that suits this caller."""
    folder = call.entrance.screens
    return await asyncio.to_thread(_picture, folder, name, call.terminal.display) if folder else []


def problems(folder: Path) -> list[str]:
    """A sentence for each file that will not be used."""
    try:
        files = _files(folder)
    except OSError as error:
        return [_("Cannot read the folder {path}: {cause}.", path=folder, cause=error.strerror)]
    found, used = [], dict[str, Path]()
    for path in files:
        try:
            _read(path)
            if (first := used.setdefault(path.name.lower(), path)) != path:
                raise Refusal("bad_screen", "{name} is used in its place", name=first.name)
        except Refusal as refusal:
            cause = refusal.message(catalogue.get().gettext)
            found.append(_("{path} is not used: {cause}.", path=path, cause=cause))
    return found


def _picture(folder: Path, name: str, display: Display) -> list[list[Span]]:
    plain = display.line_by_line or display.charset == "ascii"
    with suppress(OSError):
        files = _files(folder)
        for suffix in _PLAIN_SUFFIXES if plain else _SUFFIXES:
            for path in (each for each in files if each.name.lower() == name + suffix):
                with suppress(Refusal):
                    return fitting.fitted(_read(path), display)
    return []


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def _read(path: Path) -> Art:
    most_rows = _MOST_ROWS.get(path.stem.lower())
    if not most_rows or path.suffix.lower() not in _SUFFIXES:
        raise Refusal(
            "bad_screen",
            "the names are {names}, with .ans, .asc or .txt",
            names=", ".join(_MOST_ROWS),
        )
    try:
        # Opening a named pipe would wait for ever.
        if not path.is_file():
            raise Refusal("bad_screen", "it is not a file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal("bad_screen", "it cannot be read ({cause})", cause=error.strerror) from None
    if len(data) > MAX_BYTES:
        raise Refusal("bad_screen", "it has more than {limit} KiB", limit=MAX_BYTES // 1024)
    return _art(data, most_rows)


@lru_cache(len(_MOST_ROWS))
def _art(data: bytes, most_rows: int) -> Art:
    # Most doors have no screens, and need not wait for the emulator's import.
    from tidehall.term.ansi import reading

    return reading.read(data, most_rows)
