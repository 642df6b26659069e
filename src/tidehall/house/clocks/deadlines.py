"""A game's clocks, worked out afresh whenever it is saved."""

from datetime import datetime, timedelta

from tidehall import flut
from tidehall.frozen import changed
from tidehall.house.clocks import holidays
from tidehall.house.games.hosted_game import Sitting, Timing
from tidehall.house.notices import channels
from tidehall.house.settings import Settings
from tidehall.house.transaction import Transaction
from tidehall.records import Game

WARNING = timedelta(days=3)

_FLUT_PAUSE, _PAUSE_PER_WAVE = 0.9, 0.35
# By what the last move did: long enough to see it, and to learn a missed pair.
_CONFLUX_PAUSES = {"pick": 1.1, "miss": 2.8, "match": 2.4, "solve": 2.2, "wrong": 2.2}
_OPENING_PAUSE = 1.8
_DAY = 24 * 60 * 60

_Times = tuple[datetime | None, ...]


def settled(tx: Transaction, before: Sitting | None, after: Sitting) -> Sitting:
    """The game with its limits and the time of its next wake. Notices now due are queued."""
    sitting = changed(after, timing=_wound(tx, before, after))
    timing, upcoming = sitting.timing, [bot_turn(sitting, tx.now, tx.settings)]
    if timing.allowance is not None:
        allowance = timedelta(seconds=timing.allowance)
        if sitting.status == "waiting":
            timing = changed(timing, expires=_no_sooner(timing, timing.since + allowance))
        else:
            timing = changed(timing, limits=_limits(tx, sitting, allowance))
        if sitting.status == "running" and sitting.daily:
            timing, notices = _tell(tx, changed(sitting, timing=timing), allowance)
            upcoming += notices
    if sitting.daily:
        # A turn that falls due changes the view, which watchers are sent when the game is saved.
        turns = (sitting.next_turn(seat, tx.now) for seat in range(len(sitting.seats)))
        upcoming += [turn for turn in turns if turn and turn > tx.now]
    times = [time for time in (*upcoming, timing.expires, *timing.limits) if time]
    return changed(sitting, timing=timing, wake_at=min(times, default=None))


def bot_turn(sitting: Sitting, now: datetime, settings: Settings) -> datetime | None:
    """When the next of the game's bots begins to think."""
    turns = []
    for number, seat in enumerate(sitting.seats):
        if seat.level and (turn := sitting.next_turn(number, now)):
            # Time spent thinking is part of the pause.
            thinks = seat.level == "master" and sitting.kind == "flut"
            pause = _pause(sitting.game) * settings.bot_pace - thinks * settings.bot_seconds
            turns.append(max(turn, sitting.timing.since) + timedelta(seconds=max(0, pause)))
    return min(turns, default=None)


def _wound(tx: Transaction, before: Sitting | None, after: Sitting) -> Timing:
    """Start the clock again if a player has sat down, or a turn has begun."""
    if before is None or before.status != after.status or _seated(after) > _seated(before):
        return Timing(tx.now, _allowance(after, tx.settings))
    game = after.game
    if game.seq == before.game.seq:
        return after.timing
    # Someone else's resignation buys the player on turn no time.
    resigned = isinstance(game, flut.Game) and game.seq > 0 and game.recent[-1].bucket is None
    if resigned and before.due(tx.now) == after.due(tx.now):
        return after.timing
    return changed(after.timing, since=tx.now)


def _seated(sitting: Sitting) -> int:
    return sum(not seat.open for seat in sitting.seats)


def _allowance(sitting: Sitting, settings: Settings) -> float | None:
    if sitting.local or not sitting.active:
        return None
    if sitting.status == "waiting":
        return settings.waiting_days * _DAY
    return settings.absence_days * _DAY if sitting.daily else settings.move_seconds


def _limits(tx: Transaction, sitting: Sitting, allowance: timedelta) -> _Times:
    away = holidays.of_accounts(tx, sitting.account_ids) if sitting.daily else {}
    limits = []
    for number, seat in enumerate(sitting.seats):
        turn = None if seat.level else sitting.next_turn(number, tx.now)
        limit = turn and holidays.stretched(turn, allowance, away.get(seat.account_id or 0, []))
        limits.append(limit and _no_sooner(sitting.timing, limit))
    return tuple(limits)


def _no_sooner(timing: Timing, limit: datetime) -> datetime:
    return max(limit, timing.safe_until or limit)


def _tell(tx: Transaction, sitting: Sitting, allowance: timedelta) -> tuple[Timing, list[datetime]]:
    """Tell each player once of a turn, and warn them once. Also gives the times yet to come."""
    timing, nobody = sitting.timing, (None,) * len(sitting.seats)
    done = {"turn": list(timing.told or nobody), "warning": list(timing.warned or nobody)}
    upcoming = []
    for number, (seat, limit) in enumerate(zip(sitting.seats, timing.limits, strict=True)):
        turn = sitting.next_turn(number, tx.now)
        if not (turn and limit and seat.account_id):
            continue
        for kind, due in (("turn", turn), ("warning", limit - min(WARNING, allowance / 2))):
            if due > tx.now:
                upcoming.append(due)
            elif done[kind][number] != turn:
                done[kind][number] = turn
                channels.notify(tx, seat.account_id, kind, sitting.id)
    return changed(timing, told=tuple(done["turn"]), warned=tuple(done["warning"])), upcoming


def _pause(game: Game) -> float:
    if isinstance(game, flut.Game):
        return _FLUT_PAUSE + _PAUSE_PER_WAVE * min(len(game.waves), 4)
    return _CONFLUX_PAUSES[game.last.kind] if game.last else _OPENING_PAUSE
