"""A game's views as they arrive, for a screen to show one by one."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import aclosing
from datetime import datetime, timedelta
from typing import Any, Concatenate, ParamSpec

from tidehall.house import kinds
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import following, moves
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.kinds import View
from tidehall.house.transaction import Transaction
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.screens import asking, moving

_P = ParamSpec("_P")

# A caller who is reading the wall comes back to the latest moves, not to all of them.
_KEPT = 12
# A bot that answers sooner needs no bell.
_LONG_WAIT = timedelta(seconds=5)


class Feed:
    def __init__(self, call: Call, game_id: str) -> None:
        self.game_id = game_id
        self.pending: deque[tuple[View, datetime]] = deque(maxlen=_KEPT)
        self._call = call
        self._revision = 0
        self._waiting_since: datetime | None = None
        """While it is not the caller's turn."""
        self._arrived = asyncio.Event()
        self._task = asyncio.create_task(self._follow())
        self._task.add_done_callback(lambda _task: self._arrived.set())

    def close(self) -> None:
        self._task.cancel()

    async def wait_for_revision(self, revision: int) -> None:
        """Wait for that revision, so that the next key acts on the latest view."""
        while self._revision < revision:
            if self._task.done():
                return self._task.result()
            self._arrived.clear()
            await self._arrived.wait()
        return None

    async def change(
        self,
        work: Callable[Concatenate[Transaction, Account, str, _P], HostedGame],
        /,
        *args: _P.args,
        **kw: _P.kwargs,
    ) -> None:
        if game := await asking.act(self._call, work, self.game_id, *args, **kw):
            await self.wait_for_revision(game.revision)

    async def move(self, seq: int | None, action: str, **details: Any) -> None:
        moving.check(self._call)
        game = await self._call.act(
            moves.play, self.game_id, {"action": action, **details}, seq=seq
        )
        await self.wait_for_revision(game.revision)

    async def _follow(self) -> None:
        call = self._call
        async with aclosing(following.follow_game(call.house, self.game_id)) as changes:
            async for game in changes:
                # The view is made now: a missed pair is in it only for two seconds.
                now = call.house.now()
                view = kinds.view(game, call.account.id, now)
                self.pending.append((view, now))
                self._note_turn(view, now)
                self._revision = game.revision
                self._arrived.set()
                call.terminal.wake()

    def _note_turn(self, view: View, now: datetime) -> None:
        call, since = self._call, self._waiting_since
        due = acting_seat(view) is not None
        self._waiting_since = None if due else since or now
        if not (due and since):
            return
        call.terminal.typed.mark_early()
        people = any(not (each.yours or each.bot) for each in view.players)
        # Of a game that begins out of sight, an alert tells and rings.
        alerted = view.seq == 0 and call.game_id != view.id and not is_daily(view)
        if (people or now - since >= _LONG_WAIT) and not alerted:
            call.terminal.ring()


def name_of(view: View, seat: int) -> str:
    player = view.players[seat]
    if player.bot == "program":
        return _("{name} (bot)", name=player.name)
    if player.kept_for and not (player.name or player.declined):
        return _("(kept for {name})", name=player.kept_for)
    return player.name or _("(open seat)")


def is_daily(view: View) -> bool:
    """Not every daily game has a table: a tournament's has none."""
    return view.game == "flut" and view.pace == "daily"


def own_seats(view: View) -> list[int]:
    return [seat for seat, player in enumerate(view.players) if player.yours]


def acting_seat(view: View) -> int | None:
    return next((seat for seat in view.due if view.players[seat].yours), None)


def seeks_opponent(view: View) -> bool:
    """Whether the caller waits in the lobby, where the next to come makes the game complete."""
    waiting = view.status == "waiting" and bool(own_seats(view))
    return waiting and view.listed and len(view.players) == 2


def awaits_answer(view: View) -> bool:
    """Whether someone whom the caller has challenged has yet to accept or decline."""
    return is_challenger(view) and any(each.kept_for and not each.declined for each in view.players)


def is_challenger(view: View) -> bool:
    return view.challenger is not None and view.players[view.challenger].yours


def may_offer_seat(view: View) -> bool:
    free = any(each.declined or not (each.name or each.kept_for) for each in view.players)
    return view.status == "waiting" and is_challenger(view) and free


def resignation(view: View, seat: int) -> str:
    if seat in view.timed_out:
        return _("{name} ran out of time.", name=name_of(view, seat))
    return _("{name} has resigned.", name=name_of(view, seat))


def seconds_left(call: Call, view: View) -> int | None:
    """On the move clock of a live game."""
    live = len(view.due) == 1 and not is_daily(view) and view.deadlines
    deadline = view.deadlines[view.due[0]] if live else None
    now = call.house.now()
    runs_from = max(now, view.clock_starts or now)
    return max(0, int((deadline - runs_from).total_seconds())) if deadline else None


def winners_in_words(view: View) -> str:
    names = ", ".join(name_of(view, seat) for seat in view.winners)
    if len(view.winners) > 1:
        return _("{names} share the win.", names=names)
    return _("{names} wins.", names=names) if names else _("It is a draw.")


def waiting_in_words(view: View) -> str:
    if view.challenger is not None and (said := _challenge_in_words(view)):
        return said
    if view.status == "discarded" and view.by_name and own_seats(view):
        return _("The rematch was called off. M offers it again.")
    if view.status == "discarded":
        return _("This game was called off.")
    if view.joinable and view.by_name:
        return _("You are offered a rematch: J accepts, X declines.")
    if view.joinable:
        return _("A seat is free: J joins.")
    if own_seats(view) and view.by_name:
        return _("The rematch waits for an answer. X calls it off.")
    if seeks_opponent(view):
        return _("Waiting for players. B plays a bot meanwhile, X leaves.")
    if own_seats(view):
        return _("Waiting for players. B fills the seats with bots, X leaves.")
    return _("Waiting for players.")


def _challenge_in_words(view: View) -> str:
    """Without names, for which one row may be too short."""
    if view.status == "discarded":
        ended = {
            "declined": _("The challenge was declined."),
            "withdrawn": _("The challenge was withdrawn."),
            "lapsed": _("The challenge has expired."),
        }
        return ended.get(view.called_off or "", "")
    if view.invited:
        return _("You are challenged: J accepts, X declines.")
    if may_offer_seat(view):
        return _("K keeps the free seat for someone. X withdraws the challenge.")
    if is_challenger(view):
        return _("The challenge waits for an answer. X withdraws it.")
    return _("Waiting for the other players. X leaves.") if own_seats(view) else ""
