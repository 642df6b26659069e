"""The format, the rounds and the game that suit an occasion and a number of players."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from math import ceil
from typing import TypeVar

from tidehall.house.games.hosted_game import Pace
from tidehall.house.games.lengths import Length
from tidehall.house.tournaments import estimating, setting_up
from tidehall.house.tournaments.estimating import Outline
from tidehall.house.tournaments.tournament import Format, Occasion, Setup
from tidehall.pairing import league, swiss

_MOST_LEAGUE_ROUNDS: dict[Occasion, int] = {"evening": 7, "season": 15}
_EVENING_MINUTES = 105
_SEASON_DAYS = 140
_GAMES_AT_ONCE = 3
_DAYS_TO_JOIN = 4
_WEEK = 7

_Game = TypeVar("_Game")


@dataclass(frozen=True, kw_only=True)
class Asked:
    """Whatever is None is to be suggested."""

    occasion: Occasion
    pace: Pace
    players: int
    move_seconds: float
    format: Format | None = None
    rounds: int | None = None
    legs: int | None = None
    seats: int | None = None
    break_seconds: int | None = None
    round_days: int | None = None


def game(asked: Asked, offered: Mapping[_Game, Length], usual_seconds: float) -> _Game:
    """The first that fits the occasion, or else the last.

    It goes by the suggested outline, so that asking for more rounds does not shrink the board.
    """
    plain = Asked(
        occasion=asked.occasion, pace=asked.pace, players=asked.players, move_seconds=usual_seconds
    )
    fitting = (each for each in offered if _fits(outline(plain, offered[each]), offered[each]))
    return next(fitting, list(offered)[-1])


def outline(asked: Asked, length: Length) -> Outline:
    """A league's rounds and seats follow from its players, whatever was asked."""
    legs_that_fit = _MOST_LEAGUE_ROUNDS[asked.occasion] // league.count_rounds(asked.players, 1)
    seats = asked.seats or 2
    chosen = asked.format or ("league" if legs_that_fit and seats == 2 else "swiss")
    legs = asked.legs or (2 if legs_that_fit > 1 else 1)
    if chosen == "league":
        seats, rounds = 2, league.count_rounds(asked.players, legs)
    else:
        legs, rounds = 1, asked.rounds or swiss.usual_rounds(asked.players, seats)
    weekly = Outline(
        occasion=asked.occasion,
        pace=asked.pace,
        players=asked.players,
        format=chosen,
        rounds=rounds,
        legs=legs,
        seats=seats,
        move_seconds=asked.move_seconds,
        break_seconds=asked.break_seconds or Setup.break_seconds,
        round_days=Setup.round_days,
    )
    return replace(weekly, round_days=asked.round_days or _round_days(weekly, length))


def first_day(today: date) -> date:
    """The first Monday that leaves people some days to join."""
    earliest = today + timedelta(days=_DAYS_TO_JOIN)
    return earliest + timedelta(days=-earliest.weekday() % _WEEK)


def _round_days(weekly: Outline, length: Length) -> int:
    """A daily Swiss waits for its slowest game, so its rounds get enough whole weeks for that."""
    if weekly.pace == "live" or weekly.format == "league":
        return weekly.round_days
    weeks = ceil(estimating.slowest_game_days(weekly, length) / _WEEK)
    return min(weeks, setting_up.ROUND_DAYS[-1] // _WEEK) * _WEEK


def _fits(planned: Outline, length: Length) -> bool:
    takes = estimating.duration(planned, length)
    return (
        (takes.minutes or 0) <= _EVENING_MINUTES
        and (takes.days or 0) <= _SEASON_DAYS
        and takes.games_at_once <= _GAMES_AT_ONCE
    )
