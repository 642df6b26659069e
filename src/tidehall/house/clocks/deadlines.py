"""A game's deadlines, which are worked out again whenever it is saved."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import chain

from tidehall.house.bots import turns
from tidehall.house.clocks import appointments, holidays, pauses
from tidehall.house.clocks.alarm import Alarm
from tidehall.house.clocks.holidays import Span
from tidehall.house.games import challenges, gathering
from tidehall.house.games.hosted_game import HostedGame, Timing
from tidehall.house.games.hosting import kind_of
from tidehall.house.notices import channels, invitations
from tidehall.house.transaction import Transaction

WARNING = timedelta(days=3)
_DAILY_GRACE = timedelta(days=1)

_Times = tuple[datetime | None, ...]
"""One for each seat."""


def with_deadlines(tx: Transaction, before: HostedGame | None, after: HostedGame) -> HostedGame:
    """The game with its time limits and its next wake. Notices that are now due are queued."""
    game = replace(after, timing=_restart_clock(tx, before, after))
    invitations.notify(tx, before, game)
    appointments.notify(tx, before, game)
    kind, timing = kind_of(tx, game), game.timing
    turn_starts = tuple(kind.next_turn(game, seat, tx.now) for seat in game.seat_numbers)
    wakes = [turns.begins_at(tx, game, tx.now)]
    if timing.allowance is not None:
        allowance = timedelta(seconds=timing.allowance)
        if game.status == "waiting":
            lost = chain.from_iterable(timing.outages)
            timing = replace(timing, expires=_limit(game, timing.since, allowance, lost))
        elif wait := timing.gathering:
            lost = chain.from_iterable(outages_of(game)[seat] for seat in wait.missing)
            until = _limit(game, timing.since, allowance, lost)
            timing = replace(timing, gathering=replace(wait, until=until))
        else:
            timing = replace(timing, limits=_limits(tx, game, turn_starts, allowance))
        if game.status == "running" and game.daily:
            timing, later_notices = _queue_notices(tx, game, timing, turn_starts, allowance)
            wakes += later_notices
    if game.daily:
        # A turn that falls due changes the view, which watchers are sent when the game is saved.
        wakes += [start for start in turn_starts if start and start > tx.now]
    if timing.gathering:
        wakes += [timing.gathering.until, *timing.gathering.ready_until]
    wake_at = min(filter(None, (*wakes, timing.expires, *timing.limits)), default=None)
    if wake_at:
        tx.after_commit.append(partial(tx.parts[Alarm].note_deadline, wake_at))
    return replace(game, timing=timing, wake_at=wake_at)


def grace(game: HostedGame) -> timedelta:
    """What everyone has to find that the house is back: a live clock once more, or one day."""
    allowance = game.timing.allowance
    short = not game.daily and (game.status == "running" or game.challenger is not None)
    return timedelta(seconds=allowance) if short and allowance else _DAILY_GRACE


def outages_of(game: HostedGame) -> tuple[tuple[Span, ...], ...]:
    """For each seat."""
    return game.timing.outages or ((),) * len(game.seats)


def _restart_clock(tx: Transaction, before: HostedGame | None, after: HostedGame) -> Timing:
    """Start the clock again if a player has sat down or been asked to, or a turn has begun."""
    if before is None or before.status != after.status or _has_newcomer(before, after):
        wait = after.timing.gathering if after.status == "running" else None
        fresh = Timing(tx.now, gathering=wait, no_shows=after.timing.no_shows)
        allowance = _allowance(tx, replace(after, timing=fresh))
        return replace(fresh, allowance=allowance, pauses=pauses.at_the_start(after))
    if _waits(before) != _waits(after) and (after.terms.move_seconds or before.timing.gathering):
        return _around_a_wait(tx, before, after)
    if after.position.seq == before.position.seq or after.timing.gathering:
        return after.timing
    # Someone else's resignation buys the player on turn no time.
    resigned = after.position.resigned > before.position.resigned
    if resigned and before.due(tx.now) == after.due(tx.now):
        return after.timing
    return replace(after.timing, since=tx.now, pauses=pauses.after_a_move(tx, before, after))


def _waits(game: HostedGame) -> tuple[bool, bool]:
    return bool(game.timing.paused_at), bool(game.timing.gathering)


def _around_a_wait(tx: Transaction, before: HostedGame, after: HostedGame) -> Timing:
    """No limit during a pause, and a whole one after it or when the last player has come."""
    timing, resigned = after.timing, after.position.resigned > before.position.resigned
    moved = after.position.seq > before.position.seq and not resigned
    return Timing(
        tx.now,
        _allowance(tx, after),
        paused_at=timing.paused_at,
        pauses=pauses.after_a_move(tx, before, after) if moved else pauses.after_a_wait(tx, after),
        gathering=timing.gathering and replace(timing.gathering, until=None),
        no_shows=timing.no_shows,
    )


def _has_newcomer(before: HostedGame, after: HostedGame) -> bool:
    return any(
        was.open and (not now.open or (now.awaited and not was.awaited))
        for was, now in zip(before.seats, after.seats, strict=True)
    )


def _allowance(tx: Transaction, game: HostedGame) -> float | None:
    if game.status == "waiting" and game.challenger is not None and not game.daily:
        return challenges.LIVE_ONE_LASTS.total_seconds()
    if game.status == "waiting":
        return timedelta(days=tx.settings.waiting_days).total_seconds()
    if not game.under_way or game.timing.paused_at:
        return None
    if game.timing.gathering:
        return gathering.TIME_TO_COME.total_seconds()
    return game.terms.move_seconds


def _limits(tx: Transaction, game: HostedGame, turn_starts: _Times, allowance: timedelta) -> _Times:
    away = holidays.of_accounts(tx, game.account_ids) if game.daily else {}
    limits: list[datetime | None] = []
    for number, seat in enumerate(game.seats):
        if (start := turn_starts[number]) and seat.account_id and not seat.level:
            allowed, lost = game.timing.pause(number) + allowance, outages_of(game)[number]
            limits.append(_limit(game, start, allowed, lost, away.get(seat.account_id, ())))
        else:
            limits.append(None)
    return tuple(limits)


def _limit(
    game: HostedGame,
    start: datetime,
    allowance: timedelta,
    outages: Iterable[Span],
    away: Iterable[Span] = (),
) -> datetime:
    """When an allowance is used up, or else the grace after an outage."""
    lost = list(outages)
    limit = holidays.stretched(start, allowance, [*lost, *away])
    if safe_until := game.timing.safe_until:
        return max(limit, holidays.stretched(safe_until - grace(game), grace(game), lost))
    return limit


def _queue_notices(
    tx: Transaction, game: HostedGame, timing: Timing, turn_starts: _Times, allowance: timedelta
) -> tuple[Timing, list[datetime]]:
    """Tell each player once of a turn, and warn them once. Also gives later notices' times."""
    nobody = (None,) * len(game.seats)
    sent = {"turn": list(timing.told or nobody), "warning": list(timing.warned or nobody)}
    later = []
    for number, seat in enumerate(game.seats):
        start, limit = turn_starts[number], timing.limits[number]
        if not (start and limit and seat.account_id):
            continue
        for notice, due in (("turn", start), ("warning", limit - min(WARNING, allowance / 2))):
            if due > tx.now:
                later.append(due)
            elif sent[notice][number] != start:
                sent[notice][number] = start
                channels.notify(tx, seat.account_id, notice, game.id)
    return replace(timing, told=tuple(sent["turn"]), warned=tuple(sent["warning"])), later
