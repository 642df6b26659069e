"""The console that only adds lines, and takes a line at a time."""

from collections.abc import Callable, Sequence

from tidehall.i18n.messages import _
from tidehall.term.display import cells
from tidehall.term.display.canvas import WIDTH
from tidehall.term.display.cells import Text
from tidehall.term.display.consoles import (
    Console,
    Keys,
    Painter,
    edited,
    letter_meant,
    notice,
    umlaut_lost,
)
from tidehall.term.display.keys import ENTER, ESCAPE, MANGLED, TAB
from tidehall.term.display.terminal import Terminal

_LONGEST_COMMAND = len("? a10")


class LineByLine(Console):
    """No escape codes and nothing redrawn: for callers without ANSI, and screen readers."""

    def __init__(self, terminal: Terminal) -> None:
        super().__init__(terminal)
        self._typed = ""
        self._prompted = False

    def say(self, text: Text) -> None:
        lines = cells.plain_lines(text, WIDTH, self.terminal.display.charset)
        self.terminal.write("\r\n" * self._prompted + lines)
        self._prompted = False
        self.terminal.wake()

    def show(self, paint: Painter, *, held: bool = False) -> None:
        """There are no pictures here."""

    def clear(self) -> None:
        """What has been said stays."""

    async def command(self, timeout: float | None = None) -> str | None:
        line = await self._line("> ", 60, secret=False, timeout=timeout)
        if line is None:
            return None
        spelled_out = {_("Quit").lower(): "q", "exit": "q", _("help"): "?"}
        command = spelled_out.get(line.strip().lower(), line.strip().lower())
        if len(command) > _LONGEST_COMMAND:
            self.terminal.typed.end_text()
        self.terminal.typed.begin_run()
        return command or ENTER

    async def _read_line(
        self,
        prompt: str,
        limit: int,
        *,
        secret: bool,
        start: str,
        note: str,
        on_edit: Callable[[str], None],
    ) -> str | None:
        if note:
            self.say(note)
        self.terminal.write("\r\n" * self._prompted)
        self._typed, self._prompted = start, False
        while (line := await self._line(f"{prompt}: ", limit, secret=secret)) is None:
            pass
        return None if line == "\x1b" else line

    async def _read_letter(self, prompt: str, letters: str, default: str, note: str) -> str | None:
        while (answer := await self.ask(prompt, kind="code", note=note)) is not None:
            chosen = letter_meant(answer.strip().lower()[:1] or default, letters)
            if len(answer.split()) > 1:
                # "you there?" is no yes.
                self.terminal.typed.end_text()
            elif chosen:
                return chosen
            self.say(_("Type one of {keys}, then Enter.", keys=" ".join(letters)))
        return None

    async def page(
        self, title: str, lines: Sequence[Text], keys: Keys | None = None, art: Sequence[Text] = ()
    ) -> str:
        for line in ("", title, *lines):
            self.say(line)
        if not keys:
            return ""
        choices = {"Q": _("back")} | keys
        self.say(", ".join(f"{key} {label}" for key, label in choices.items() if label))
        while (key := await self.command()) is None or key.upper() not in choices:
            if key:
                self.terminal.typed.mark_early()
                self.say(_("Type one of {keys}, then Enter.", keys=" ".join(choices)))
        return key if key.upper() in keys else ""

    async def show_to_copy(self, text: str) -> None:
        self.terminal.write("\r\n" * self._prompted + f"{self.terminal.plain(text)}\r\n")
        self._prompted = False

    async def _line(
        self, prompt: str, limit: int, *, secret: bool, timeout: float | None = None
    ) -> str | None:
        terminal = self.terminal

        def echo(text: str) -> str:
            return "" if secret else terminal.plain(text)

        if not self._prompted:
            terminal.write(terminal.plain(prompt) + echo(self._typed))
            self._prompted = True
        while (key := await terminal.key(timeout)) is not None:
            before = self._typed
            if key == TAB:
                self._take_shortcut(before)
                return None
            if key in (ENTER, ESCAPE):
                terminal.write("\r\n")
                self._typed, self._prompted = "", False
                return before if key == ENTER else "\x1b"
            self._typed = edited(before, key, limit)
            if said := umlaut_lost() if key == MANGLED else notice(key):
                self.say(said)
                return None
            erased = len(cells.row(echo(before[len(self._typed) :]), terminal.display.charset))
            terminal.write("\b \b" * erased + echo(self._typed[len(before) :]))
        return None
