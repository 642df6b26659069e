"""An art file as a grid of cells. It is played on an emulated screen, so no code in it survives."""

import re
import struct
import unicodedata
from dataclasses import dataclass

import pyte
from pyte.screens import Char

from tidehall.decoding import from_a_board
from tidehall.errors import Refusal
from tidehall.term.ansi.grid import COLUMNS, Art, Spot

_SAUCE = struct.Struct("<7s87xBBH6xBB22x")
_COMMENT_BYTES = 64
# What a PC shows for the bytes 0x00 to 0x1F. Those with a meaning in ANSI art keep it.
_LOW_GLYPHS = str.maketrans(dict(enumerate(" ☺☻♥♦♣♠•\b\t\n♂\f\r♫☼►◄↕‼¶§▬↨↑↓\x1a\x1b∟↔▲▼")))
# A sequence, a string for the terminal (a title, a font, a picture), or a code with no glyph.
_CODE = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]?|\x1b[]PX^_][^\a\x1b]*\a?|\x1b[ -/]*[0-~]?"
    r"|[\f\x7f-\x9f]"
)
_DRAWS = re.compile(
    r"\x1b(?:[78]|\[(?:[su]|[0-2]?[JK]|\d{0,4}(?:[A-DG]|(?:;\d{0,4})?[Hf])|(?:\d{0,3};){0,20}\d{0,3}m))"
)
_ICE_ON = "\x1b[?33h"
_NAMES = ("black", "red", "green", "brown", "blue", "magenta", "cyan", "white")
_VGA = (
    *("000000", "aa0000", "00aa00", "aa5500", "0000aa", "aa00aa", "00aaaa", "aaaaaa"),
    *("555555", "ff5555", "55ff55", "ffff55", "5555ff", "ff55ff", "55ffff", "ffffff"),
)


@dataclass(frozen=True)
class _Sauce:
    """The record that art programs add to a file."""

    columns: int = COLUMNS
    ice: bool = False
    """Whether blinking stands for a bright background."""


class _Sheet(pyte.Screen):
    """Paper rather than a terminal: it does not scroll, and clearing it homes the cursor."""

    def __init__(self, columns: int, rows: int, *, wraps_at_once: bool) -> None:
        self._wraps_at_once = wraps_at_once
        self._saved = (0, 0)
        self.has_wrapped = False
        # Whatever is drawn too low ends up in the spare rows, where it is noticed.
        super().__init__(columns, rows + 2)
        self.set_mode(pyte.modes.LNM)

    def draw(self, data: str) -> None:
        for character in data:
            self._wrap()
            super().draw(character)
            if self._wraps_at_once:
                self._wrap()

    def cursor_forward(self, count: int | None = None) -> None:
        self._wrap()
        beyond = self.cursor.x + (count or 1) == self.columns
        super().cursor_forward(count)
        if beyond:
            # Art programs end a row in this way too, and start the next without a line break.
            self.cursor.x = self.columns

    def save_cursor(self) -> None:
        self._saved = self.cursor.x, self.cursor.y

    def restore_cursor(self) -> None:
        """As on a PC: as often as it is asked, and without the colours."""
        self.cursor.x, self.cursor.y = self._saved

    def index(self) -> None:
        self.cursor_down()

    def erase_in_display(self, how: int = 0, *args: object, **kwargs: object) -> None:
        if how == 2:
            self.buffer.clear()
            self.cursor_position()

    def _wrap(self) -> None:
        if self.cursor.x == self.columns:
            self.has_wrapped = True
            self.linefeed()


def read(data: bytes, most_rows: int) -> Art:
    data, sauce = _without_sauce(data)
    text = _decoded(data.partition(b"\x1a")[0])
    ice = sauce.ice or _ICE_ON in text
    text = _CODE.sub(_if_it_draws, text).translate(_LOW_GLYPHS)
    # pyte would take many seconds over a pile of accents on one letter.
    text = "".join(character for character in text if not unicodedata.combining(character))
    sheet = _played(text, _Sheet(sauce.columns, most_rows, wraps_at_once=False))
    # Art programs put no line break after a full row, so there one means an empty row. Text
    # editors put one after every row.
    if sheet.has_wrapped:
        sheet = _played(text, _Sheet(sauce.columns, most_rows, wraps_at_once=True))
    rows = range(max(sheet.buffer, default=-1) + 1)
    art = [[_spot(sheet.buffer[y][x], ice) for x in range(COLUMNS)] for y in rows]
    while art and all(spot.blank for spot in art[-1]):
        art.pop()
    if len(art) > most_rows:
        raise Refusal("bad_screen", "it has more than {limit} rows", limit=most_rows)
    if not art:
        raise Refusal("bad_screen", "it is empty")
    return art


def _without_sauce(data: bytes) -> tuple[bytes, _Sauce]:
    record = data[-_SAUCE.size :]
    if len(record) < _SAUCE.size or not record.startswith(b"SAUCE00"):
        return data, _Sauce()
    _mark, data_type, file_type, columns, comments, flags = _SAUCE.unpack(record)
    # Of type 1, "character", these are ASCII, ANSI and animated ANSI.
    if data_type > 1 or file_type > 2:
        raise Refusal("bad_screen", "it was not saved as ANSI or ASCII")
    if columns > COLUMNS:
        raise Refusal("bad_screen", "it has more than {limit} columns", limit=COLUMNS)
    added = _SAUCE.size + (len(b"COMNT") + _COMMENT_BYTES * comments if comments else 0)
    return data[:-added], _Sauce(columns or COLUMNS, bool(flags & 1))


def _decoded(data: bytes) -> str:
    if data.startswith((b"\xff\xfe", b"\xfe\xff", b"\x89PNG", b"XBIN")):
        raise Refusal("bad_screen", "it was not saved as ANSI or ASCII")
    return from_a_board(data).removeprefix("\N{BYTE ORDER MARK}")


def _if_it_draws(code: re.Match[str]) -> str:
    """pyte fails on some other sequences, and knows saving the cursor only in DEC's form."""
    if not _DRAWS.fullmatch(code[0]):
        return ""
    return {"\x1b[s": "\x1b7", "\x1b[u": "\x1b8"}.get(code[0], code[0])


def _played(text: str, sheet: _Sheet) -> _Sheet:
    pyte.Stream(sheet).feed(text)
    return sheet


def _spot(char: Char, ice: bool) -> Spot:
    ink, paper = _colour(char.fg, 7), _colour(char.bg, 0)
    if char.reverse:
        ink, paper = paper, ink
    character = char.data.replace("\N{NO-BREAK SPACE}", " ")
    return Spot(character, ink | 8 * char.bold, paper | 8 * (char.blink and ice))


def _colour(name: str, usual: int) -> int:
    """pyte gives a name, or six hex digits, for which the nearest of the PC's colours is taken."""
    if name == "default":
        return usual
    for number, each in enumerate(_NAMES):
        if name.endswith(each):
            return number + 8 * (name != each)
    wanted = bytes.fromhex(name[:6])

    def distance(number: int) -> int:
        return sum((a - b) ** 2 for a, b in zip(wanted, bytes.fromhex(_VGA[number]), strict=True))

    return min(range(len(_VGA)), key=distance)
