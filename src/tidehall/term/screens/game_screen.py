"""What the screens of both games do alike: follow a game, and take, leave and renew seats."""

import asyncio
from abc import ABC, abstractmethod
from typing import Generic, TypeVar, cast

from tidehall.house.conflux.views import ConfluxView
from tidehall.house.flut.views import FlutView
from tidehall.house.games import rematch, seating
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display.canvas import Canvas
from tidehall.term.screens import feed, new_game
from tidehall.term.screens.feed import Feed

_V = TypeVar("_V", FlutView, ConfluxView)

_WARNING_SECONDS = 30


class GameScreen(ABC, Generic[_V]):
    def __init__(self, call: Call) -> None:
        self.call = call
        self.feed: Feed | None = None
        self.view: _V | None = None
        self.viewed_at = call.house.now()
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

    async def run(self, game_id: str | None) -> None:
        call = self.call
        try:
            await self.watch(game_id)
            while True:
                while self.feed and self.feed.pending:
                    arrived, self.viewed_at = self.feed.pending.popleft()
                    before, after = self.view, cast("_V", arrived)
                    self.view = after
                    await self.show_change(before, after)
                holds = min(await self.refresh(), self._warn_of_low_time())
                call.console.show(self.paint)
                command = await call.console.command(holds)
                if command in ("q", "escape", "\x1b"):
                    return
                if command:
                    with call.showing_refusals():
                        await self.handle_command(command)
        finally:
            if self.feed:
                self.feed.close()

    async def watch(self, game_id: str | None) -> None:
        if self.feed:
            self.feed.close()
        self.feed, self.view = Feed(self.call, game_id) if game_id else None, None
        if self.feed:
            await self.feed.wait_for_revision(1)

    async def hold(self, seconds: float) -> None:
        """Keep a picture of the move up for a while."""
        self.call.console.show(self.paint)
        await asyncio.sleep(seconds)

    async def handle_seat_command(self, command: str) -> None:
        """The keys J, B, X and M."""
        view, game = self.view, self.feed
        if not (view and game):
            return
        if command == "j" and view.status == "waiting":
            await game.change(seating.join)
        elif command == "b" and view.status == "waiting":
            if bot := await new_game.ask_bot(self.call):
                await game.change(seating.add_bots, bot.level)
        elif command == "x" and view.status == "waiting":
            await game.change(seating.leave)
        elif command == "x" and view.status == "running" and feed.own_seats(view):
            acting = feed.acting_seat(view)
            seat = feed.own_seats(view)[0] if acting is None else acting
            if await self.call.console.confirm(
                _("Resign for {name}?", name=feed.name_of(view, seat))
            ):
                await game.move(None, "resign", seat=seat)
        elif command == "m":
            await self.watch((await self.call.act(rematch.ask, view.id)).id)

    def _warn_of_low_time(self) -> float:
        view = self.view
        left = feed.seconds_left(self.call, view) if view else None
        if not view or left is None:
            return 60
        if (
            left <= _WARNING_SECONDS
            and feed.acting_seat(view) is not None
            and self._warned != view.seq
        ):
            self._warned = view.seq
            self.call.console.say(
                ngettext(
                    "Move within {n} second, or you lose on time.",
                    "Move within {n} seconds, or you lose on time.",
                    left,
                )
            )
        return 1
