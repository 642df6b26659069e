"""Making up for a time in which the house could not take moves."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from functools import cache, partial

from sqlalchemy import select

from tidehall.house.clocks import deadlines, heartbeats, holidays
from tidehall.house.clocks.holidays import Span
from tidehall.house.games import lists, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of
from tidehall.house.ids import AccountId, SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games

_MOST_IN_A_TURN = 100


def forgive(tx: Transaction, since: datetime, *, grace: bool) -> None:
    """Charge nobody for the time until now. With `grace`, give them time to come back as well."""
    _forgive(tx, since, lambda _account_id: True, grace=grace)


def forgive_server(tx: Transaction, since: datetime | None) -> None:
    """The same when a server starts. Those who come by a door could move all along."""
    _forgive(tx, since or tx.now, cache(partial(heartbeats.needs_a_server, tx)), grace=True)


def with_grace(tx: Transaction, game: HostedGame) -> HostedGame:
    return replace(game, timing=replace(game.timing, safe_until=tx.now + deadlines.grace(game)))


def of_turn(
    tx: Transaction, game: HostedGame, seat: SeatNumber, spans: Iterable[Span]
) -> tuple[Span, ...]:
    """The outages worth keeping for a seat: the longest of those that touch its present turn."""
    waiting = game.status == "waiting" or game.timing.gathering
    start = game.timing.since if waiting else kind_of(tx, game).next_turn(game, seat, tx.now)
    touching = [span for span in holidays.merged(spans) if start and span[1] > start]
    touching.sort(key=lambda span: span[1] - span[0])
    return tuple(sorted(touching[-_MOST_IN_A_TURN:]))


def _forgive(
    tx: Transaction, since: datetime, affected: Callable[[AccountId], bool], *, grace: bool
) -> None:
    waking = select(games.c.id).where(games.c.wake_at.is_not(None)).order_by(games.c.wake_at)
    for found in lists.found_by(tx, waking):
        game = storage.load(tx, found.id, lock=True)
        if game.timing.allowance is None:
            if game.wake_at and game.wake_at > tx.now and not game.daily:
                # A bot's turn may have been claimed by the process that went down.
                storage.save(tx, game, game)
            continue
        kept = []
        for seat, earlier in zip(game.seat_numbers, deadlines.outages_of(game), strict=True):
            account_id = game.seats[seat].account_id
            added = [(since, tx.now)] if account_id and affected(account_id) else []
            kept.append(of_turn(tx, game, seat, [*earlier, *added]))
        after = replace(game, timing=replace(game.timing, outages=tuple(kept)))
        storage.save(tx, game, with_grace(tx, after) if grace else after)
