"""Reading keys at a game's board, so that no text and nothing typed ahead becomes a move."""

import re

from tidehall.errors import Refusal
from tidehall.flut.board import COLUMNS
from tidehall.term.call import Call
from tidehall.term.display.keys import ENTER, MORE_WORDS

# A slower digit still counts, but by then the letter's own command has been shown.
_DIGIT_SECONDS = 0.3
_PART_OF_A_MOVE = re.compile(r"[fsv]|\d+|\?? ?[a-z]\d\d?|enter| |up|down|left|right|backspace")
_ASK_FOR_WORDS = "swckq"
"""These keys may be followed by a guess, a post or a name."""


class BoardKeys:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._last = ""

    async def command(self, timeout: float | None = None, columns: str = "") -> str | None:
        """Like `Console.command`. At a board with `columns`, a letter and a digit come as one."""
        call, typed = self._call, self._call.terminal.typed
        if not (command := await call.console.command(timeout)):
            return None
        before, self._last = self._last, command
        if not call.line_by_line:
            if len(command) == 1 and command not in _ASK_FOR_WORDS and MORE_WORDS.match(typed.text):
                typed.drop_text()
                return None
            if command in (ENTER, " ") and not before.isdecimal():
                # Text can begin with a space or an empty line.
                typed.early |= len(typed.text.strip(" \rq")) > 1
            elif columns and len(command) == 1 and command in COLUMNS and command != "f":
                command = await self._with_digit(command, waits=command in columns)
        if not _PART_OF_A_MOVE.fullmatch(command):
            typed.mark_early()
        return command

    async def _with_digit(self, letter: str, *, waits: bool) -> str:
        call = self._call
        if (await call.terminal.next_key(_DIGIT_SECONDS * waits)).isdecimal():
            return letter + (await call.console.command() or "")
        call.console.digit_closes_page = True
        return letter


def check(call: Call) -> None:
    """Refuse a move whose last key was typed before its board or its turn had come."""
    typed = call.terminal.typed
    if typed.early:
        typed.forget()
        raise Refusal("typed_ahead", "keys that were typed ahead make no move")
