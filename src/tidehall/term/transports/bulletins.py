"""Rankings and News as files for a board's own bulletin menu."""

import os
import time
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from zoneinfo import ZoneInfo

from tidehall.errors import Refusal
from tidehall.house.games import ledgers
from tidehall.house.house import House
from tidehall.i18n.messages import _
from tidehall.term.display import cells
from tidehall.term.display.canvas import WIDTH
from tidehall.term.display.cells import BAR, Text
from tidehall.term.screens import art, scores

_ABANDONED_SECONDS = 60


async def write(house: House, folder: Path, board: str = "", lines: int | None = None) -> None:
    """The daily tables' scores: `.ans` in CP437 with colour, and `.txt` in plain ASCII."""
    zone = ZoneInfo(house.settings.timezone)
    for name, title, read in (
        ("rankings", _("Flut! rankings"), scores.ranking_lines),
        ("news", _("Flut! news"), scores.bulletin_lines),
    ):
        body = await house.read(read, ledgers.DAILY, lambda at: at.astimezone(zone))
        heading = art.news("cp437") if name == "news" else [[(f" {title:{WIDTH - 1}}", BAR)]]
        _replace(folder / f"{name}.ans", _ansi([*heading, board, *body][:lines]))
        _replace(folder / f"{name}.txt", _plain([title, board, *body][:lines]))


def _ansi(lines: list[Text]) -> bytes:
    rows = (row for line in lines for row in cells.wrapped(line, WIDTH, "cp437"))
    runs = (groupby(row, key=lambda cell: cell[1]) for row in rows)
    coloured = (
        "".join(
            cells.sgr(style, colour=True) + "".join(cell[0] for cell in run) for style, run in row
        )
        for row in runs
    )
    return "".join(f"{row}\x1b[0m\r\n" for row in coloured).encode("cp437")


def _plain(lines: list[Text]) -> bytes:
    rows = (row for line in lines for row in cells.wrapped(line, WIDTH, "ascii"))
    return "".join("".join(cell[0] for cell in row).rstrip() + "\r\n" for row in rows).encode(
        "ascii"
    )


def _replace(path: Path, content: bytes) -> None:
    """Write atomically, since another node may be showing or writing the same bulletin."""
    unfinished = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear_abandoned(path)
        try:
            unfinished.write_bytes(content)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(
            "unwritable", "cannot write {path}: {cause}", path=path, cause=error.strerror
        ) from None


def _clear_abandoned(path: Path) -> None:
    """A door that was killed while writing has left its temporary file."""
    for left in path.parent.glob(f"{path.stem}.*.tmp"):
        ours = left.suffixes[0][1:].isdecimal() and len(left.suffixes) == 2
        with suppress(OSError):
            if ours and time.time() - left.stat().st_mtime > _ABANDONED_SECONDS:
                left.unlink()
