"""What a screen can say and ask, on a full screen or line by line."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from tidehall.i18n.messages import _
from tidehall.term.display.canvas import Canvas
from tidehall.term.display.cells import KEY, PLAIN, Span, Text
from tidehall.term.display.keys import BACKSPACE, IGNORED, TOO_MUCH
from tidehall.term.display.terminal import Terminal

LineKind = Literal["text", "name", "code"]
"""After text, the rest of a paste is dropped. The others may be followed by more answers.

A code, such as a number or a bucket, has no umlauts.
"""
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
        self.digit_closes_page = False
        """Whether the next key, if it is a digit, closes a page and is left for what is behind."""

    @abstractmethod
    def say(self, text: str) -> None:
        """Something that the caller should read before their next key."""

    @abstractmethod
    def show(self, paint: Painter, *, held: bool = False) -> None:
        """The picture behind whatever is asked next. Waiting keys skip it, unless it is `held`."""

    @abstractmethod
    async def command(self, timeout: float | None = None) -> str | None:
        """A key (a whole line in line-by-line mode) in lower case, or None to redraw."""

    @abstractmethod
    async def _read_line(
        self,
        prompt: str,
        limit: int,
        *,
        secret: bool,
        start: str,
        note: str,
        on_edit: Callable[[str], None],
    ) -> str | None: ...

    @abstractmethod
    async def _read_letter(self, prompt: str, letters: str, default: str, note: str) -> str | None:
        """One of the letters. Enter alone gives the default, if there is one."""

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

    def warn(self, text: str) -> None:
        """Like `say`, for what comes while the caller needs all the keys in sight."""
        self.say(text)

    async def ask(
        self,
        prompt: str,
        *,
        limit: int = 60,
        kind: LineKind = "name",
        secret: bool = False,
        start: str = "",
        note: str = "",
        has_default: bool = False,
        on_edit: Callable[[str], None] = lambda text: None,
    ) -> str | None:
        """A line of text, or None if the caller backs out. A note stands above the prompt."""
        if self.terminal.loses_umlauts and kind != "code" and not secret:
            note = f"{note} {_('Your BBS loses umlauts: type ae, oe, ue and ss.')}".strip()
        typed = self.terminal.typed
        typed.begin_run()
        read = partial(
            self._read_line, prompt, limit, secret=secret, start=start, note=note, on_edit=on_edit
        )
        try:
            line = await read()
            if line == "" and typed.enter_out_of_habit and not has_default:
                line = await read()
            if kind == "text" and line:
                typed.end_text()
            elif kind == "text":
                typed.mark_early()
            return line
        finally:
            typed.begin_run()

    async def confirm(self, question: str, *, note: str = "", harmless: bool = False) -> bool:
        """Enter alone agrees to what is harmless. All else takes a yes typed after the question."""
        yes, no = _("yn")[0], _("yn")[1]
        prompt = f"{question} ({yes.upper() if harmless else yes}/{no})"
        if not harmless:
            self.terminal.forget_typed_ahead()
        return await self._read_letter(prompt, yes + no, yes * harmless, note) == yes

    async def number(self, prompt: str, allowed: range, default: int | None = None) -> int | None:
        offer = f"{allowed[0]}-{allowed[-1]}" + ("" if default is None else f", Enter: {default}")
        question, has_default = f"{prompt} ({offer})", default is not None
        while (
            answer := await self.ask(question, limit=3, kind="code", has_default=has_default)
        ) is not None:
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
        return await self._read_letter(f"{prompt} (Enter: {letters[0]})", letters, letters[0], "")


def letter_meant(typed: str, letters: str) -> str:
    """One of the letters, or "". Y is yes in any language."""
    if typed == "y" and letters == _("yn"):
        return letters[0]
    return typed if typed in letters else ""


def notice(key: str | None) -> str:
    """What to tell the caller, if the key stands in for others that were dropped."""
    if key == TOO_MUCH:
        return _("That was too much at once, so the rest of it was ignored.")
    return _("The rest of that text was ignored.") if key == IGNORED else ""


def umlaut_lost() -> str:
    return _("That key did not arrive as a letter. For umlauts, type ae, oe, ue and ss.")


def edited(text: str, key: str, limit: int) -> str:
    if key == TOO_MUCH:
        return ""
    if key == BACKSPACE:
        return text[:-1]
    return text + key if len(key) == 1 and len(text) < limit else text
