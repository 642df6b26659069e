"""The day's CONFLUX, played alone."""

import asyncio
from datetime import date

from tidehall.conflux.phrases import MAX_LENGTH
from tidehall.conflux.solo import SoloMove
from tidehall.conflux.view import Face
from tidehall.house.today import conflux
from tidehall.house.today.conflux import DailyConflux
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.canvas import LAST_ROW, WIDTH, Canvas
from tidehall.term.display.cells import BAD, BAR, BOLD, DIM, GOLD, PLAIN
from tidehall.term.display.consoles import Keys
from tidehall.term.display.keys import ENTER
from tidehall.term.screens import help, moving
from tidehall.term.screens.conflux import picture
from tidehall.term.screens.conflux.cursor import Cursor
from tidehall.term.screens.conflux.picture import PANEL, PANEL_WIDTH
from tidehall.term.screens.today import conflux_words, words
from tidehall.term.screens.today.puzzle_screen import PuzzleScreen, paint_keys


class DaysConfluxScreen(PuzzleScreen):
    board: DailyConflux

    def __init__(self, call: Call, day: date | None) -> None:
        super().__init__(call, day)
        self._cursor = Cursor(call)
        self._letters: tuple[str | None, ...] = ()
        self._faces: tuple[Face, ...] = ()
        """With `_letters`, what is drawn: for a moment, a miss or a match that has not opened."""
        self._turning: asyncio.TimerHandle | None = None
        self._redraws = 0

    async def open(self) -> None:
        call = self.call
        language = call.catalogue.language
        await self._take_in(
            await call.house.write(conflux.begin, call.who, call.address, language, self.day)
        )
        self._tell_all()

    def paint(self, canvas: Canvas) -> None:
        if self._redraws != self.call.terminal.redraws:
            self._turn_back()
        board = self.board
        going = board.state == "going"
        canvas.put(0, 0, [(f" {self._heading():{WIDTH}}", BAR)])
        paint_keys(canvas, self._keys())
        picture.board(
            canvas, self._letters, self._faces, self._cursor.square if board.legal else None
        )
        y = canvas.wrap(
            PANEL,
            2,
            [(f"{_('Clue')}: ", PLAIN), (conflux_words.clue(self.call, board), BOLD)],
            PANEL_WIDTH,
            2,
        )
        for row, (label, count, style) in enumerate(
            (
                (_("Picks"), board.picks, PLAIN),
                (_("Wrong guesses"), len(board.wrong_guesses), PLAIN),
                (_("Your score"), board.score, GOLD),
            ),
            y + 1,
        ):
            canvas.put(PANEL, row, [(label, style)])
            canvas.put(WIDTH - 5, row, [(f"{count:4}", style)])
        title, text = conflux_words.situation(board, miss_shows=bool(self._faces))
        y = canvas.wrap(PANEL, y + 5, [title], PANEL_WIDTH, 3)
        y = canvas.wrap(PANEL, y, text, PANEL_WIDTH, 4) + 1
        if not going:
            y = canvas.wrap(PANEL, y, [(board.phrase or "", BOLD)], PANEL_WIDTH, 3) + 1
        elif limit := conflux_words.near_limit(board):
            y = canvas.wrap(PANEL, y, [(limit, BAD)], PANEL_WIDTH, 2) + 1
        for line in conflux_words.tried(board) if going else self.standing:
            y = canvas.wrap(PANEL, y, [(line, DIM)], PANEL_WIDTH, min(2, LAST_ROW - 1 - y))

    async def handle_command(self, command: str) -> None:
        call, board, cursor = self.call, self.board, self._cursor
        # Enter alone turns a pair back, where a second one by mistake would cost a pick.
        only_turns = bool(self._turning and not cursor.digits)
        self._turn_back()
        if board.legal and cursor.moves(command):
            return
        square = cursor.pick(command)
        if board.legal and square is not None:
            if not only_turns:
                await self._play(square)
        elif board.state == "going" and (command == "s" or square is not None):
            await self._guess()
        elif command in ("i", "?"):
            await help.conflux_alone(call, board.wrong_guess_cost)
        elif command in ("v", ENTER):
            self._tell_all()
        else:
            self.turn_down(command, self._keys_in_words())

    async def _guess(self) -> None:
        console = self.call.console
        if not self.board.may_guess:
            console.say_briefly(_("Each match uncovers letters and earns a guess."))
            return
        console.show(self.paint)
        text = await console.ask(
            _("Your guess (Enter alone goes back)"), limit=MAX_LENGTH, kind="text"
        )
        if text and text.strip():
            await self._play(text)

    async def _play(self, move: SoloMove) -> None:
        call, before = self.call, self.board
        moving.check(call)
        after = await call.house.write(
            conflux.play, call.who, call.address, before.language, before.date, move, seq=before.seq
        )
        if after.seq == before.seq:
            if any(map(str.isalnum, str(move))):
                call.console.say(_("You have tried that already. It cost you nothing this time."))
            return
        told = {face.square for face in self._faces}
        await self._take_in(after)
        self.tell(*conflux_words.faces([face for face in after.faces if face.square not in told]))
        if after.last in ("miss", "match") and after.faces and not call.line_by_line:
            self._hold_up(before, after)
        if after.last != "pick":
            self._tell_outcome()
        self.forget_second_enter()

    async def _take_in(self, board: DailyConflux) -> None:
        self.board, self.day = board, board.date
        self._turn_back()
        if board.state != "going":
            await self.note_finished("conflux", board.date)

    def _hold_up(self, before: DailyConflux, after: DailyConflux) -> None:
        def turn_back() -> None:
            self._turn_back()
            self.call.terminal.wake()

        missed = after.last == "miss"
        seconds = self.call.preferences.miss_seconds if missed else picture.MATCH_SECONDS
        self._letters, self._faces = before.letters, after.faces
        self._redraws = self.call.terminal.redraws
        self._turning = asyncio.get_running_loop().call_later(seconds, turn_back)

    def _turn_back(self) -> None:
        """Leave only a half-made turn's squares face up."""
        if self._turning:
            self._turning.cancel()
        board, self._turning = self.board, None
        self._letters, self._faces = board.letters, board.faces if board.last == "pick" else ()

    def _heading(self) -> str:
        return f"{_('The day’s CONFLUX')}, {words.day(self.board.date)}"

    def _keys(self) -> Keys:
        board, keys = self.board, {}
        if board.state != "going":
            return {"R": _("Results"), "Q": _("back")}
        if board.legal and not self.call.line_by_line:
            square = self._cursor.digits or self._cursor.square
            keys = {"Enter": _("pick {square}", square=square)}
            if not self._cursor.digits and (self._turning or square not in board.legal):
                keys = {"1-25": _("pick")}
        keys |= {"S": _("Guess")} if board.may_guess else {}
        return keys | {"I": _("Instructions"), "Q": _("back")}

    def _keys_in_words(self) -> str:
        typing = (
            _("Type a square’s number to pick it, V for the board.") if self.board.legal else ""
        )
        return f"{typing} {words.key_sentence(self._keys())}".strip()

    def _tell_outcome(self) -> None:
        board = self.board
        if board.state != "going":
            self.tell(*conflux_words.ending(board), *self.standing, self._keys_in_words())
        else:
            self.tell(*conflux_words.after_a_turn(board))

    def _tell_all(self) -> None:
        board = self.board
        self.tell(self._heading(), f"{_('Clue')}: {conflux_words.clue(self.call, board)}.")
        if board.state != "going":
            self._tell_outcome()
        else:
            self.tell(*conflux_words.whole_board(board), *conflux_words.faces(self._faces))
            self.tell(self._keys_in_words())
