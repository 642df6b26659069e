"""Turning what terminals and BBS clients send into keys."""

import re

ENTER, ESCAPE, BACKSPACE, INTERRUPT, REDRAW = "enter", "escape", "backspace", "interrupt", "redraw"
TAB = "tab"
TOO_MUCH = "too much"
"""Stands in for input that came too fast, and was dropped."""
IGNORED = "ignored"
"""Stands in for the rest of some text, which would have been taken for commands."""
MANGLED = "mangled"
"""A control code that is what a BBS may leave of a letter: ENiGMA½ takes 128 off CP437's."""
ARROWS = {"up": (0, -1), "down": (0, 1), "right": (1, 0), "left": (-1, 0)}
MORE_WORDS = re.compile(r"[^\r ]* +[^\W\d]{2}")
"""Matches what follows a key that is only the first letter of a sentence."""

_CONTROLS = {
    "\r": ENTER,
    "\n": ENTER,
    "\t": TAB,
    "\x08": BACKSPACE,
    "\x7f": BACKSPACE,
    "\x03": INTERRUPT,
    "\x04": INTERRUPT,
    "\x0c": REDRAW,
    **{chr(byte - 128): MANGLED for byte in "öüÄÖÜéàåçÅÉæôòûù".encode("cp437")},
}
_FINALS = dict(zip("ABCD", ARROWS, strict=True))
_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]{0,20}[ -/]{0,2}([@-~])|O([@-~]))")
_UNFINISHED = re.compile(r"\x1b(?:\[[0-?]{0,20}[ -/]{0,2}|O)?")
_PASTE_BEGINS, _PASTE_ENDS = "\x1b[200~", "\x1b[201~"


class LineOnly(str):
    """A character that belongs in a line of text, and is never a command."""


class Pasted(LineOnly):
    """One that the terminal has sent between the brackets of a paste."""


class KeyReader:
    """A key is a printable character, or one of the longer names above."""

    def __init__(self) -> None:
        self._held = ""
        self._after_return = False
        self.pasting = False
        self._pasted_any = self._line_broken = False

    @property
    def waiting(self) -> bool:
        """Whether an escape has come that may yet turn out to begin a sequence."""
        return bool(self._held)

    def feed(self, typed: str) -> list[str]:
        text, self._held, keys, at = self._held + typed, "", [], 0
        while at < len(text):
            character, after_return = text[at], self._after_return
            self._after_return = character == "\r"
            if sequence := _SEQUENCE.match(text, at):
                at = sequence.end()
                if sequence[0] in (_PASTE_BEGINS, _PASTE_ENDS):
                    self.pasting, self._pasted_any = sequence[0] == _PASTE_BEGINS, False
                elif not self.pasting:
                    keys.append(_FINALS.get(sequence[1] or sequence[2], ""))
                continue
            if _UNFINISHED.fullmatch(text, at):
                self._held = text[at:]
                break
            at += 1
            if self.pasting:
                keys += self._pasted(character)
                continue
            # Enter is CR, CR NUL or CR LF, and the LF may come in a later packet.
            if character == "\n" and after_return:
                continue
            named = ESCAPE if character == "\x1b" else _CONTROLS.get(character, "")
            keys.append(character if character.isprintable() else named)
        return [key for key in keys if key]

    def flush_escape(self) -> list[str]:
        held, self._held = self._held, ""
        return [ESCAPE] if held == "\x1b" and not self.pasting else []

    def _pasted(self, character: str) -> list[Pasted]:
        """Line breaks become one space, but not at either end, where a password has none."""
        if not character.isprintable():
            self._line_broken |= character.isspace()
            return []
        space = " " * (self._line_broken and self._pasted_any)
        self._pasted_any, self._line_broken = True, False
        return list(map(Pasted, space + character))
