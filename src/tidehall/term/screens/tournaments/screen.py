"""A tournament's screen, which follows it live and opens the caller's games as they begin."""

import asyncio
from contextlib import aclosing
from typing import Literal

from tidehall.house.games import following
from tidehall.house.games import storage as game_storage
from tidehall.house.tournaments import entering, storage, views
from tidehall.house.tournaments.shown_results import TournamentGame
from tidehall.house.tournaments.views import TournamentView
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call, GoToTournament
from tidehall.term.display import cells
from tidehall.term.display.consoles import Keys
from tidehall.term.display.keys import ENTER, ESCAPE
from tidehall.term.screens import game_lists
from tidehall.term.screens.tournaments import directing, rounds, standings
from tidehall.term.screens.tournaments.picture import Picture
from tidehall.term.screens.tournaments.sheets import Sheet

_Part = Literal["standings", "rounds", "cross_table"]

_PARTS: dict[str, _Part] = {"s": "standings", "r": "rounds", "c": "cross_table"}
_PAGE_STEPS = {"+": 1, "down": 1, " ": 1, "-": -1, "up": -1}
_ROUND_STEPS = {">": 1, "right": 1, "<": -1, "left": -1}


async def show(call: Call, tournament_id: str, game_id: str | None = None) -> None:
    """With a game, that is shown first."""
    view = await call.house.read(views.view, call.account, tournament_id)
    await _Screen(call, view, game_id).run()


