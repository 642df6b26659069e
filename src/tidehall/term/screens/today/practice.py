"""Endless Flut! problems at one's own grade, with one's missed wins in between."""

from collections.abc import Sequence

from tidehall.house.flut.problems import CountedAnswer
from tidehall.house.practice import tasks
from tidehall.house.practice.tasks import PracticeProgress
from tidehall.i18n.messages import _, ngettext
from tidehall.problems.collection import GRADES
from tidehall.term.call import Call
from tidehall.term.display.consoles import Keys
from tidehall.term.screens.today import words
from tidehall.term.screens.today.problem import ProblemScreen


class PracticeScreen(ProblemScreen):
    _progress: PracticeProgress

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._task_id = ""
        self._grade_before = 0
        self._finished = False

    async def open(
        self, *, grade: int | None = None, after: str | None = None, missed_win: bool = False
    ) -> None:
        call = self.call
        found = await tasks.take_up(
            call.house, call.who, call.address, grade=grade, after=after, missed_win=missed_win
        )
        task = found.task
        self._task_id, self._grade_before, self._progress = task.id, found.grade, found
        self._finished, self.standing = task.state != "going", _in_words(found, found.grade)
        kind = words.grade(task.grade) if task.grade else _("Missed win")
        self.heading, self.origin = f"{_('Practice')}, {kind}", ""
        if task.from_game:
            self.origin = _(
                "From your game against {name}: you could have won here.",
                name=task.from_game.opponent,
            )
        await self.set_task(task)

    async def judge(self, moves: Sequence[str], *, give_up: bool) -> CountedAnswer:
        call = self.call
        answer = await tasks.judge(call.house, call.who, self._task_id, moves, give_up=give_up)
        self._progress = answer.progress
        return answer

    async def after_first_try(self) -> None:
        self._finished, self.standing = True, _in_words(self._progress, self._grade_before)

    def ways_on(self) -> Keys:
        keys = {"N": _("Next puzzle")} if self._finished else {}
        if self._finished and self.attempt.state == "going":
            return keys
        return (
            keys | ({"M": _("Missed win")} if self._offers_missed_win else {}) | {"L": _("Level")}
        )

    @property
    def _offers_missed_win(self) -> bool:
        return self._progress.missed_wins > 0 and (self._finished or not self.origin)

    async def handle_command(self, command: str) -> None:
        if command == "n" and self._finished:
            await self.open(after=self._task_id)
        elif command == "m" and self._offers_missed_win:
            await self.open(missed_win=True)
        elif command == "l":
            own = self._progress.grade
            grade = await self.call.console.number(_("Your level"), GRADES, own)
            if grade and grade != own:
                await self.open(grade=grade)
        else:
            return await super().handle_command(command)
        return self.forget_second_enter()


def _in_words(progress: PracticeProgress, grade_before: int) -> list[str]:
    grade, missed = progress.grade, progress.missed_wins
    if grade > grade_before:
        lines = [_("Up to level {grade}!", grade=grade)]
    elif grade < grade_before:
        lines = [_("The next ones are easier: level {grade}.", grade=grade)]
    elif progress.to_next_grade and progress.run <= 0:
        needed = progress.to_next_grade
        lines = [_("Solve {count} in a row for level {next}.", count=needed, next=grade + 1)]
    elif progress.to_next_grade:
        lines = [
            ngettext(
                "Solve {n} more for level {next}.",
                "Solve {n} more in a row for level {next}.",
                progress.to_next_grade,
                next=grade + 1,
            )
        ]
    else:
        lines = [_("You are at the top level.")]
    if progress.tried:
        lines.append(_("{solved} of {tried} solved", solved=progress.solved, tried=progress.tried))
    if missed:
        lines.append(ngettext("{n} missed win is waiting", "{n} missed wins are waiting", missed))
    return lines
