"""Moving a daily game back in time, so that each of its fillings was still allowed."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

from tidehall import flut
from tidehall.flut import notation
from tidehall.flut.calendar import DOUBLE_AFTER, PAUSE, Calendar
from tidehall.rules import fields
from tidehall.rules.moves import Fill, Move

_MOMENT = timedelta(milliseconds=1)


def set_back(
    start: flut.Game, log: list[Move], moved: Callable[[datetime], datetime]
) -> tuple[flut.Game, list[Move]]:
    """From the last move to the first, since a move that goes back can push earlier ones back."""
    if start.calendar is None:
        return start, log
    timed = [(move, fields.moment("at", move.at)) for move in log]
    calendars = [start.calendar]
    for move, at in timed:
        filled = isinstance(move, Fill)
        calendars.append(calendars[-1].after_filling(move.seat, at) if filled else calendars[-1])

    earlier: list[Move] = []
    limit = datetime.max.replace(tzinfo=UTC)
    seat_limits = [limit] * start.players
    for (move, at), calendar in reversed(list(zip(timed, calendars, strict=False))):
        limit = min(limit, moved(at), seat_limits[move.seat])
        earlier.append(replace(move, at=limit))
        if isinstance(move, Fill):
            seat_limits[move.seat] = _latest_before(calendar, move.seat, at, limit)
    started = min(limit, moved(start.calendar.started), *seat_limits)
    setup = notation.write_setup(start) | {"started": started}
    return notation.read_setup(setup, start.players), earlier[::-1]


def _latest_before(calendar: Calendar, seat: int, was_at: datetime, at: datetime) -> datetime:
    """The latest time for a seat's filling before this one, or for the start if it is its first."""
    if calendar.fillings(seat, was_at) == 2:
        return at - DOUBLE_AFTER
    if calendar.last[seat] is None or was_at < calendar.next_turn(seat):
        return at
    midnight = datetime.combine(at.astimezone(calendar.zone).date(), time(), calendar.zone)
    return min(at - PAUSE, midnight.astimezone(UTC) - _MOMENT)
