"""The screen of CONFLUX."""

import math

from tidehall.conflux.phrases import MAX_LENGTH
from tidehall.house.bots import turns
from tidehall.house.conflux import winner_continues
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.views import ConfluxView
from tidehall.house.games import ledgers
from tidehall.house.games.players import Player
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display.canvas import LAST_ROW, WIDTH, Canvas
from tidehall.term.display.cells import BAD, BAR, BOLD, GOLD
from tidehall.term.display.consoles import Keys, key_list
from tidehall.term.display.keys import ENTER
from tidehall.term.screens import (
    asking,
    bbs_league,
    challenge_card,
    feed,
    help,
    ladder,
    scores,
    tournament_game,
    walls,
)
from tidehall.term.screens.conflux import phrases, picture, setup
from tidehall.term.screens.conflux.cursor import Cursor
from tidehall.term.screens.conflux.picture import PANEL, PANEL_WIDTH
from tidehall.term.screens.game_screen import GameScreen

_GLANCE_SECONDS = 0.5
_LATE_KEY_SECONDS = 0.3
_MOVING_ON = (ENTER, " ")


class ConfluxScreen(GameScreen[ConfluxView]):
    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self.cursor = Cursor(call)
        self._before: ConfluxView | None = None
        """While the faces of a miss or a match are held up, the view before them."""

    async def refresh(self) -> float:
        view, game = self.view, self.feed
        if (
            view
            and game
            and view.guessing
            and not view.paused
            and feed.acting_seat(view) is not None
        ):
            self.call.console.show(self.paint)
            text = await self.call.console.ask(
                _("Your guess (Enter alone passes)"), limit=MAX_LENGTH, kind="text"
            )
            # A guess cannot be taken back, so Escape only clears it. Nor can a pass, and the Enter
            # that gives one is easily pressed after S out of habit.
            if text is not None and (
                text.strip() or await self.call.console.confirm(_("Pass without a guess?"))
            ):
                with self.call.showing_refusals():
                    await game.move(view.seq, "guess", text=text)
            return 0
        return 0.25 if self._offer_left() else 60

    def paint(self, canvas: Canvas) -> None:
        view, before = self.view, self._before
        if view is None:
            return
        last = view.last
        faces = last.faces if last and (before or last.kind == "pick") else ()
        where = f"{tournament_game.heading(self.tournament)}   " if self.tournament else ""
        canvas.put(0, 0, [(f" CONFLUX   {where}{phrases.in_words(view):{WIDTH}}", BAR)])
        picture.board(
            canvas,
            (before or view).letters,
            faces,
            self.cursor.square if view.legal and not before else None,
        )
        lit = (last.seat,) if before and last else view.winners or view.due
        picture.scoreboard(canvas, self.call, view, lit)
        if self.ratings:
            picture.ratings_and_terms(canvas, view, self.ratings)
        challenge_card.paint(canvas, view, self.ratings, PANEL - 1)
        y = (
            canvas.wrap(
                PANEL, 9, [(picture.event(view, last) if last else "", BOLD)], PANEL_WIDTH, 3
            )
            + 1
        )
        if left := self._offer_left():
            canvas.put(PANEL, y, [(f" S: {_('SOLVE PUZZLE'):17}{math.ceil(left):3}  ", "30;43")])
            y += 1
        if left or (view.guessing and feed.acting_seat(view) is not None):
            canvas.wrap(PANEL, y, [(picture.caution(view), BAD)], PANEL_WIDTH, 18 - y)
        ladder.paint_record(canvas, PANEL, y - 1, PANEL_WIDTH, self.after_game)
        if self.gain:
            brought = bbs_league.gain_in_words(self.gain, canvas.charset)
            canvas.wrap(PANEL, y, [(brought, GOLD)], PANEL_WIDTH, 3)
        keys = self.keys(view)
        top = 22 - len(keys) if view.over else min(18, 22 - len(keys))
        canvas.key_rows = range(top, top + len(keys))
        for y, (key, label) in enumerate(keys.items(), top):
            canvas.put(PANEL, y, key_list({key: label}))
        said = picture.situation(view)
        if before and last and last.kind == "miss":
            said = (
                _("Remember them! A key moves on.") if _against_a_bot(view) else _("Remember them!")
            )
        line = [(said, GOLD if view.legal or view.over else BOLD), (f" {self.cursor.digits}", BOLD)]
        rows = 1 if len(self.call.terminal.plain(line)) <= WIDTH else 2
        if self.tournament and rows == 1:
            wait = tournament_game.wait_with_day(self.call, view, self.tournament)
            canvas.put(0, LAST_ROW - 1, [(wait, GOLD)])
        canvas.wrap(0, LAST_ROW + 1 - rows, line, WIDTH, rows)

    async def show_change(self, before: ConfluxView | None, after: ConfluxView) -> None:
        call, last = self.call, after.last
        moved = last and before and after.seq != before.seq
        if call.line_by_line:
            self._tell(before, after)
        elif moved and last and last.kind in ("miss", "match") and last.faces:
            self._before = before
            call.terminal.typed.mark_early()
            seconds = (
                call.preferences.miss_seconds if last.kind == "miss" else picture.MATCH_SECONDS
            )
            if _against_a_bot(after):
                await self._hold_until_a_key(after, seconds)
                return
            await self.hold(seconds)
            self._before = None
            call.terminal.forget_repeats_of(ENTER)
            if last.kind == "miss":
                # The turn has changed. Dropping the keys instead would make square 2 of a 12.
                call.terminal.typed.mark_early()

    async def _hold_until_a_key(self, view: ConfluxView, seconds: float) -> None:
        terminal = self.call.terminal
        # A key that waits already was meant for an earlier picture.
        least = seconds if terminal.typed_ahead else _GLANCE_SECONDS
        await self.hold(least)
        pressed = least < seconds and await terminal.next_key(seconds - least)
        self._before = None
        terminal.typed.mark_early()
        if pressed:
            await self._hurry_bot(view)
        elif view.legal:
            # A key that comes just too late to move on must not pick the cursor's square.
            await self.hold(_LATE_KEY_SECONDS)
        terminal.forget_repeats_of(*_MOVING_ON)

    async def _hurry_bot(self, view: ConfluxView) -> None:
        if _awaits_a_bot(view):
            with self.call.showing_refusals():
                await self.call.act(turns.hurry, view.id, view.seq)

    async def handle_command(self, command: str) -> None:
        call, view, game = self.call, self.view, self.feed
        if not (view and game) or self.cursor.moves(command):
            return
        square = self.cursor.pick(command)
        if command in _MOVING_ON and _awaits_a_bot(view) and not call.line_by_line:
            await self._hurry_bot(view)
        elif square is not None and (call.line_by_line or view.status == "running"):
            await game.move(view.seq, "pick", square=square)
        elif command == "s":
            await game.move(view.seq, "solve")
        elif command in ("j", "b", "x", "k", "m", "y"):
            await self.handle_seat_command(command)
        elif command == "c" and view.may_continue and not self.tournament:
            bot = bool(view.players[view.winners[0]].bot)
            challenger = await setup.challenger(call, bot) if view.local else Player("open")
            if challenger and (
                following := await asking.act(call, winner_continues.against, view.id, challenger)
            ):
                await self.watch(following.id)
        elif command == "n" and not self.tournament:
            if game_id := await setup.two_new_players(call):
                await self.watch(game_id)
        else:
            with self.looking_away():
                await self._look_up(view, command)

    async def options_like(self, view: ConfluxView) -> ConfluxOptions:
        return await setup.own_options(self.call)

    def cost_of_resigning(self, view: ConfluxView, seat: int) -> str:
        if view.champion and view.champion.seat == seat:
            return asking.reign_ends(feed.name_of(view, seat), view.champion.total)
        return ""

    async def _look_up(self, view: ConfluxView, command: str) -> None:
        call = self.call
        if command == "t":
            own = view.local or view.pack or any(player.bot for player in view.players)
            await scores.show(call, "t", ledgers.own(call.account.id) if own else ledgers.LIVE)
        elif command == "o" and self.ratings:
            await self.show_players()
        elif command == "w":
            await walls.show(call, view)
        elif command in ("i", "?"):
            await help.conflux(call, view.solve_seconds)
        elif call.line_by_line:
            self._tell(None, view)
        elif len(command) == 1:
            call.terminal.typed.meant_nothing()

    def _keys_in_a_tournament(self, view: ConfluxView) -> Keys:
        playing = view.status == "running" and feed.own_seats(view)
        keys = {"I": _("Instructions"), "W": _("Wall")} | ({"X": _("Resign")} if playing else {})
        if playing and tournament_game.by_appointment(view):
            awaited = tournament_game.awaits_caller(view)
            keys = ({"J": _("I am ready")} if awaited else {"B": _("Not ready")}) | keys
        return keys | {"U": _("Tournament"), "Q": _("Quit")}

    def keys(self, view: ConfluxView) -> Keys:
        if self.tournament:
            return self._keys_in_a_tournament(view)
        if view.status == "discarded":
            return {"N": _("Two New Players"), "Q": _("Quit")}
        opponents = {"O": _("Opponents")} if self.ratings and view.status != "running" else {}
        if not view.over:
            other = {"N": _("Two New Players")} if view.local else {"W": _("Wall")}
            seat = {"X": _("Leave") if view.status == "waiting" else _("Resign")}
            if view.invited:
                seat = {"J": _("Accept"), "X": _("Decline")}
            elif not feed.own_seats(view):
                seat = {"J": _("Join")} if view.joinable else {}
            return {"I": _("Instructions"), **other, **opponents, **seat, "Q": _("Quit")}
        champion = view.may_continue and (view.local or view.players[view.winners[0]].yours)
        keys = {"C": _("Winner Continues")} if champion else {}
        following = self.next_game
        if following and (following.joinable or feed.own_seats(following)):
            keys["M"] = _("Join the next game")
        elif self.after_game.opponent:
            keys = ladder.keys(self.after_game) | keys
        elif not following and feed.own_seats(view):
            keys["M"] = _("Rematch")
        if view.unnamed:
            keys["E"] = _("Enter your name")
        return keys | opponents | {"N": _("Two New Players"), "T": _("Top ten"), "Q": _("Quit")}

    def _offer_left(self) -> float:
        view = self.view
        if not view or view.paused or view.offer_seconds is None or feed.acting_seat(view) is None:
            return 0
        return max(0, view.offer_seconds - (self.call.house.now() - self.viewed_at).total_seconds())

    def _tell(self, before: ConfluxView | None, view: ConfluxView) -> None:
        last, lines = view.last, [] if before else [phrases.in_words(view)]
        if before and (before.seq, before.status) == (view.seq, view.status):
            if picture.situation(before) != picture.situation(view) and self.tournament:
                self.call.console.say(picture.situation(view))
            return
        if last and (last.kind == "pick" or (before and before.seq != view.seq)):
            told = (
                len(before.last.faces)
                if before and before.last and before.last.kind == "pick"
                else 0
            )
            lines += [
                f"{face.square}: {picture.face_in_words(face)}." for face in last.faces[told:]
            ]
            lines.append(picture.event(view, last))
        if not before or view.over or (last and last.kind == "match"):
            lines.append(picture.scores_in_words(view))
            if view.status == "running":
                lines += picture.board_in_words(view.letters)
        if left := self._offer_left():
            lines += [
                ngettext(
                    "Type S within {n} second to solve.",
                    "Type S within {n} seconds to solve.",
                    math.ceil(left),
                ),
                picture.caution(view),
            ]
        lines.append("" if view.guessing else picture.situation(view))
        if not before or view.over:
            lines.append(", ".join(f"{key} {label}" for key, label in self.keys(view).items()))
        for line in filter(None, lines):
            self.call.console.say(line)


def _against_a_bot(view: ConfluxView) -> bool:
    return view.local and any(player.bot for player in view.players)


def _awaits_a_bot(view: ConfluxView) -> bool:
    return view.local and any(view.players[seat].bot for seat in view.due)
