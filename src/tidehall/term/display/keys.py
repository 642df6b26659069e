"""Turning what terminals and BBS clients send into keys."""

import re

ENTER, ESCAPE, BACKSPACE, INTERRUPT, REDRAW = "enter", "escape", "backspace", "interrupt", "redraw"
TAB = "tab"
TOO_MUCH = "too much"
"""Stands in for input that came too fast, and was dropped."""
ARROWS = {"up": (0, -1), "down": (0, 1), "right": (1, 0), "left": (-1, 0)}

_CONTROLS = {
    "\r": ENTER,
    "\n": ENTER,
    "\t": TAB,
    "\x08": BACKSPACE,
    "\x7f": BACKSPACE,
    "\x03": INTERRUPT,
    "\x04": INTERRUPT,
    "\x0c": REDRAW,
}
_FINALS = dict(zip("ABCD", ARROWS, strict=True))
_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]{0,20}[ -/]{0,2}([@-~])|O([@-~]))")
_UNFINISHED = re.compile(r"\x1b(?:\[[0-?]{0,20}[ -/]{0,2}|O)?")


class KeyReader:
    """A key is a printable character, or one of the longer names above."""

    def __init__(self) -> None:
        self._held = ""
        self._after_return = False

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
                keys.append(_FINALS.get(sequence[1] or sequence[2], ""))
                continue
            if _UNFINISHED.fullmatch(text, at):
                self._held = text[at:]
                break
            at += 1
            # Enter is CR, CR NUL or CR LF, and the LF may come in a later packet.
            if character == "\n" and after_return:
                continue
            named = ESCAPE if character == "\x1b" else _CONTROLS.get(character, "")
            keys.append(character if character.isprintable() else named)
        return [key for key in keys if key]

    def flush_escape(self) -> list[str]:
        held, self._held = self._held, ""
        return [ESCAPE] if held == "\x1b" else []
