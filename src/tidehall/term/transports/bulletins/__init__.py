"""Scores, news and the day's puzzles as files for a board's own bulletin menu."""

from pathlib import Path

from tidehall.house.house import House
from tidehall.term.transports.bulletins import contents, files, layout


async def write(house: House, folder: Path, board: str = "", lines: int | None = None) -> None:
    """Each as `.ans` in CP437 with colour, and as `.txt` in ASCII. `lines` limits a whole file."""
    found = {}
    for bulletin in await house.read(contents.read, "cp437", board):
        found[f"{bulletin.name}.ans"] = layout.ansi(bulletin, lines)
    for bulletin in await house.read(contents.read, "ascii", board):
        found[f"{bulletin.name}.txt"] = layout.plain(bulletin, lines)
    files.write(folder, found)
