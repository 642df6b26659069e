"""The screen of Flut!: a table or a live game, and the original's keys."""

import math
import time

from tidehall.flut.board import COLUMNS
from tidehall.house.flut import daily_tables
from tidehall.house.flut.coach import hint_and_undo
from tidehall.house.flut.daily_tables import Table
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.flut.views import FlutView
from tidehall.house.games import ledgers, next_turns
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.canvas import LAST_ROW, WIDTH, Canvas
from tidehall.term.display.cells import BAR, BOLD, GOLD, PLAIN, Text
from tidehall.term.display.keys import ENTER
from tidehall.term.screens import (
    challenge_card,
    feed,
    help,
    holidays,
    scores,
    terms,
    tournament_game,
    walls,
)
from tidehall.term.screens.flut import picture, setup, words
from tidehall.term.screens.flut.board import PlayableBoard
from tidehall.term.screens.flut.picture import TABLES_SHOWN, Playground
from tidehall.term.screens.game_screen import GameScreen

_STEPS = {"+": 1, "]": 1, "-": -1, "[": -1}
_TABLES_FRESH_SECONDS, _EMPTY_TABLE_FRESH_SECONDS = 15, 3


class FlutScreen(GameScreen[FlutView]):
    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self.table: int | None = None
        self.tables: list[Table] = []
        self.board = PlayableBoard(call)
        self._left_by_a: FlutView | None = None
        """The game that Autoselect has left, until the next key shows whether A began a name."""
        self._tables_read = -math.inf
        self._last_game: str | None = None
        """At an empty table, the id of the last game that was finished there."""

    async def run(self, game_id: str | None) -> None:
        """Without a game, it opens on the first daily one in which the caller is due."""
        if game_id is None:
            turns = await self.call.house.read(next_turns.of_account, self.call.account.id)
            first = next((turn for turn in turns if turn.pace == "daily"), None)
            self.table = first.table if first else 1
            game_id = first.game_id if first and not first.table else await self._game_at_table()
        await super().run(game_id)

    async def refresh(self) -> float:
        empty = not self.view or self.view.status == "discarded"
        fresh_for = _EMPTY_TABLE_FRESH_SECONDS if empty else _TABLES_FRESH_SECONDS
        if time.monotonic() - self._tables_read >= fresh_for:
            found = await self._game_at_table(quietly=True)
            if found and empty:
                await self.watch(found)
                return 0
        return fresh_for

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        pace = _("daily") if view and view.pace == "daily" else _("live")
        name = _("table {number:02}", number=self.table) if self.table else pace
        name = _("practice") if view and view.practice else name
        picture.players(canvas, self.call, view, self.ratings)
        if view and self.tournament:
            picture.tournament(canvas, self.call, view, self.tournament)
        elif self.after_game.opponent:
            picture.opponent(canvas, self.after_game)
        else:
            picture.table_grid(canvas, self.tables, self.table)
        picture.menu(canvas, with_opponents=bool(self.ratings))
        if view is None:
            canvas.put(0, 0, [(f" Flut! {name}{' ' * 45}", BAR)], 45)
            picture.table_without_game(
                canvas, self.call, kept=self._kept_for_others(), played_at=bool(self._last_game)
            )
            canvas.put(0, LAST_ROW, _("+ and - step through the tables."))
            return
        playable = view.status == "running" and not tournament_game.standstill(view)
        self.board.mark(view, playable=playable)
        picture.status_line(canvas, view, name)
        picture.below_players(canvas, words.not_scored(view) or terms.note(view, self.ratings))
        picture.playground(canvas, view, self.board.ground)
        if self.gain:
            picture.gain(canvas, view, self.gain)
        challenge_card.paint(canvas, view, self.ratings, 45)
        canvas.put(0, LAST_ROW, self._bottom_line(view))

    async def show_change(self, before: FlutView | None, after: FlutView) -> None:
        call = self.call
        if before is None:
            self.table = after.table
            self.board.centre_cursor(after)
        elif before.table and not after.table:
            self.table, self._tables_read = None, -math.inf
            call.console.say(_("With bots it needs no table. You will find it under Your games."))
        elif after.table and (before.status, before.due) != (after.status, after.due):
            # The table's colour in the grid may have changed with it.
            self._tables_read = -math.inf
        follows = before is not None and after.seq == before.seq + 1
        if call.line_by_line:
            for line in words.change(call, before, after):
                call.console.say(line)
        elif follows and after.waves and not call.terminal.typed_ahead:
            await self.board.flood(after, self.paint)
        self.board.ground = Playground.of(after)

    async def handle_command(self, command: str) -> None:
        call, view = self.call, self.view
        left, self._left_by_a = self._left_by_a, None
        if left and command.isdecimal() and not call.line_by_line:
            call.terminal.typed.put_back()
            await self.watch(left.id, just_seen=True)
        elif (bucket := await self.board.choose(command, view)) is not None:
            if bucket:
                await self._fill(bucket)
        elif command in (ENTER, " ", "j", "k") and (not view or view.status == "discarded"):
            if not self.tournament:
                await self._set_up(by_name=command == "k")
        elif command in (ENTER, " ") and view and not call.line_by_line:
            await self._press_enter(view)
        elif command in ("j", "b", "x", "k", "m", "y"):
            await self.handle_seat_command(command)
        elif command in ("!", "u") and view:
            await self._ask_the_coach(view, command)
        elif command in ("s", "a", "l", *_STEPS):
            await self._go(command)
        elif command == "v" and not view and self._last_game:
            await self.watch(self._last_game)
        else:
            with self.looking_away():
                await self._look_up(command)

    def columns(self) -> str:
        return COLUMNS[: self.view.width] if self.view else ""

    async def options_like(self, view: FlutView) -> FlutOptions:
        return FlutOptions(view.width, view.height, view.direction, view.borders)

    async def agrees_to_join(self, view: FlutView) -> bool:
        return not view.joinable or await self._agrees_to_sit_down(view)

    async def agrees_to_rematch(self, view: FlutView) -> bool:
        if view.local or not feed.own_seats(view) or view.status in ("waiting", "running"):
            return True
        seated = self.next_game and feed.own_seats(self.next_game)
        return bool(seated) or await self._agrees_to_sit_down(view)

    async def _agrees_to_sit_down(self, view: FlutView) -> bool:
        options, seats = await self.options_like(view), len(view.players)
        return view.pace == "live" or await setup.agrees_to_sit_down(self.call, options, seats)

    async def _press_enter(self, view: FlutView) -> None:
        """A challenge takes a J, since one Enter too many is soon pressed on the way to it."""
        if not view.joinable:
            await self._fill(self.board.bucket)
        elif not view.invited or view.by_name:
            await self.handle_seat_command("j")

    async def _set_up(self, *, by_name: bool) -> None:
        call, game_id = self.call, None
        if self._kept_for_others():
            call.console.say_briefly(_("This table is by invitation."))
        elif not by_name:
            game_id = await (setup.at_table(call, self.table) if self.table else setup.live(call))
        elif call.public:
            game_id = await setup.challenge(
                call, "daily" if self.table else "live", None, self.table
            )
        if game_id:
            await self.watch(game_id)

    def _kept_for_others(self) -> bool:
        """Whether the selected table has a game that the caller may not see yet."""
        selected = (each for each in self.tables if each.number == self.table)
        return any(each.waiting and not each.game_id for each in selected)

    async def _ask_the_coach(self, view: FlutView, command: str) -> None:
        call = self.call
        question = _("That makes it a practice game, which is not scored. Go on?")
        first = view.local and not (view.practice or view.over) and (view.seq or command == "!")
        if not self.feed or (first and not await call.console.confirm(question)):
            return
        if command == "u":
            await self.feed.wait_for_revision(
                (await call.act(hint_and_undo.undo, view.id)).revision
            )
            return
        bucket = (await hint_and_undo.hint(call.house, call.account, view.id)).bucket
        self.board.point_at(bucket)
        call.console.say(_("The coach would fill {bucket}.", bucket=bucket))

    async def _go(self, command: str) -> None:
        call, last = self.call, self.call.house.settings.tables
        if command == "l":
            if game_id := await setup.live(call):
                await self.watch(game_id)
        elif command == "a":
            await self._autoselect()
        elif command in _STEPS:
            await self._select(((self.table or 0) + _STEPS[command] - 1) % last + 1)
        elif number := await call.console.number(_("Which table"), range(1, last + 1)):
            await self._select(number)

    async def _autoselect(self) -> None:
        """Round the tables by number, and then the tournaments' games, which have none."""
        call, shown = self.call, self.view.id if self.view else ""

        def position(table: int | None, game_id: str) -> tuple[float, str]:
            return table or math.inf, game_id

        here = position(self.table, shown) if self.table or self.tournament else (0, "")
        others = {
            position(turn.table, turn.game_id): turn
            for turn in await call.house.read(next_turns.of_account, call.account.id)
            if turn.due and turn.pace == "daily" and turn.game_id != shown
        }
        if not others:
            call.console.say(_("No other table awaits your turn."))
            return
        turn = others[min(others, key=lambda each: (each < here, each))]
        self._left_by_a = self.view
        await (self._select(turn.table) if turn.table else self.watch(turn.game_id))

    async def _look_up(self, command: str) -> None:
        call, view = self.call, self.view
        pages = {"p": help.points, "i": help.flut, "?": help.flut}
        daily = view.pace == "daily" if view else self.table is not None
        if command in pages:
            await pages[command](call)
        elif command == "c":
            await help.clock(call, daily=daily)
        elif command == "d" and daily:
            await holidays.show(call)
        elif command in ("n", "r", "h"):
            local = call.account.home or (
                view and (view.local or any(each.bot for each in view.players))
            )
            shared = ledgers.LIVE if view and view.pace == "live" else ledgers.DAILY
            await scores.show(call, command, ledgers.own(call.account.id) if local else shared)
        elif command == "o" and self.ratings:
            await self.show_players()
        elif command == "w":
            await walls.show(call, view)
        elif command == "t" and call.line_by_line:
            await self._game_at_table(quietly=True)
            for state, name in picture.state_names().items():
                numbers = [str(each.number) for each in self.tables if each.state == state]
                if numbers:
                    call.console.say(f"{name}: {' '.join(numbers)}")
        elif call.line_by_line:
            for line in (
                words.summary(call, view)
                if view and command in ("v", ENTER)
                else [_("Type I for instructions.")]
            ):
                call.console.say(line)
        elif len(command) == 1:
            call.terminal.typed.meant_nothing()

    async def _select(self, number: int) -> None:
        self.table = number
        await self.watch(await self._game_at_table())

    async def _game_at_table(self, *, quietly: bool = False) -> str | None:
        """Read the tables around the selected one, and give that one's game."""
        call, offset = self.call, ((self.table or 1) - 1) // TABLES_SHOWN * TABLES_SHOWN
        self.tables = await call.house.read(
            daily_tables.overview, call.account.id, offset, TABLES_SHOWN
        )
        self._tables_read = time.monotonic()
        game_id = next((each.game_id for each in self.tables if each.number == self.table), None)
        last = None
        if self.table and not game_id:
            last = await call.house.read(daily_tables.last_game, self.table)
        self._last_game = last.id if last else None
        if call.line_by_line and not quietly:
            call.console.say(_("Table {number}. Type I for instructions.", number=self.table))
            if self._kept_for_others():
                call.console.say(_("This table is by invitation."))
            elif not game_id:
                call.console.say(_("It is empty: J sits down and chooses its game."))
                if call.public:
                    call.console.say(_("K keeps its seats for players by name."))
            if self._last_game:
                call.console.say(_("V shows the last game here."))
        return game_id

    async def _fill(self, bucket: str) -> None:
        view, game = self.view, self.feed
        if not (view and game):
            return
        self.board.point_at(bucket)
        daily = view.pace == "daily"
        if daily and bucket in view.legal:
            question = _("Fill {bucket}?", bucket=bucket)
            flood = words.flood(view, self.board.ground, bucket)
            if not await self.call.console.confirm(f"{flood} {question}".strip()):
                return
        await game.move(None if daily else view.seq, "fill", bucket=bucket)

    def _bottom_line(self, view: FlutView) -> Text:
        if self.board.flooding:
            return [(words.last_move(view), BOLD)]
        situation = words.situation(self.call, view)
        if tournament_game.standstill(view):
            return [(situation, GOLD)]
        ground = self.board.ground
        advice = words.flood(view, ground, self.board.bucket) if ground.marks else ""
        if view.legal and not advice:
            advice = _("Enter fills {bucket}; F by name.", bucket=self.board.bucket)
            longer = f"{advice} {_('! hint, U undo.')}"
            fits = len(self.call.terminal.plain(f"{situation} {longer}")) <= WIDTH
            advice = longer if view.local and fits else advice
        if words.not_scored(view) and not self.tournament:
            # That has taken the note's place beside the board.
            advice = terms.note(view, self.ratings)
            # Cut short, a rating would read as another number.
            if len(self.call.terminal.plain(f"{situation} {advice}")) > WIDTH:
                advice = ""
        return [(situation, GOLD if view.legal else BOLD), (f" {advice}", PLAIN)]
