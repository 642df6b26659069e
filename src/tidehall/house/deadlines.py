"""When the house must next act in a game without being asked."""

from datetime import datetime, timedelta

from tidehall import flut
from tidehall.house.settings import Settings
from tidehall.house.sitting import Sitting
from tidehall.records import Game

_FLUT_PAUSE, _PAUSE_PER_WAVE = 0.9, 0.35
# By what the last move did: long enough to see it, and to learn a missed pair.
_CONFLUX_PAUSES = {"pick": 1.1, "miss": 2.8, "match": 2.4, "solve": 2.2, "wrong": 2.2}
_OPENING_PAUSE = 1.8


def wake_at(sitting: Sitting, settings: Settings) -> datetime | None:
    """The time of the next bot's move."""
    if sitting.status != "running":
        return None
    pause = timedelta(seconds=_pause(sitting.game) * settings.bot_pace)
    turns = (
        next_turn(sitting.game, number, sitting.changed_at)
        for number, seat in enumerate(sitting.seats)
        if seat.bot
    )
    return min((turn + pause for turn in turns if turn), default=None)


def next_turn(game: Game, seat: int, now: datetime) -> datetime | None:
    """When a seat may next move, as far as that is known: `now` if it is due."""
    if seat in game.due(now):
        return now
    if isinstance(game, flut.Game) and game.calendar:
        turn = game.calendar.next_turn(seat)
        return turn if game.fillings(seat, turn) else None
    return None


def _pause(game: Game) -> float:
    if isinstance(game, flut.Game):
        return _FLUT_PAUSE + _PAUSE_PER_WAVE * min(len(game.waves), 4)
    return _CONFLUX_PAUSES[game.last.kind] if game.last else _OPENING_PAUSE
