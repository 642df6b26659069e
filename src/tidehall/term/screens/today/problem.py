"""Solving a Flut! problem: the house's replies, a refutation, the solution, and trying again."""

import asyncio
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from tidehall.flut.board import COLUMNS
from tidehall.house.flut.lines import Line
from tidehall.house.flut.problems import CountedAnswer, FirstTry
from tidehall.house.flut.views import FlutView
from tidehall.house.practice.tasks import PracticeTask
from tidehall.house.today.flut_tries import DaysProblem
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.canvas import Canvas
from tidehall.term.display.cells import BOLD, Text
from tidehall.term.display.consoles import Keys
from tidehall.term.display.keys import ENTER
from tidehall.term.screens import help, moving
from tidehall.term.screens.flut import picture
from tidehall.term.screens.flut import words as flut_words
from tidehall.term.screens.flut.board import PlayableBoard
from tidehall.term.screens.flut.picture import Playground
from tidehall.term.screens.today import attempt, problem_picture, words
from tidehall.term.screens.today.attempt import Attempt
from tidehall.term.screens.today.puzzle_screen import PuzzleScreen, paint_keys

_PAUSE_SECONDS = 0.8
_STEPS = {"left": -1, "<": -1, "right": 1, ">": 1}


class ProblemScreen(PuzzleScreen):
    task: DaysProblem | PracticeTask
    attempt: Attempt
    view: FlutView
    """What is on the board."""

    def __init__(self, call: Call, day: date | None = None) -> None:
        super().__init__(call, day)
        self.board = PlayableBoard(call)
        self.heading = ""
        self.origin = ""
        """The caller's own game that the problem is from."""
        self._line: Line | None = None
        """The refutation or the solution, while the board shows a position of it."""
        self._playing = False
        """Whether moves are being played out."""

    @abstractmethod
    async def judge(self, moves: Sequence[str], *, give_up: bool) -> CountedAnswer: ...

    @abstractmethod
    async def after_first_try(self) -> None: ...

    @abstractmethod
    def ways_on(self) -> Keys: ...

    async def set_task(self, task: DaysProblem | PracticeTask) -> None:
        """Put the first try on the board, as far as it has come."""
        first, view = Attempt(True, task.state, task.moves), task.current
        if task.state == "failed":
            # Giving up again changes nothing, and brings the refutation and the solution.
            first = replace(first, answer=await self.judge(task.moves, give_up=True))
        self.task = task
        self._begin(first, view)
        self._line = first.refutation
        self.tell(self.heading)
        self._tell_all()

    def paint(self, canvas: Canvas) -> None:
        view, board = self.view, self.board
        paint_keys(canvas, {"Q": _("back")} if self._playing else self._keys())
        board.mark(view, playable=self._to_move)
        # A flood's plus signs hide whose the buckets are, so they wait until the cursor is moved.
        if not ((self._to_move and board.pointing) or board.flooding):
            board.ground.marks = {}
        picture.status_line(canvas, view, _("puzzle"))
        picture.playground(canvas, view, board.ground)
        problem_picture.score(canvas, view, self.heading)
        title, text = self._verdict()
        if self._playing and not self._line:
            title, text = (_("That’s right."), words.GOOD), _("The win is still yours.")
        rules = problem_picture.rules(view, failed=self._failed)
        groups: list[list[Text]] = [rules, [[title], text], self._moves()]
        problem_picture.paragraphs(canvas, groups, [] if self._playing else self.standing)

    async def handle_command(self, command: str) -> None:
        call, now = self.call, self.attempt
        if self._line and command in _STEPS:
            self._step(self._line, _STEPS[command])
        elif now.state == "going" and (bucket := await self._chosen(command)) is not None:
            if bucket:
                await self._fill(bucket)
        elif command == "x" and now.state == "going" and now.counts:
            await self._give_up()
        elif command == "s" and "S" in self._keys():
            await self._show_solution()
        elif command == "t" and now.state != "going":
            start = now.solution.views[0] if now.solution else self.task.view
            self._begin(Attempt(False, "going", now.right_moves if now.solution else ()), start)
            self._tell_all()
        elif command in ("i", "?"):
            await help.problem(call)
        elif command in ("v", ENTER):
            self._tell_all()
        else:
            self.turn_down(command, self._keys_in_words())

    def columns(self) -> str:
        return COLUMNS[: self.view.width] if self._to_move else ""

    @property
    def _to_move(self) -> bool:
        return self.attempt.state == "going" and not self._playing

    @property
    def _failed(self) -> bool:
        return self.attempt.state == "failed"

    @property
    def _aimed(self) -> bool:
        """Until then Enter only points, or one typed after the menu's key would be a move."""
        return self.board.pointing or self.attempt.answer is not None

    async def _chosen(self, command: str) -> str | None:
        bucket = await self.board.choose(command, self.view)
        if command not in (ENTER, " ") or self.call.line_by_line:
            return bucket
        aimed, self.board.pointing = self._aimed, True
        return self.board.bucket if aimed else ""

    async def _fill(self, bucket: str) -> None:
        moving.check(self.call)
        typed = self.call.terminal.typed
        sent_with_it = len(typed)
        self.board.point_at(bucket)
        self.board.pointing = False
        if answer := await self._send([*self.attempt.moves, bucket]):
            self._line = line = self.attempt.refutation
            await self._play(line.views[1:] if line else answer.views)
            # A whole line of play may be sent at once, but a key during the reply only skips it.
            typed.mark_early(keep=sent_with_it)
            await self._conclude()

    async def _give_up(self) -> None:
        note = _(
            "The problem then counts as not solved. "
            "You can still try it again, or see the solution."
        )
        agreed = await self.call.console.confirm(_("Give up?"), note=note)
        if agreed and await self._send(self.attempt.moves, give_up=True):
            await self._conclude()

    async def _show_solution(self) -> None:
        if not self.attempt.solution:
            await self._send(self.attempt.moves, give_up=True)
        if line := self.attempt.solution:
            self._line = line
            self._put(line.views[0])
            self.tell(self._verdict_in_words())
            await self._play(line.views[1:], pause_first=True)
            self.tell(self._keys_in_words())

    async def _send(self, moves: Sequence[str], *, give_up: bool = False) -> CountedAnswer | None:
        """None if the first try has gone on elsewhere, where a verdict would be a free hint."""
        answer, counts = await self.judge(moves, give_up=give_up), self.attempt.counts
        if counts and answer.first_try != FirstTry(answer.state, answer.moves):
            await self.catch_up()
            return None
        self.attempt = Attempt(counts, answer.state, answer.moves, answer)
        return answer

    async def _conclude(self) -> None:
        self.tell(self._verdict_in_words())
        if self.attempt.state != "going":
            if self.attempt.counts:
                await self.after_first_try()
                self.tell(*self.standing)
            self.tell(self._keys_in_words())

    async def _play(self, views: Sequence[FlutView], *, pause_first: bool = False) -> None:
        """One move after another. A key skips to the end."""
        call, self._playing = self.call, True
        for number, view in enumerate(views):
            watched = not (call.line_by_line or call.terminal.typed_ahead)
            if watched and (number or pause_first):
                call.console.show(self.paint)
                await asyncio.sleep(_PAUSE_SECONDS * call.house.settings.bot_pace)
            self.view = view
            self.tell(attempt.last_move(view))
            if watched and view.waves:
                await self.board.flood(view, self.paint)
            self._put(view)
        self._playing = False
        self.forget_second_enter()
        if self.view.over:
            self.tell(attempt.goal(self.view, failed=self._failed))

    def _step(self, line: Line, by: int) -> None:
        made = self._made_of(line) + by
        if 0 <= made <= len(line.moves):
            self._put(line.views[made])
        self.tell(attempt.last_move(self.view))

    def _made_of(self, line: Line) -> int:
        return self.view.seq - line.views[0].seq

    def _begin(self, fresh: Attempt, view: FlutView) -> None:
        self.attempt, self._line = fresh, None
        self.board.centre_cursor(view)
        self._put(view)

    def _put(self, view: FlutView) -> None:
        self.view, self.board.ground = view, Playground.of(view)

    def _verdict(self) -> tuple[tuple[str, str], str]:
        now = self.attempt
        title, text = now.verdict(shows_solution=bool(self._line) and self._line is now.solution)
        untouched = now.counts and now.state == "going" and not now.moves
        return title, self.origin if untouched and self.origin else text

    def _moves(self) -> list[Text]:
        """The move that led here, and the flood that the cursor's bucket would cause."""
        view, ground = self.view, self.board.ground
        found: list[Text] = []
        if self._line:
            found.append(problem_picture.moves_of(self._line, self._made_of(self._line)))
        if view.seq > self.task.view.seq:
            found.append(attempt.last_move(view))
        if self._to_move and ground.marks:
            found.append([(flut_words.flood(view, ground, self.board.bucket), BOLD)])
        return found

    def _keys(self) -> Keys:
        now, keys = self.attempt, {}
        if now.state == "going":
            if not self.call.line_by_line:
                bucket = self.board.bucket
                fills = self._aimed and bucket in self.view.legal
                keys = (
                    {"Enter": _("fill {bucket}", bucket=bucket)}
                    if fills
                    else {_("Arrows"): _("choose")}
                )
                keys["F"] = _("by name")
            keys |= {"X": _("Give up")} if now.counts else {"S": _("Solution")}
            keys |= {"I": _("Instructions")} if now.counts else {}
        else:
            keys = {"T": _("Again")} | ({"S": _("Solution")} if now.state == "failed" else {})
            keys |= {"< >": _("step")} if self._line else {}
        return keys | self.ways_on() | {"Q": _("back")}

    def _keys_in_words(self) -> str:
        typing = _("Type a bucket such as c3 to fill it, ?c3 for its flood, V for the board.")
        return f"{typing if self._to_move else ''} {words.key_sentence(self._keys())}".strip()

    def _verdict_in_words(self) -> str:
        (title, _style), text = self._verdict()
        return f"{title if title[-1] in '.!' else f'{title}.'} {text}"

    def _tell_all(self) -> None:
        self.tell(*attempt.board_in_words(self.view, failed=self._failed), self._verdict_in_words())
        self.tell(*self.standing, self._keys_in_words())
