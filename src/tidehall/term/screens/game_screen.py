"""What the screens of both games do alike: follow a game, and take, leave and renew seats."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar, cast

from tidehall.errors import Refusal
from tidehall.house import kinds
from tidehall.house.accounts.accounts import Account
from tidehall.house.bbs.standings import Gain
from tidehall.house.conflux.views import ConfluxView
from tidehall.house.flut.views import FlutView
from tidehall.house.games import challenges, gathering, lists, rematch, seating, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.kind import Options
from tidehall.house.games.players import Player
from tidehall.house.kinds import View
from tidehall.house.ladder.opponents import AfterGame
from tidehall.house.notices import endings
from tidehall.house.players import of_a_game
from tidehall.house.players.of_a_game import GameRatings
from tidehall.house.transaction import Transaction
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call, GoToTournament
from tidehall.term.display.canvas import Canvas
from tidehall.term.display.keys import ENTER
from tidehall.term.screens import (
    asking,
    bbs_league,
    challenge_card,
    challenging,
    feed,
    ladder,
    naming,
    new_game,
    terms,
    tournament_game,
)
from tidehall.term.screens.feed import Feed
from tidehall.term.screens.moving import BoardKeys
from tidehall.term.screens.players import lists as player_lists

_V = TypeVar("_V", FlutView, ConfluxView)

_WARNING_SECONDS = 30
_LOOK_AHEAD_SECONDS = 2


class GameScreen(ABC, Generic[_V]):
    back_keys: tuple[str, ...] = ("q", "escape", "\x1b")

    def __init__(self, call: Call) -> None:
        self.call = call
        self.feed: Feed | None = None
        self.view: _V | None = None
        self.viewed_at = call.house.now()
        self.next_game: View | None = None
        """The unfinished game that follows the one on the screen."""
        self.ratings: GameRatings | None = None
        """Of a game online in a public house."""
        self.tournament: tournament_game.Fixture | None = None
        self.after_game = AfterGame()
        """The record and the level on offer, once a game against the computer is over."""
        self.gain: Gain | None = None
        """What a finished game has brought the caller's board."""
        self._terms_told: list[str] = []
        self._warned = -1

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    @abstractmethod
    async def show_change(self, before: _V | None, after: _V) -> None:
        """Animate or tell what happened. `view` is already the new one."""

    @abstractmethod
    async def handle_command(self, command: str) -> None: ...

    @abstractmethod
    async def refresh(self) -> float:
        """Update all that is not in the view. Returns the seconds until the next update."""

    @abstractmethod
    async def options_like(self, view: _V) -> Options:
        """For a game against a bot while the one in the view waits."""

    def columns(self) -> str:
        """The letters with which the name of a move can begin."""
        return ""

    async def run(self, game_id: str | None) -> None:
        call, keys = self.call, BoardKeys(self.call)
        try:
            await self.watch(game_id)
            while True:
                while self.feed and self.feed.pending:
                    arrived, self.viewed_at = self.feed.pending.popleft()
                    await self._take_in(cast("_V", arrived))
                holds = min(
                    await self.refresh(), await self._look_ahead(), self._warn_of_low_time()
                )
                call.console.show(self.paint)
                command = await keys.command(holds, self.columns())
                if command in self.back_keys:
                    return
                if command == "u" and self.tournament:
                    raise GoToTournament(self.tournament.id)
                if command:
                    with call.showing_refusals():
                        await self._carry_out(command)
        finally:
            await self.watch(None)

    async def _carry_out(self, command: str) -> None:
        if command == naming.KEY and self.feed and self.view and self.view.unnamed:
            await naming.ask(self.call, self.view, self.feed)
        else:
            await self.handle_command(command)

    async def watch(self, game_id: str | None, *, just_seen: bool = False) -> None:
        """Keys that wait make no move in it, unless they were typed at this very board."""
        if self.feed:
            self.feed.close()
        self.feed, self.view = Feed(self.call, game_id) if game_id else None, None
        self.call.game_id, self.next_game = game_id, None
        self.ratings, self.tournament, self._terms_told = None, None, []
        self.after_game, self.gain = AfterGame(), None
        if self.feed:
            await self.feed.wait_for_revision(1)
            # One Enter too many at the set-up would otherwise be the first move.
            self.call.terminal.forget_repeats_of(ENTER)
        if not just_seen:
            self.call.terminal.typed.mark_early()

    @contextmanager
    def looking_away(self) -> Iterator[None]:
        """While a page or a question holds the game's picture up, it is told of like any other."""
        self.call.game_id = None
        try:
            yield
        finally:
            self.call.terminal.typed.mark_early()
            self.call.game_id = self.feed.game_id if self.feed else None

    async def hold(self, seconds: float) -> None:
        """Keep a picture of the move up for a while."""
        self.call.console.show(self.paint, held=True)
        await asyncio.sleep(seconds)

    async def handle_seat_command(self, command: str) -> None:
        """The keys J, B, X, K, M and Y."""
        view, game = self.view, self.feed
        if not (view and game):
            return
        if command in ("j", "b") and tournament_game.by_appointment(view):
            await game.change(gathering.say_ready if command == "j" else gathering.take_back)
        elif command == "j" and view.status == "waiting":
            if await self.agrees_to_join(view):
                await game.change(seating.join_if_there)
        elif command == "b" and view.status == "waiting":
            await self._play_bots(view, game)
        elif command == "x" and view.status == "waiting":
            await game.change(seating.leave)
        elif command == "x" and view.status == "running" and feed.own_seats(view):
            acting = feed.acting_seat(view)
            seat = feed.own_seats(view)[0] if acting is None else acting
            question = _("Resign for {name}?", name=feed.name_of(view, seat))
            if await self.call.console.confirm(question, note=self.cost_of_resigning(view, seat)):
                await game.move(None, "resign", seat=seat)
        elif command == "k" and feed.may_offer_seat(view):
            if name := await challenging.ask_name(self.call):
                await game.change(challenges.invite, name)
        elif command in ("m", "y") and self.after_game.opponent:
            await self._play_again(view, offer_taken=command == "y")
        elif command == "m" and not self.tournament and await self.agrees_to_rematch(view):
            await self._ask_for_rematch(view)

    async def show_players(self) -> None:
        """The key O."""
        if self.ratings:
            await player_lists.in_game(self.call, self.ratings)

    async def agrees_to_rematch(self, view: _V) -> bool:
        return True

    async def agrees_to_join(self, view: _V) -> bool:
        return True

    def cost_of_resigning(self, view: _V, seat: int) -> str:
        """What is lost besides the game."""
        return ""

    async def _take_in(self, after: _V) -> None:
        call, before = self.call, self.view
        changed = not before or _standing(before) != _standing(after)
        if changed:
            online = call.public and not after.local
            self.ratings = await call.house.read(of_a_game.read, after.id) if online else None
            self.after_game = await ladder.after(call, after)
            self.gain = await bbs_league.gain_from(call, after)
        self.view = after
        if not before and tournament_game.belongs(after):
            await self._come_to_tournament_game(after)
        if after.invited:
            call.challenges_opened.add(after.id)
        elif before and before.invited and feed.is_challenger(after):
            call.console.say(_("The challenger has left meanwhile, so now you are asking them."))
        # Who is awaited in a tournament's game can change with any view.
        changed = changed or bool(self.tournament)
        # The terms come before the offer of a seat, and the ratings after the result.
        if changed and not after.over:
            self._tell_terms(after)
        await self.show_change(before, after)
        if changed and after.over:
            self._tell_terms(after)
            if call.line_by_line:
                ladder.tell(call, self.after_game)
        await self._note_ending_seen(after)

    async def _come_to_tournament_game(self, view: _V) -> None:
        call = self.call
        self.tournament = await call.house.read(tournament_game.read, view.id)
        call.new_games.pop(view.id, None)
        if view.id in call.pressing_games or tournament_game.awaits_caller(view):
            # The message that the game is ready would cover its bottom line.
            call.console.clear()
        if tournament_game.awaits_caller(view) and not tournament_game.by_appointment(view):
            with call.showing_refusals():
                await call.act(gathering.arrive, view.id)

    def _tell_terms(self, view: _V) -> None:
        if self.call.line_by_line:
            said: list[str] = [
                *challenge_card.sentences(view),
                *terms.sentences(view, self.ratings),
            ]
            if self.gain:
                said.append(
                    f"{bbs_league.gain_in_words(self.gain, self.call.terminal.display.charset)}."
                )
            if self.tournament:
                where = f"{tournament_game.heading(self.tournament)}. {tournament_game.way_back()}"
                said = [
                    where,
                    *said,
                    tournament_game.wait_with_day(self.call, view, self.tournament),
                ]
            for line in (each for each in said if each and each not in self._terms_told):
                self.call.console.say(line)
            self._terms_told = said

    async def _ask_for_rematch(self, view: _V) -> None:
        if following := await asking.act(self.call, _rematch, view.id):
            await self.watch(following.id)

    async def _play_again(self, view: _V, *, offer_taken: bool) -> None:
        offered = ladder.offered(self.after_game) if offer_taken else None
        if offer_taken and not offered:
            return
        if game_id := await ladder.play_next(self.call, view.id, offered):
            await self.watch(game_id)

    async def _play_bots(self, view: _V, game: Feed) -> None:
        with self.looking_away():
            bot = await ladder.ask_bot(self.call, view.game)
        meanwhile = feed.seeks_opponent(view) or (
            feed.awaits_answer(view) and not feed.is_daily(view)
        )
        if bot and meanwhile:
            options, players = await self.options_like(view), [Player("person"), bot]
            if game_id := await new_game.open_game(self.call, options, players):
                await self.watch(game_id)
                self.call.console.say(_("You are still waiting, and will be told who comes."))
        elif bot:
            await game.change(seating.add_bots, bot.level)

    async def _note_ending_seen(self, view: _V) -> None:
        own = feed.own_seats(view)
        ended = view.status in ("over", "discarded") or not set(own).isdisjoint(view.timed_out)
        declined = any(player.declined for player in view.players)
        if own and (declined or (feed.is_daily(view) and not view.local and ended)):
            with self.call.showing_refusals():
                await self.call.act(endings.mark_seen, view.id)

    async def _look_ahead(self) -> float:
        """Keep `next_game` up to date, and say when a seat in it for the caller comes or goes."""
        call, view, was = self.call, self.view, self.next_game
        followed_by = [view.successor] if view and view.successor else []
        found = await call.house.read(lists.readable, followed_by) if followed_by else []
        views = (
            kinds.view(each, call.account.id, call.house.now()) for each in found if each.active
        )
        self.next_game = now = next(views, None)
        if view and feed.own_seats(view) and (news := _news_of_seat(was, now)):
            call.console.say(news)
        return _LOOK_AHEAD_SECONDS if now else 60

    def _warn_of_low_time(self) -> float:
        view = self.view
        left = feed.seconds_left(self.call, view) if view else None
        if not view or left is None:
            return 60
        # A quick clock would otherwise warn as each turn begins.
        low = left <= min(_WARNING_SECONDS, (view.move_seconds or 0) / 2)
        if low and feed.acting_seat(view) is not None and self._warned != view.seq:
            self._warned = view.seq
            self.call.console.say(
                ngettext(
                    "Move within {n} second, or you lose on time.",
                    "Move within {n} seconds, or you lose on time.",
                    left,
                )
            )
        return 1


def _standing(view: View) -> tuple[object, ...]:
    """All that a game's ratings depend on."""
    return view.status, view.players, view.voided


def _rematch(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    """A rematch that was called off is asked for again of the game before it."""
    game = storage.load(tx, game_id)
    if game.status == "discarded" and not game.predecessor:
        raise Refusal("not_over", "a game that was called off has no rematch")
    before = game.predecessor if game.status == "discarded" else None
    return rematch.ask(tx, account, before or game_id)


def _news_of_seat(was: View | None, now: View | None) -> str:
    """How the game that follows has changed for a player of the finished one."""
    offered = was.id if was and was.joinable else None
    if now and now.joinable and now.id != offered:
        offer = _("You are offered a rematch: M accepts.")
        return offer if now.by_name else _("The champion waits: M challenges again.")
    if offered and not (now and (now.joinable or feed.own_seats(now))):
        return _("The seat in the next game has gone.")
    return ""
