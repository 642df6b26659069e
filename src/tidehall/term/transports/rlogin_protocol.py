"""RLogin (RFC 1282) as boards speak it: a handshake, and then little but the caller's keys."""

import re
import struct
from collections.abc import Callable

from tidehall.decoding import from_a_board
from tidehall.house.bbs.rlogin import BadHandshake, Handshake
from tidehall.term.display.cells import Charset
from tidehall.term.display.displays import Display
from tidehall.term.entrance import Game

ACCEPTED = b"\0"
MAX_HANDSHAKE = 512
CURSOR_QUESTION = b"\x1b[6n"
# These three bytes are one character in UTF-8, and three in CP437.
CHARSET_QUESTION = "\r─".encode() + CURSOR_QUESTION + b"\r   \r"

_GAMES: tuple[Game, ...] = ("flut", "conflux")
_CHARSETS: dict[str, Charset] = {
    "utf-8": "utf-8",
    "utf8": "utf-8",
    "cp437": "cp437",
    "ascii": "ascii",
    "us-ascii": "ascii",
}
_CURSOR_REPORT = re.compile(rb"\x1b\[\d{1,3};(\d{1,3})R")
_WINDOW_SIZE = b"\xff\xffss"
_SIZE_MESSAGE = struct.Struct("!4xHH4x")
# Ctrl+] arrives after Synchronet's gateway has drawn its own menu over our screen.
_REDRAW_AFTER_MENU = bytes.maketrans(b"\x1d", b"\x0c")


def split_handshake(received: bytes) -> tuple[Handshake, bytes] | None:
    """The handshake and what was typed after it, or None while it is unfinished."""
    before, *fields = received[:MAX_HANDSHAKE].split(b"\0", 4)
    if before:
        raise BadHandshake("it is not RLogin")
    if len(fields) == 4:
        return Handshake(*map(from_a_board, fields[:3])), fields[3] + received[MAX_HANDSHAKE:]
    if len(received) >= MAX_HANDSHAKE:
        raise BadHandshake(f"its handshake is longer than {MAX_HANDSHAKE} bytes")
    return None


def game_of(terminal: str) -> Game | None:
    """Another door code, such as `xtrn=tidehall`, opens the first screen."""
    words = _words(terminal)
    return next((game for game in _GAMES if {game, f"xtrn={game}"} & set(words)), None)


def display_of(handshake: Handshake) -> Display:
    """Synchronet and ENiGMA½ convert nothing for RLogin, so the caller's own terminal counts.

    A door code takes the place of its type. The sysop can then add the character set as a word.
    """
    words = _words(handshake.wishes)
    if "dumb" in words:
        return Display.guessed("dumb")
    # Goldmine eats the tildes of a bracketed paste. An old terminal is not asked for those.
    kind = "ansi" if handshake.from_goldmine else words[0]
    if kind.startswith("xtrn=") or kind in _GAMES or kind in _CHARSETS:
        kind = ""
    utf_8 = any(Display.guessed(word).charset == "utf-8" for word in words)
    named = (_CHARSETS[word] for word in words if word in _CHARSETS)
    return Display(next(named, "utf-8" if utf_8 else "cp437"), terminal_type=kind)


def names_charset(terminal: str) -> bool:
    return any(word in _CHARSETS for word in _words(terminal))


def split_charset_answer(received: bytes) -> tuple[Charset, bytes] | None:
    """The answer to `CHARSET_QUESTION` and the keys around it, or None if it has yet to come."""
    if not (report := _CURSOR_REPORT.search(received)):
        return None
    keys = received[: report.start()] + received[report.end() :]
    return "utf-8" if int(report[1]) == 2 else "cp437", keys


class RloginFilter:
    """Takes the window's size out of what a client sends, in whatever pieces it comes."""

    def __init__(self, on_size: Callable[[int, int], None]) -> None:
        self._on_size = on_size
        self._held = b""

    def feed(self, received: bytes) -> bytes:
        rest, typed = self._held + received, b""
        while True:
            before, mark, after = rest.partition(_WINDOW_SIZE)
            typed, rest = typed + before, mark + after
            if len(rest) < _SIZE_MESSAGE.size:
                break
            rows, columns = _SIZE_MESSAGE.unpack_from(rest)
            self._on_size(columns, rows)
            rest = rest[_SIZE_MESSAGE.size :]
        if not rest:
            begun = next((n for n in (3, 2, 1) if before.endswith(_WINDOW_SIZE[:n])), 0)
            typed, rest = typed[: len(typed) - begun], _WINDOW_SIZE[:begun]
        self._held = rest
        return typed.translate(_REDRAW_AFTER_MENU)


def _words(terminal: str) -> list[str]:
    return re.split(r"[/;,\s]+", terminal.lower())
