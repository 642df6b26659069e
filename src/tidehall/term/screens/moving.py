"""Reading keys at a game's board, so that no text and nothing typed ahead becomes a move."""

import re

from tidehall.errors import Refusal
from tidehall.flut.board import COLUMNS
from tidehall.term.call import Call
from tidehall.term.display.keys import ARROWS, BACKSPACE, ENTER, MORE_WORDS
from tidehall.term.display.typed_keys import MACHINE_SECONDS, PAUSE_SECONDS

# A slower digit still counts, but by then the letter's own command has been shown.
_DIGIT_SECONDS = 0.3
_PART_OF_A_MOVE = re.compile(r"[fsv]|\d+|\?? ?[a-z]\d\d?|enter| |up|down|left|right|backspace")
_AIMING = (*ARROWS, BACKSPACE)
_ASK_FOR_WORDS = "swckqe"
"""These keys may be followed by a guess, a post or a name."""


class BoardKeys:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._last, self._taken = "", 0
        """The last key that can be a part of a move, and which of the call's keys it was."""

    async def command(self, timeout: float | None = None, columns: str = "") -> str | None:
        """Like `Console.command`. At a board with `columns`, a letter and a digit come as one."""
        call, typed = self._call, self._call.terminal.typed
        if not (command := await call.console.command(timeout)):
            return None
        before = self._last if typed.taken == self._taken + 1 else ""
        if not call.line_by_line:
            if len(command) == 1 and command not in _ASK_FOR_WORDS and MORE_WORDS.match(typed.text):
                typed.drop_text()
                return None
            if not (before or typed.early) and typed.enter_out_of_habit:
                return None
            if command in (ENTER, " "):
                typed.early |= await self._may_be_text(command, before)
            elif columns and len(command) == 1 and command in COLUMNS and command != "f":
                command = await self._with_digit(command, waits=command in columns)
        if not _PART_OF_A_MOVE.fullmatch(command):
            typed.mark_early()
        elif (
            command.isdecimal()
            or command in _AIMING
            or (command in (ENTER, " ") and not typed.early)
        ):
            self._last, self._taken = command, typed.taken
        return command

    async def _may_be_text(self, key: str, before: str) -> bool:
        """For Enter and Space, which end a word of a paste, or begin it, as well as they move."""
        terminal, typed = self._call.terminal, self._call.terminal.typed
        if key == ENTER and before.isdecimal():
            return False
        if not before and typed.in_one_stroke_with:
            return True
        if before not in ARROWS and (before != key or typed.after_a_pause):
            await terminal.next_key(MACHINE_SECONDS if key == ENTER else PAUSE_SECONDS)
        return any(map(str.isalpha, typed.text.strip(" \rq")))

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
