"""Where someone stands with a day's two puzzles. Asking begins neither of them."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from tidehall.errors import Refusal
from tidehall.house.flut import problems
from tidehall.house.today import days, puzzlers, sharing, streaks, tries
from tidehall.house.today.puzzlers import Who
from tidehall.house.today.tries import Kind, Try
from tidehall.house.transaction import Transaction
from tidehall.i18n.catalogues import Catalogue
from tidehall.phrases import built_in
from tidehall.problems import collection

PuzzleState = Literal["new", "going", "solved", "failed"]


@dataclass(frozen=True)
class FlutToday:
    problem: int
    grade: int
    available: bool
    """False where the engine cannot run."""
    state: PuzzleState
    moved: bool
    """False while it has only been opened."""


@dataclass(frozen=True)
class ConfluxToday:
    language: str
    state: PuzzleState = "new"
    picks: int = 0
    wrong_guesses: int = 0
    score: int | None = None
    """Once it is solved."""
    moved: bool = False
    """False while it has only been opened."""


@dataclass(frozen=True)
class UnfinishedPuzzle:
    date: date
    game: Kind


@dataclass(frozen=True)
class Today:
    date: date
    next_at: datetime
    """When the house's next day begins, whichever day was asked for."""
    streak: int
    best_streak: int
    share: str | None
    """Once either puzzle is finished."""
    unfinished: list[UnfinishedPuzzle]
    """Begun on another day than today, and still to be finished."""
    flut: FlutToday
    conflux: ConfluxToday


def of_day(
    tx: Transaction,
    who: Who,
    words: Catalogue,
    day: date | None = None,
    house_url: str | None = None,
    *,
    engine_runs: bool | None = None,
) -> Today:
    """By default of today. `house_url` is for the line to share, in a public house.

    Unless `engine_runs` is given, the engine is loaded to find that out.
    """
    today, day = days.today(tx), tries.day_to_show(tx, who, day)
    own = {each.kind: each for each in tries.between(tx, who, day, day)}
    runs = streaks.of(tx, puzzlers.find(tx, who))
    flut = _flut(day, own.get("flut"), _engine_runs() if engine_runs is None else engine_runs)
    # The present streak says nothing about a day long past.
    shared_streak = runs.on(today) if day >= days.yesterday(tx) else 0
    return Today(
        date=day,
        next_at=days.next_at(tx),
        streak=runs.on(today),
        best_streak=runs.best_streak,
        share=sharing.line(words, day, list(own.values()), flut.grade, shared_streak, house_url),
        unfinished=[
            UnfinishedPuzzle(each.day, each.kind)
            for each in tries.between(tx, who, days.yesterday(tx))
            if each.day != today and not each.finished and (flut.available or each.kind != "flut")
        ],
        flut=flut,
        conflux=_conflux(words, own.get("conflux")),
    )


def _flut(day: date, own: Try | None, available: bool) -> FlutToday:
    problem = collection.problem(own.problem) if own and own.problem else collection.of_the_day(day)
    state: PuzzleState = own.state if own else "new"
    return FlutToday(problem.number, problem.grade, available, state, bool(own and own.moves))


def _conflux(words: Catalogue, own: Try | None) -> ConfluxToday:
    if not (own and own.language):
        return ConfluxToday(built_in.nearest_language(words.language))
    return ConfluxToday(
        own.language, own.state, own.picks, own.wrong_guesses, own.score, bool(own.moves)
    )


def _engine_runs() -> bool:
    try:
        problems.check_engine()
    except Refusal:
        return False
    return True
