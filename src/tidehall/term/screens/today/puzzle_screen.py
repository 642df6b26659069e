"""What the screens of the puzzles do alike: read keys, catch up, and tell how one stands."""

from abc import ABC, abstractmethod
from datetime import date

from tidehall.errors import Refusal
from tidehall.house.today import results
from tidehall.house.today.tries import Kind
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.canvas import LAST_ROW, WIDTH, Canvas
from tidehall.term.display.consoles import Keys, key_list
from tidehall.term.display.keys import ENTER, ESCAPE
from tidehall.term.screens.moving import BoardKeys
from tidehall.term.screens.today import menu, words

BACK = ("q", ESCAPE, "\x1b")


class PuzzleScreen(ABC):
    def __init__(self, call: Call, day: date | None = None) -> None:
        self.call = call
        self.day = day
        """Of one of the day's puzzles. The screen stays with it, also after midnight."""
        self._told_of_new_day = False
        self.finished_day: date | None = None
        """The puzzle's day, once the try that counts is over."""
        self.standing: list[str] = []
        """A few short lines on how the caller is doing."""

    @abstractmethod
    async def open(self) -> None:
        """Show the puzzle as the house has it."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    @abstractmethod
    async def handle_command(self, command: str) -> None: ...

    def columns(self) -> str:
        """The letters with which the name of a move can begin."""
        return ""

    async def run(self) -> date | None:
        """Gives the day whose results are asked for, or None if the caller goes back."""
        call = self.call
        await self.open()
        self.forget_second_enter()
        call.terminal.typed.mark_early()
        keys = BoardKeys(call)
        while True:
            self._tell_of_new_day()
            call.console.show(self.paint)
            command = await keys.command(columns=self.columns())
            if command in BACK:
                return None
            if command == "r" and self.finished_day:
                return self.finished_day
            try:
                if command:
                    await self.handle_command(command)
            except Refusal as refusal:
                if refusal.code in ("day_over", "no_engine", "banned"):
                    raise
                if refusal.code == "stale":
                    await self.catch_up()
                else:
                    call.terminal.typed.mark_early()
                    call.console.say_briefly(call.sentence(refusal))

    async def catch_up(self) -> None:
        """After a move on a board that another screen has left behind."""
        await self.open()
        self.call.terminal.forget_typed_ahead()
        self.call.console.say(_("You had played on elsewhere. This is where you are now."))

    async def note_finished(self, kind: Kind, day: date) -> None:
        call = self.call
        today = await menu.read(call, day)
        house = await call.house.read(results.of_day, call.who, day)
        flut = words.counting_the_caller(call, house.flut, today.flut.state)
        among = (
            words.among_solvers(flut) if kind == "flut" else words.among_scores(call, house.conflux)
        )
        earlier = words.earlier_scores(house.conflux) if kind == "conflux" else ""
        lines = [among if words.has_others(call) else "", earlier, words.streak(today.streak)]
        self.finished_day, self.standing = day, list(filter(None, lines))

    def _tell_of_new_day(self) -> None:
        call = self.call
        past = self.day and words.is_past(call, self.day)
        if past and not (self.finished_day or self._told_of_new_day):
            self._told_of_new_day = True
            call.console.say(f"{_('New puzzles are here.')} {_('You can still finish this one.')}")

    def forget_second_enter(self) -> None:
        """One too many would be a move, in the try that counts."""
        self.call.terminal.forget_repeats_of(ENTER)

    def turn_down(self, command: str, keys_in_words: str) -> None:
        """For a command that means nothing here."""
        self.tell(keys_in_words)
        if len(command) == 1 and not self.call.line_by_line:
            self.call.terminal.typed.meant_nothing()

    def tell(self, *lines: str) -> None:
        """What a full screen shows in its picture."""
        if self.call.line_by_line:
            for line in filter(None, lines):
                self.call.console.say(line)


def paint_keys(canvas: Canvas, keys: Keys) -> None:
    canvas.cursor = (
        min(canvas.put(1, LAST_ROW, key_list(keys)), WIDTH - 1),
        LAST_ROW,
    )
