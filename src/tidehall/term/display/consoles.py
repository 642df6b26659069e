"""The two kinds of console: a full screen, or line by line."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from tidehall.i18n.messages import _
from tidehall.term.display import cells
from tidehall.term.display.canvas import LAST_ROW, WIDTH, Canvas
from tidehall.term.display.cells import BAR, BOLD, GOLD, KEY, PLAIN, Span, Text
from tidehall.term.display.keys import BACKSPACE, ENTER, ESCAPE, TAB, TOO_MUCH
from tidehall.term.display.terminal import Terminal

_BRIEF_SECONDS = 5
_MESSAGE_ROWS = 3
# Only the end of a long line fits the screen, even if each letter has two accents.
_SHOWN_OF_A_LINE = 3 * WIDTH
_REMINDER = "30;43"

Painter = Callable[[Canvas], None]
Keys = dict[str, str]
"""What each key does, in a word or two. One without a label is explained elsewhere."""


def key_list(keys: Keys) -> list[Span]:
    """In the original's manner: the key, a colon, and the rest of its word."""
    found = []
    for key, label in filter(all, keys.items()):
        rest = label[1:] if label[:1].upper() == key else f" {label}"
        found += [(key, KEY), (f":{rest}  ", PLAIN)]
    return found


class Console(ABC):
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.reminder: Callable[[], str] = lambda: ""
        """A few words that stay in a corner of a full screen, whatever is typed."""
        self.shortcut: Callable[[], Exception | None] = lambda: None
        """What Tab raises on any screen, to leave it for a more pressing one."""

    @abstractmethod
    def say(self, text: str) -> None:
        """Something that the caller should read before their next key."""

    @abstractmethod
    def show(self, paint: Painter) -> None:
        """Make this the picture behind whatever is asked next."""

    @abstractmethod
    async def command(self, timeout: float | None = None) -> str | None:
        """A key (a whole line in line-by-line mode) in lower case, or None to redraw."""

    @abstractmethod
    async def ask(
        self, prompt: str, *, limit: int = 60, secret: bool = False, start: str = "", note: str = ""
    ) -> str | None:
        """A line of text, or None if the caller backs out. A note stands above the prompt."""

    @abstractmethod
    async def page(
        self, title: str, lines: Sequence[Text], keys: Keys | None = None, art: Sequence[Text] = ()
    ) -> str:
        """Show text until one of `keys` is chosen, or the caller goes back, which gives ""."""

    @abstractmethod
    async def show_to_copy(self, text: str) -> None:
        """As one line, however long, so that a copy of it has no breaks and no frame."""

    @abstractmethod
    def clear(self) -> None:
        """Take away what was said, if it is still shown."""

    def _take_shortcut(self, typed: str) -> None:
        """Not in the middle of a line, which would be lost, and may be a paste."""
        if not (leaving := self.shortcut()):
            return
        if not typed:
            raise leaving
        self.say(_("Finish this line or press Escape, and then Tab."))

    def say_briefly(self, text: str) -> None:
        """Like `say`, but the message may disappear by itself."""
        self.say(text)

    async def confirm(self, question: str, *, note: str = "", harmless: bool = False) -> bool:
        """Enter alone agrees to what is harmless. All else takes a yes typed after the question."""
        yes, no = _("yn")[0], _("yn")[1]
        prompt = f"{question} ({yes.upper() if harmless else yes}/{no})"
        if not harmless:
            self.terminal.forget_typed_ahead()
        while (answer := await self.ask(prompt, limit=4, note=note)) is not None:
            chosen = answer.strip().lower()[:1] or (yes if harmless else "")
            if chosen in (yes, "y", no):
                return chosen != no
            self.say_briefly(_("Type one of {keys}, then Enter.", keys=f"{yes} {no}"))
        return False

    async def number(self, prompt: str, allowed: range, default: int | None = None) -> int | None:
        offer = f"{allowed[0]}-{allowed[-1]}" + ("" if default is None else f", Enter: {default}")
        while (answer := await self.ask(f"{prompt} ({offer})", limit=3)) is not None:
            if not answer.strip():
                return default
            if answer.strip().isdecimal() and int(answer) in allowed:
                return int(answer)
            self.say_briefly(
                _("Give a number from {least} to {most}.", least=allowed[0], most=allowed[-1])
            )
        return None

    async def letter(self, prompt: str, letters: str) -> str | None:
        """One of some letters, of which the first is the default."""
        while (answer := await self.ask(f"{prompt} (Enter: {letters[0]})", limit=10)) is not None:
            chosen = answer.strip().lower()[:1] or letters[0]
            if chosen in letters:
                return chosen
            self.say_briefly(_("Type one of {keys}, then Enter.", keys=" ".join(letters)))
        return None


def _too_much() -> str:
    return _("That was too much at once, so the rest of it was ignored.")


def _edited(text: str, key: str, limit: int) -> str:
    if key == TOO_MUCH:
        return ""
    if key == BACKSPACE:
        return text[:-1]
    return text + key if len(key) == 1 and len(text) < limit else text


