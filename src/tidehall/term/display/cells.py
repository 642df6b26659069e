"""Text as terminal cells. All output passes through here, which removes control codes."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal

Charset = Literal["utf-8", "cp437", "ascii"]

# A style is the parameters of an SGR sequence, from the few that every BBS client knows.
PLAIN, BOLD, DIM = "", "1;37", "36"
KEY, BAD, FAINT, GOLD = "1;33", "1;31", "1;34", "1;33"
BAR, MARKED = "1;37;44", "30;47"

Span = tuple[str, str]
Text = str | Sequence[Span]
Cell = tuple[str, str]
"""A character and its style. A wide character's second cell holds an empty string."""

_STAND_INS = {
    **dict.fromkeys("┌┐└┘├┤┬┴┼╔╗╚╝", "+"),
    **dict.fromkeys("█▀▄▓", "#"),
    **dict(zip("│║─═▒░≈·×÷•’‘“”–—", "||-=:.~-x/*''\"\"--", strict=True)),
    "„": '"',
    "½": "1/2",
    "…": "...",
    "ä": "ae",
    "ö": "oe",
    "ü": "ue",
    "Ä": "Ae",
    "Ö": "Oe",
    "Ü": "Ue",
    "ß": "ss",
}


def spans(text: Text) -> Sequence[Span]:
    return [(text, PLAIN)] if isinstance(text, str) else text


@lru_cache(4096)
def cells(text: str, style: str, charset: Charset) -> tuple[Cell, ...]:
    found: list[Cell] = []
    for character in _showable(text, charset):
        width = _width(character)
        if width:
            found += [(character, style), ("", style)][:width]
        elif found and found[-1][0] and len(found[-1][0]) < 3:
            # Keep a few combining marks on a letter; many would spill over other rows.
            found[-1] = (found[-1][0] + character, style)
    return tuple(found)


def row(text: Text, charset: Charset) -> list[Cell]:
    return [cell for part, style in spans(text) for cell in cells(part, style, charset)]


def characters(line: Iterable[Cell]) -> str:
    """Without their styles."""
    return "".join(character for character, _style in line)


def cut(line: Sequence[Cell], width: int) -> list[Cell]:
    """At most `width` cells, without half a wide character."""
    kept = list(line[:width])
    if kept and len(line) > width and not line[width][0]:
        kept[-1] = (" ", kept[-1][1])
    return kept


def shortened(text: str, width: int, charset: Charset) -> str:
    """At most `width` cells, which end in dots if something is left out."""
    line = row(text, charset)
    if len(line) <= width:
        return text
    return characters(cut(line, width - 3)).rstrip() + "..."


def wrapped(text: Text, width: int, charset: Charset) -> Iterator[list[Cell]]:
    rest = row(text, charset)
    while len(rest) > width:
        spaces = [index for index in range(1, width + 1) if rest[index][0] == " "]
        end = spaces[-1] if spaces else width - (not rest[width][0])
        yield rest[:end]
        rest = rest[end + bool(spaces) :]
    yield rest


def plain_lines(text: Text, width: int, charset: Charset) -> str:
    """Wrapped and ready to be written, for wherever no picture is drawn."""
    return "".join(f"{characters(line).rstrip()}\r\n" for line in wrapped(text, width, charset))


@cache
def sgr(style: str, colour: bool, before: str | None = None) -> str:
    """The sequence that sets a style, given the one in force if that is known."""
    bold, ink, paper = _parts(style)
    if not colour:
        # A background becomes reverse video, and bold stays.
        return (
            "\x1b[0;7m" if paper != "40" else "\x1b[0;1m" if bold and style != FAINT else "\x1b[0m"
        )
    # Old clients can only leave bold by a full reset.
    if before is None or (_parts(before)[0] and not bold):
        return f"\x1b[{';'.join(filter(None, ('0', bold, ink, paper)))}m"
    changed = [now for now, was in zip(_parts(style), _parts(before), strict=True) if now != was]
    return f"\x1b[{';'.join(changed)}m" if changed else ""


def _parts(style: str) -> tuple[str, str, str]:
    given = {part[0]: part for part in style.split(";") if part}
    return given.get("1", ""), given.get("3", "37"), given.get("4", "40")


def _showable(text: str, charset: Charset) -> Iterator[str]:
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        if category.startswith("Z"):
            # Among them the no-break space, which in CP437 is telnet's command byte.
            yield " "
        elif category.startswith("C") or "\ufe00" <= character <= "\ufe0f":
            continue
        elif character.encode(charset, "ignore"):
            yield character
        elif not category.startswith("M"):
            bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
            yield from _STAND_INS.get(character) or bare or "?"


def _width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1
