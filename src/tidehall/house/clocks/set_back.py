"""Following a clock that was set back: all that now lies in its future is moved back with it."""

import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.house.clocks import deadlines, heartbeats, outages
from tidehall.house.games import gathering, lists, move_log, storage
from tidehall.house.games.hosted_game import HostedGame, Timing
from tidehall.house.games.hosting import kind_of, organisers_in
from tidehall.house.notices import outbox
from tidehall.house.transaction import Transaction
from tidehall.records import Record
from tidehall.store.tables import games

_log = logging.getLogger(__name__)

# A game can have been saved after the clock was set back, and before that was noticed.
_NOTICED_WITHIN = timedelta(hours=1)

Moved = Callable[[datetime], datetime]
"""Gives the time that something happened at by the clock as it is now."""


def follow(tx: Transaction, by: timedelta) -> Moved:
    """Every process that notices does this. Only the first finds a game to change."""
    unfinished = select(games.c.id).where(
        games.c.status.in_(("waiting", "running")), games.c.changed_at > tx.now - _NOTICED_WITHIN
    )
    for found in lists.found_by(tx, unfinished.order_by(games.c.number)):
        game = storage.load(tx, found.id, lock=True)
        if (ahead := _latest_in(game) - tx.now) > timedelta():
            _move_game(tx, game, partial(_moved, tx.now, max(by, ahead)))
    moved = partial(_moved, tx.now, by)
    heartbeats.move_back(tx, moved)
    outbox.move_back(tx, by)
    for organiser in organisers_in(tx):
        organiser.clock_set_back(tx)
    return moved


def _latest_in(game: HostedGame) -> datetime:
    """The time of the last thing that happened to it."""
    timing = game.timing
    grace_began = timing.safe_until and timing.safe_until - deadlines.grace(game)
    outages_ended = (ends for spans in timing.outages for _, ends in spans)
    times = (game.changed_at, timing.since, game.position.latest, grace_began, *outages_ended)
    return max(filter(None, times))


def _moved(now: datetime, by: timedelta, at: datetime) -> datetime:
    """A time in the past may be right, as when the clock is corrected after a jump forward."""
    return at if at <= now else min(now, at - by)


def _move_game(tx: Transaction, game: HostedGame, moved: Moved) -> None:
    after = game
    if game.position.latest and game.position.latest > tx.now:
        try:
            log = list(move_log.read(tx, game.number, game.start))
            start, log = kind_of(tx, game).set_back(game.start, log, moved)
            after = replace(game, start=start, position=Record((), start, tuple(log)).replay())
        except Refusal:
            _log.error("%s", move_log.unreadable(game.number))
            return
        move_log.rewrite(tx, game, log)
    after = replace(after, timing=_moved_timing(game, moved))
    storage.save(tx, game, _keeping_daily_turns(tx, game, after) if game.daily else after)


def _moved_timing(game: HostedGame, moved: Moved) -> Timing:
    timing, grace = game.timing, deadlines.grace(game)
    if wait := timing.gathering:
        lasts = gathering.READY_FOR
        ready_until = tuple(at and moved(at - lasts) + lasts for at in wait.ready_until)
        timing = replace(timing, gathering=replace(wait, ready_until=ready_until))
    return replace(
        timing,
        since=moved(timing.since),
        paused_at=timing.paused_at and moved(timing.paused_at),
        safe_until=timing.safe_until and moved(timing.safe_until - grace) + grace,
        outages=tuple(
            tuple((moved(begins), moved(ends)) for begins, ends in spans)
            for spans in timing.outages
        ),
    )


def _keeping_daily_turns(tx: Transaction, before: HostedGame, after: HostedGame) -> HostedGame:
    """A turn that now begins earlier costs its player no time, and brings no second notice."""
    kind, timing = kind_of(tx, after), after.timing
    old, new = (
        [kind.next_turn(game, seat, tx.now) for seat in game.seat_numbers]
        for game in (before, after)
    )
    lost = []
    for seat, spans in zip(after.seat_numbers, deadlines.outages_of(after), strict=True):
        was, begins = old[seat], new[seat]
        earlier = [(begins, min(was, tx.now))] if was and begins else []
        lost.append(outages.of_turn(tx, after, seat, [*spans, *earlier]))

    def still_sent(sent: tuple[datetime | None, ...]) -> tuple[datetime | None, ...]:
        return tuple(
            begins if begins and begins <= tx.now and told == was else None
            for told, was, begins in zip(sent, old, new, strict=False)
        )

    told, warned = still_sent(timing.told), still_sent(timing.warned)
    return replace(after, timing=replace(timing, outages=tuple(lost), told=told, warned=warned))