class FullScreen(Console):
    def __init__(self, terminal: Terminal) -> None:
        super().__init__(terminal)
        self._paint: Painter = lambda canvas: None
        self._message = ""

    def say(self, text: str) -> None:
        self._message = text
        self.terminal.wake()

    def say_briefly(self, text: str) -> None:
        self.say(text)
        asyncio.get_running_loop().call_later(_BRIEF_SECONDS, self._clear_message, text)

    def clear(self) -> None:
        self._message = ""

    def _clear_message(self, text: str) -> None:
        if self._message == text:
            self.say("")

    def show(self, paint: Painter) -> None:
        self._paint = paint
        self._draw()

    async def command(self, timeout: float | None = None) -> str | None:
        key = await self._key(timeout)
        return key.lower() if key and key != TOO_MUCH else None

    async def ask(
        self, prompt: str, *, limit: int = 60, secret: bool = False, start: str = "", note: str = ""
    ) -> str | None:
        text = start
        while True:
            shown = ("*" * len(text) if secret else text)[-_SHOWN_OF_A_LINE:]
            self._draw([(f"{prompt}: ", KEY), (shown, BOLD)], note)
            key = await self._key(typed=text)
            if key in (ENTER, ESCAPE):
                return text if key == ENTER else None
            text = _edited(text, key or "", limit)

    async def page(
        self, title: str, lines: Sequence[Text], keys: Keys | None = None, art: Sequence[Text] = ()
    ) -> str:
        keys, top = keys or {}, len(art) + 2
        height, first = LAST_ROW - top - 1, 0
        charset = self.terminal.display.charset
        body = [row for line in lines for row in cells.wrapped(line, WIDTH - 4, charset)]

        def paint(canvas: Canvas) -> None:
            canvas.put(0, 0, [(f" {title}{' ' * WIDTH}", BAR)])
            for y, line in enumerate(art, 1):
                canvas.centre(y, line)
            for y, row in enumerate(body[first : first + height], top):
                canvas.put_cells(2, y, row)
            more = {"Enter": _("more")} if first + height < len(body) else {}
            canvas.cursor = (
                canvas.put(1, LAST_ROW, key_list({"Q": _("back")} | keys | more)),
                LAST_ROW,
            )

        while True:
            self.show(paint)
            key = await self.command() or ""
            if key.upper() in keys:
                return key
            if key in (ENTER, " ", "down") and first + height < len(body):
                first += height
            elif key == "up":
                first = max(0, first - height)
            # If the page gives Q a meaning of its own, Escape and Enter do not close it.
            elif key in ("q", ESCAPE, ENTER, " ") and "Q" not in keys:
                return ""

    async def show_to_copy(self, text: str) -> None:
        while True:
            way_back = self._message or _("Select it to copy it. Any key goes back.")
            self.terminal.write_on_empty_screen(["", text, "", way_back])
            if await self._key():
                return

    async def _key(self, timeout: float | None = None, typed: str = "") -> str | None:
        key = await self.terminal.key(timeout)
        if key:
            self._message = _too_much() if key == TOO_MUCH else ""
        if key == TAB:
            self._take_shortcut(typed)
            return None
        return key

    def _draw(self, question: Text = "", note: str = "") -> None:
        # With more keys waiting, this picture would be replaced before anyone saw it.
        if self.terminal.typed_ahead:
            return
        canvas = self.terminal.canvas()
        self._paint(canvas)
        if reminder := self.reminder():
            corner = cells.row([(f" {reminder} ", _REMINDER)], canvas.charset)
            canvas.put_cells(WIDTH - len(corner), 0, corner)
        rows = [
            row
            for text in filter(None, (self._message, note))
            for row in list(cells.wrapped([(text, GOLD)], WIDTH, canvas.charset))[:_MESSAGE_ROWS]
        ]
        for y, row in enumerate(rows, LAST_ROW + (not question) - len(rows)):
            canvas.clear_row(y)
            canvas.put_cells(0, y, row)
        if question:
            line = cells.row(question, canvas.charset)[1 - WIDTH :]
            canvas.clear_row(LAST_ROW)
            canvas.cursor = (canvas.put_cells(0, LAST_ROW, line[not line[0][0] :]), LAST_ROW)
        self.terminal.draw(canvas)


class LineByLine(Console):
    """No escape codes and nothing redrawn: for callers without ANSI, and screen readers."""

    def __init__(self, terminal: Terminal) -> None:
        super().__init__(terminal)
        self._typed = ""
        self._prompted = False

    def say(self, text: Text) -> None:
        rows = cells.wrapped(text, WIDTH, self.terminal.display.charset)
        lines = ["".join(character for character, _style in row).rstrip() for row in rows]
        self.terminal.write("\r\n" * self._prompted + "".join(f"{line}\r\n" for line in lines))
        self._prompted = False
        self.terminal.wake()

    def show(self, paint: Painter) -> None:
        """There are no pictures here."""

    def clear(self) -> None:
        """What has been said stays."""

    async def command(self, timeout: float | None = None) -> str | None:
        line = await self._line("> ", 60, secret=False, timeout=timeout)
        if line is None:
            return None
        spelled_out = {_("Quit").lower(): "q", "exit": "q", _("help"): "?"}
        return spelled_out.get(line.strip().lower(), line.strip().lower()) or ENTER

    async def ask(
        self, prompt: str, *, limit: int = 60, secret: bool = False, start: str = "", note: str = ""
    ) -> str | None:
        if note:
            self.say(note)
        self.terminal.write("\r\n" * self._prompted)
        self._typed, self._prompted = start, False
        while (line := await self._line(f"{prompt}: ", limit, secret=secret)) is None:
            pass
        return None if line == "\x1b" else line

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
            self._typed = _edited(before, key, limit)
            if key == TOO_MUCH:
                self.say(_too_much())
                return None
            erased = len(cells.row(echo(before[len(self._typed) :]), terminal.display.charset))
            terminal.write("\b \b" * erased + echo(self._typed[len(before) :]))
        return None
