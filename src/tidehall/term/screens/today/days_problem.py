"""The day's Flut! problem."""

from collections.abc import Sequence

from tidehall.house.flut.problems import CountedAnswer
from tidehall.house.today import flut_tries
from tidehall.house.today.flut_tries import DaysProblem
from tidehall.i18n.messages import _
from tidehall.term.display.consoles import Keys
from tidehall.term.screens.today import words
from tidehall.term.screens.today.problem import ProblemScreen


class DaysProblemScreen(ProblemScreen):
    _problem: DaysProblem

    async def open(self) -> None:
        call = self.call
        self._problem = found = await flut_tries.begin(call.house, call.who, call.address, self.day)
        self.day = found.date
        self.heading = f"{words.day(found.date)}, {words.grade(found.grade)}"
        if found.state != "going":
            await self.after_first_try()
        await self.set_task(found)

    async def judge(self, moves: Sequence[str], *, give_up: bool) -> CountedAnswer:
        call, number = self.call, self._problem.number
        return await flut_tries.judge(
            call.house, call.who, call.address, number, moves, give_up=give_up
        )

    async def after_first_try(self) -> None:
        await self.note_finished("flut", self._problem.date)

    def ways_on(self) -> Keys:
        return {"R": _("Results")} if self.finished_day else {}
