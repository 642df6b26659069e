"""The console that draws pictures, and takes each key as it is pressed."""

import asyncio
import re
from collections.abc import Callable, Sequence

from tidehall.i18n.messages import _
from tidehall.term.display import cells
from tidehall.term.display.answers import RestOfAnswer
from tidehall.term.display.canvas import LAST_ROW, WIDTH, Canvas
from tidehall.term.display.cells import BAR, BOLD, GOLD, KEY, Text
from tidehall.term.display.consoles import (
    Console,
    Keys,
    Painter,
    edited,
    key_list,
    letter_meant,
    notice,
    umlaut_lost,
)
from tidehall.term.display.keys import ENTER, ESCAPE, MANGLED, MORE_WORDS, TAB, LineOnly, Pasted
from tidehall.term.display.terminal import Terminal

_BRIEF_SECONDS = 5
_MESSAGE_ROWS = 3
# Only the end of a long line fits the screen, even if each letter has two accents.
_SHOWN_OF_A_LINE = 3 * WIDTH
_REMINDER = "30;43"


class FullScreen(Console):
    def __init__(self, terminal: Terminal) -> None:
        super().__init__(terminal)
        self._paint: Painter = lambda canvas: None
        self._message = self._warning = ""

    def warn(self, text: str) -> None:
        self._warning = text
        self.terminal.wake()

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

    def show(self, paint: Painter, *, held: bool = False) -> None:
        self._paint = paint
        self._draw(held=held)

    async def command(self, timeout: float | None = None) -> str | None:
        key = await self._key(timeout)
        if isinstance(key, LineOnly):
            self.terminal.typed.forget_while(lambda each: isinstance(each, LineOnly))
            self.terminal.typed.begin_run()
            if isinstance(key, Pasted):
                self.say(_("Pasted text is ignored here."))
            return None
        if key and self.terminal.typed.in_a_sentence:
            self.terminal.typed.drop_text()
            return None
        return key.lower() if key and key != MANGLED and not notice(key) else None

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
        text = start
        while True:
            on_edit(text)
            shown = ("*" * len(text) if secret else text)[-_SHOWN_OF_A_LINE:]
            self._draw([(f"{prompt}: ", KEY), (shown, BOLD)], note)
            key = await self._key(typed=text)
            if key in (ENTER, ESCAPE):
                return text if key == ENTER else None
            # As a message it would go with the next letter, before a typist has looked up.
            note = umlaut_lost() if key == MANGLED else note
            text = edited(text, key or "", limit)

    async def _read_letter(self, prompt: str, letters: str, default: str, note: str) -> str | None:
        typed, words = self.terminal.typed, re.findall(r"\w+", prompt.lower())
        while True:
            self._draw([(f"{prompt}: ", KEY)], note)
            key = await self.command() or ""
            if key == ESCAPE or (key == ENTER and default):
                return default if key == ENTER else None
            if len(key) == 1 and MORE_WORDS.match(typed.text):
                # "you there?" is no yes.
                typed.drop_text()
            if typed.dropping and not default:
                # If the line stalled, the next word of that text could be taken for the answer.
                return None
            if len(key) == 1 and not typed.dropping:
                chosen = letter_meant(key, letters)
                typed.skip(RestOfAnswer(key, words, "" if chosen else letters))
                if chosen:
                    return chosen
            if len(key) == 1 or key == ENTER:
                self.say_briefly(_("Type one of {keys}.", keys=" ".join(letters)))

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
            closes = self.digit_closes_page
            key = await self.command() or ""
            if closes and key.isdecimal():
                self.terminal.typed.put_back()
                return ""
            if key == ENTER and self.terminal.typed.enter_out_of_habit:
                continue
            if key.upper() in keys:
                return key
            if key in (ENTER, " ", "down") and first + height < len(body):
                first += height
            elif key == "up":
                first = max(0, first - height)
            # If the page gives Q a meaning of its own, Escape and Enter do not close it.
            elif key in ("q", ESCAPE, ENTER, " ") and "Q" not in keys:
                return ""
            elif len(key) == 1:
                self.terminal.typed.meant_nothing()

    async def show_to_copy(self, text: str) -> None:
        while True:
            usual = _("Select it to copy it. Any key goes back.")
            way_back = self._warning or self._message or usual
            self.terminal.write_on_empty_screen(["", text, "", way_back])
            if await self.command() and not self.terminal.typed.enter_out_of_habit:
                return

    async def _key(self, timeout: float | None = None, typed: str = "") -> str | None:
        key = await self.terminal.key(timeout)
        if said := notice(key):
            # What has just been said, of the line before the rest, must still be read.
            self._message = f"{self._message.removesuffix(said)} {said}".strip()
        elif key:
            self._message = self._warning = ""
            self.digit_closes_page = False
        if key == TAB:
            self._take_shortcut(typed)
            return None
        return key

    def _draw(self, question: Text = "", note: str = "", *, held: bool = False) -> None:
        # With more keys waiting, this picture would be replaced before anyone saw it.
        if self.terminal.typed_ahead and not held:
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
        top = LAST_ROW - len(rows) if question else canvas.row_for_message(len(rows))
        for y, row in enumerate(rows, top):
            canvas.clear_row(y)
            canvas.put_cells(0, y, row)
        if self._warning:
            canvas.put(0, 0, [(f" {self._warning:{WIDTH}}", _REMINDER)])
        if question:
            line = cells.row(question, canvas.charset)[1 - WIDTH :]
            canvas.clear_row(LAST_ROW)
            canvas.cursor = (canvas.put_cells(0, LAST_ROW, line[not line[0][0] :]), LAST_ROW)
        self.terminal.draw(canvas)