class _Screen:
    def __init__(self, call: Call, view: TournamentView, game_id: str | None) -> None:
        self.call, self.view = call, view
        self._part: _Part = "standings"
        self._round: int | None = None
        """None for whichever is the latest."""
        self._page: int | None = None
        """None for whichever the caller is on."""
        self._to_open = game_id
        self._opened = {game.id for game in self._begun() if not self._awaits_caller(game)}
        """A game that the caller has left does not open by itself again."""
        self._announced = view.revision
        self._outdated = False
        self._told: tuple[str, ...] | None = None
        """Line by line: the latest news. None if the whole screen is to be read out."""
        self._sheet_told = False

    async def run(self) -> None:
        follower = asyncio.create_task(self._follow())
        try:
            while True:
                try:
                    if not await self._step():
                        return
                except GoToTournament as wanted:
                    if wanted.tournament_id != self.view.id:
                        raise
                    self._to_open, self._outdated, self._told = wanted.game_id, True, None
        finally:
            follower.cancel()

    async def _follow(self) -> None:
        changes = following.follow(self.call.house, [storage.topic_of(self.view.id)])
        async with aclosing(changes):
            async for updates in changes:
                self._announced = max([self._announced, *(each.revision for each in updates)])
                self.call.terminal.wake()

    async def _step(self) -> bool:
        """False when the caller goes back."""
        call = self.call
        if self._outdated or self._announced > self.view.revision:
            self.view = await call.house.read(views.view, call.account, self.view.id)
            self._outdated = False
        new = (game.id for game in self._begun() if game.id not in self._opened)
        if game_id := self._to_open or next(new, None):
            if not self._to_open:
                # Those keys were not meant as moves.
                call.terminal.forget_typed_ahead()
            self._to_open = None
            with call.showing_refusals():
                await self._open(game_id)
            return True
        picture = Picture(call, self.view, self._sheet(), self._page)
        actions, ways = self._actions(), self._ways(picture)
        call.console.show(lambda canvas: picture.paint(canvas, actions, ways))
        if call.line_by_line:
            self._tell(picture, actions | ways)
        command = await call.console.command(1 if self.view.next_at else None)
        if command in ("q", ESCAPE, "\x1b"):
            return False
        if command and command.upper() in actions:
            self._outdated = True
            with call.showing_refusals():
                await self._act(command)
        elif command:
            with call.showing_refusals():
                await self._look(command, picture)
        return True

    def _begun(self) -> list[TournamentGame]:
        """The caller's live games that they can lose by staying away."""
        view = self.view
        own = {game.id for game in view.you.games if view.pace == "live"}
        games = (game for each in view.rounds for game in each.games if game.id in own)
        return [game for game in games if view.occasion == "evening" or game.state == "running"]

    def _awaits_caller(self, game: TournamentGame) -> bool:
        awaited = game.missing if game.state == "gathering" else ()
        return any(game.numbers[seat] == self.view.you.number for seat in awaited)

    def _shown_round(self) -> int:
        return min(self._round or self.view.round, rounds.count(self.view))

    def _has_cross_table(self) -> bool:
        return standings.has_cross_table(self.call, self.view)

    def _sheet(self) -> Sheet:
        if self._part == "rounds":
            return rounds.sheet(self.call, self.view, self._shown_round())
        if self._part == "cross_table" and self._has_cross_table():
            return standings.cross_table(self.call, self.view)
        return standings.sheet(self.call, self.view)

    def _actions(self) -> Keys:
        view, you = self.view, self.view.you
        keys = {"G": _("Go to my game")} if you.games else {}
        keys |= {"J": _("Join")} if you.may_join else {}
        keys |= directing.keys(view)
        if you.state == "playing" and view.status != "over":
            keys["X"] = _("Drop out")
        return keys

    def _ways(self, picture: Picture) -> Keys:
        keys = {"Q": _("back")}
        if self._part != "standings":
            keys["S"] = _("Standings")
        if self._part != "rounds" and self.view.rounds:
            keys["R"] = _("Rounds")
        if self._part != "cross_table" and self._has_cross_table():
            keys["C"] = _("Cross-table")
        if self._part == "rounds" and rounds.count(self.view) > 1:
            keys["< >"] = _("other rounds")
        return keys | ({"+ -": _("pages")} if len(picture.pages) > 1 else {})

    def _tell(self, picture: Picture, keys: Keys) -> None:
        """What changes by itself is said in a sentence, without the whole sheet."""
        whole = self._told is None
        news = [each for each in picture.news if each and each not in (self._told or ())]
        lines = [*(picture.introduction() if whole else ()), *news]
        sheet = picture.sheet_in_lines() if whole or not self._sheet_told else ()
        for line in (*lines, *sheet):
            self.call.console.say("".join(text for text, _style in cells.spans(line)))
        if lines or sheet:
            self.call.console.say(", ".join(f"{key} {label}" for key, label in keys.items()))
        self._told, self._sheet_told = picture.news, True

    async def _act(self, key: str) -> None:
        call, view = self.call, self.view
        if key == "g" and len(view.you.games) == 1:
            await self._open(view.you.games[0].id)
        elif key == "g":
            self._told = None
            await game_lists.among(call, view.name, [game.id for game in view.you.games])
        elif key == "j":
            await call.act(entering.join, view.id)
            self._page = None
        elif key == "x" and await self._agrees_to_withdraw():
            await call.act(entering.leave, view.id)
        elif key == "n":
            await directing.take_next_step(call, view)
        elif key == "d":
            await directing.menu(call, view)

    async def _agrees_to_withdraw(self) -> bool:
        view, note = self.view, ""
        if games := len(view.you.games):
            note = ngettext("You resign {n} game.", "You resign {n} games.", games)
        elif view.status == "running":
            note = _("You keep your points, and are not paired again.")
        return await self.call.console.confirm(_("Withdraw from the tournament?"), note=note)

    async def _look(self, command: str, picture: Picture) -> None:
        self._sheet_told = False
        if command in _PAGE_STEPS:
            self._page = (picture.page + _PAGE_STEPS[command]) % len(picture.pages)
        elif command == ENTER or not self.view.rounds:
            self._told = None
        elif command in _PARTS and (command != "c" or self._has_cross_table()):
            self._part, self._round, self._page = _PARTS[command], None, None
        elif command in _ROUND_STEPS:
            step = _ROUND_STEPS[command] if self._part == "rounds" else 0
            wanted = max(1, min(self._shown_round() + step, rounds.count(self.view)))
            self._part, self._page = "rounds", None
            self._round = None if wanted == self.view.round else wanted
        elif command.isdecimal() and self._part == "rounds":
            await self._open_table(command)

    async def _open_table(self, typed: str) -> None:
        """With many tables, a digit may be the first of two."""
        console = self.call.console
        games = {str(game.table): game for game in rounds.games_of(self.view, self._shown_round())}
        if not self.call.line_by_line and f"{typed}0" in games:
            typed = (
                await console.ask(_("Which table"), limit=2, kind="code", start=typed) or ""
            ).strip()
        if typed in games:
            await self._open(games[typed].id)
        elif typed and games:
            console.say_briefly(
                _("Give a number from {least} to {most}.", least=1, most=len(games))
            )

    async def _open(self, game_id: str) -> None:
        call = self.call
        self._opened.add(game_id)
        self._outdated, self._told = True, None
        game = await call.house.read(game_storage.load, game_id)
        # U comes back here like Q. Anything else that is asked for is passed on.
        try:
            await call.games.show(game)
        except GoToTournament as wanted:
            if wanted.game_id or wanted.tournament_id != self.view.id:
                raise
        # It must still open by itself if it begins after the caller has come back here.
        if (await call.house.read(game_storage.load, game_id)).by_appointment:
            self._opened.discard(game_id)
