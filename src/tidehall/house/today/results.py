"""How the house did at a day's puzzles. Only people with a name are listed and counted."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from typing import Any

from sqlalchemy import Row, func, select

from tidehall.house.today import counts, days, puzzlers, tries
from tidehall.house.today.puzzlers import Who
from tidehall.house.today.tries import Kind
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import accounts, daily_tries

SOLVERS_SHOWN = 8
BEST_SHOWN = 5
BANDS = 6
DAYS_COMPARED = 30
_WEEK = 7


@dataclass(frozen=True)
class FlutResults:
    finished: int
    solved: int
    solvers: list[str]
    """The first to solve it."""


@dataclass(frozen=True)
class BestScore:
    name: str
    score: int
    place: int
    """Level scores share one."""
    yours: bool


@dataclass(frozen=True)
class ScoreBand:
    least: int
    most: int
    count: int


@dataclass(frozen=True)
class EarlierScores:
    best: int
    average: int


@dataclass(frozen=True)
class ConfluxResults:
    finished: int
    place: int | None
    """The caller's, once they have a score. For someone who is not listed, what it would be."""
    best: list[BestScore]
    spread: list[ScoreBand]
    """Without gaps, and reaching to the caller's score."""
    earlier: EarlierScores | None
    """The caller's own of the 30 days before, if there are any."""


@dataclass(frozen=True)
class DayOfTheWeek:
    date: date
    finished: bool
    """Whether the caller finished either puzzle."""


@dataclass(frozen=True)
class DaysResults:
    date: date
    flut: FlutResults
    conflux: ConfluxResults
    week: list[DayOfTheWeek]
    """The seven days that end today, whichever day was asked for."""


def of_day(tx: Transaction, who: Who, day: date | None = None) -> DaysResults:
    """By default of today."""
    day = tries.day_to_show(tx, who, day)
    return DaysResults(day, _flut(tx, day), _conflux(tx, who, day), _week(tx, who))


def spread(players_by_score: Mapping[int, int], own: int | None) -> list[ScoreBand]:
    """Bands of one width. The last takes all the rest, so a stray score squeezes no others."""
    scores = {*players_by_score} if own is None else {*players_by_score, own}
    players = {score: players_by_score.get(score, 0) for score in sorted(scores)}
    if not players:
        return []
    least, most = min(players), max(players)
    nine_in_ten = 0.9 * sum(players.values())
    so_far = zip(players, accumulate(players.values()), strict=True)
    usual = next(score for score, count in so_far if count >= nine_in_ten)
    width = math.ceil((usual - least + 1) / (BANDS - 1))
    starts = range(least, most + 1, width)[:BANDS]
    ends = [*(start - 1 for start in starts[1:]), most]
    return [
        ScoreBand(start, end, sum(n for score, n in players.items() if start <= score <= end))
        for start, end in zip(starts, ends, strict=True)
    ]


def _flut(tx: Transaction, day: date) -> FlutResults:
    players = counts.of_day(tx, day, "flut")
    solvers = [row.name for row in _best(tx, day, "flut", SOLVERS_SHOWN)]
    return FlutResults(sum(players.values()), players.get(("solved", 0), 0), solvers)


def _conflux(tx: Transaction, who: Who, day: date) -> ConfluxResults:
    players = counts.of_day(tx, day, "conflux")
    by_score = {score: count for (state, score), count in players.items() if state == "solved"}

    def place_of(score: int) -> int:
        return 1 + sum(count for other, count in by_score.items() if other < score)

    own = tries.load(tx, who, "conflux", day)
    own_score, own_id = (own.score, own.puzzler_id) if own else (None, None)
    best = [
        BestScore(row.name, row.score, place_of(row.score), row.puzzler_id == own_id)
        for row in _best(tx, day, "conflux", BEST_SHOWN)
    ]
    place = None if own_score is None else place_of(own_score)
    bands, earlier = spread(by_score, own_score), _earlier(tx, who, day)
    return ConfluxResults(sum(players.values()), place, best, bands, earlier)


def _earlier(tx: Transaction, who: Who, day: date) -> EarlierScores | None:
    # By ordinals, since the first days of the calendar have no 30 before them.
    first = date.fromordinal(max(1, day.toordinal() - DAYS_COMPARED))
    query = select(func.min(daily_tries.c.score), func.avg(daily_tries.c.score)).where(
        daily_tries.c.puzzler_id == puzzlers.find(tx, who),
        daily_tries.c.day >= first,
        daily_tries.c.day < day,
    )
    best, average = tx.db.execute(query).one()
    return None if best is None else EarlierScores(best, round(average))


def _best(tx: Transaction, day: date, kind: Kind, limit: int) -> list[Row[Any]]:
    """The lowest scores, and of level ones the earliest. An index has them in this order."""
    solved = select(daily_tries).filter_by(day=day, kind=kind, listed=True, state="solved")
    first = solved.order_by(*daily_tries.c["score", "finished_at"]).limit(limit).subquery()
    named = first.join(tables.puzzlers, tables.puzzlers.c.id == first.c.puzzler_id).join(accounts)
    query = select(accounts.c.name, first.c.score, first.c.puzzler_id).select_from(named)
    return list(tx.db.execute(query.order_by(*first.c["score", "finished_at", "puzzler_id"])))


def _week(tx: Transaction, who: Who) -> list[DayOfTheWeek]:
    week = [days.today(tx) - back * days.DAY for back in reversed(range(_WEEK))]
    finished = {each.day for each in tries.between(tx, who, week[0], week[-1]) if each.finished}
    return [DayOfTheWeek(day, day in finished) for day in week]
