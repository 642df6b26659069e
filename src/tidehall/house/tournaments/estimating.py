"""How long a tournament will take, and what is unwise about it."""

from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil, hypot, sqrt
from statistics import NormalDist
from typing import Literal

from tidehall.house.games.hosted_game import Pace
from tidehall.house.games.lengths import Length
from tidehall.house.tournaments import timetable
from tidehall.house.tournaments.tournament import Format, Occasion

# These are assumptions about people.
_USUAL_CLOCK_SECONDS = 120
_SECONDS_TO_SIT_DOWN = 30
_SPREAD_OF_SPEEDS = 0.2

_LONG_EVENING_MINUTES = 180
_LONG_SEASON_DAYS = 270
_MANY_GAMES_AT_ONCE = 5

Caution = Literal[
    "repeats",
    "too_few_rounds",
    "first_player_wins",
    "long_evening",
    "long_season",
    "many_at_once",
    "rounds_wait",
]


@dataclass(frozen=True, kw_only=True)
class Outline:
    """All that a tournament's length depends on, besides its game."""

    occasion: Occasion
    pace: Pace
    players: int
    format: Format
    rounds: int
    """Of a league too."""
    legs: int
    seats: int
    move_seconds: float
    break_seconds: int
    round_days: int

    @property
    def tables(self) -> int:
        return self.players // 2 if self.seats == 2 else ceil(self.players / self.seats)

    @property
    def at_a_table(self) -> float:
        """The mean number of players."""
        return 2 if self.seats == 2 else self.players / self.tables


@dataclass(frozen=True, kw_only=True)
class Duration:
    minutes: int | None = None
    """Of an evening."""
    days: int | None = None
    """Of a season, with its first and its last."""
    game_minutes: int | None = None
    """Of an average live game."""
    seconds_a_move: int | None = None
    """What a player is assumed to take in a live game."""
    game_days: int | None = None
    """Of an average daily game, in which everyone moves every day."""
    games_at_once: int = 1
    """For one player. The rounds of a daily league overlap."""


def duration(outline: Outline, length: Length) -> Duration:
    return _of_daily(outline, length) if outline.pace == "daily" else _of_live(outline, length)


def slowest_game_days(outline: Outline, length: Length) -> int:
    return ceil(_game_days(outline, length) * _slowest(outline, length))


def cautions(outline: Outline, length: Length) -> tuple[Caution, ...]:
    takes, swiss = duration(outline, length), outline.format == "swiss"
    daily = outline.pace == "daily"
    found: dict[Caution, bool] = {
        "repeats": swiss and _must_repeat(outline),
        "too_few_rounds": swiss and outline.seats**outline.rounds < outline.players,
        # In a daily game nobody has the first move.
        "first_player_wins": length.first_player_wins and outline.seats == 2 and not daily,
        "long_evening": (takes.minutes or 0) > _LONG_EVENING_MINUTES,
        "long_season": (takes.days or 0) > _LONG_SEASON_DAYS,
        "many_at_once": takes.games_at_once >= _MANY_GAMES_AT_ONCE,
        "rounds_wait": swiss and daily and slowest_game_days(outline, length) > outline.round_days,
    }
    return tuple(caution for caution in found if found[caution])


def _of_live(outline: Outline, length: Length) -> Duration:
    # People use a longer clock, but far from all of it.
    thinking = round(length.thinking_seconds * sqrt(outline.move_seconds / _USUAL_CLOCK_SECONDS))
    game = length.moves * (thinking + length.showing_seconds)
    a_round = _SECONDS_TO_SIT_DOWN + game * _slowest(outline, length)
    seconds = outline.rounds * a_round + (outline.rounds - 1) * outline.break_seconds
    evening = outline.occasion == "evening"
    return Duration(
        minutes=5 * ceil(seconds / 60 / 5) if evening else None,
        days=None if evening else outline.rounds * outline.round_days,
        game_minutes=ceil(game / 60),
        seconds_a_move=thinking,
    )


def _of_daily(outline: Outline, length: Length) -> Duration:
    game, slowest = _game_days(outline, length), slowest_game_days(outline, length)
    if outline.format == "swiss":
        return Duration(days=_days_of_swiss(outline, slowest), game_days=game)
    return Duration(
        days=(outline.rounds - 1) * outline.round_days + slowest,
        game_days=game,
        games_at_once=min(ceil(game / outline.round_days), (outline.players - 1) * outline.legs),
    )


def _days_of_swiss(outline: Outline, slowest_days: int) -> int:
    """A round begins on its date, or on the day on which the one before ends if that is later."""
    first = planned = begun = date.min
    for _ in range(outline.rounds - 1):
        planned = timetable.following_day(planned, begun, outline.round_days)
        begun = max(planned, begun + timedelta(days=slowest_days - 1))
    return (begun - first).days + slowest_days


def _game_days(outline: Outline, length: Length) -> int:
    return ceil(length.moves / outline.at_a_table)


def _slowest(outline: Outline, length: Length) -> float:
    """How many times as long as an average game the slowest of a round takes."""
    # Blom's approximation of the largest of so many normal values.
    largest = NormalDist().inv_cdf((outline.tables - 0.375) / (outline.tables + 0.25))
    return 1 + largest * hypot(length.spread, _SPREAD_OF_SPEEDS)


def _must_repeat(outline: Outline) -> bool:
    opponents = outline.players - 1
    if outline.seats == 2:
        # With an odd number, everyone can have a bye as well.
        return outline.rounds > opponents + outline.players % 2
    # A table of strangers takes at most one player from each table of the round before.
    too_few_tables = outline.rounds > 1 and outline.at_a_table > outline.tables
    return too_few_tables or outline.rounds * (outline.at_a_table - 1) > opponents
