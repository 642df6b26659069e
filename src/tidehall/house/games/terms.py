"""The terms of a new game: the house's usual ones, and what its host may choose instead."""

from dataclasses import replace
from datetime import timedelta

from tidehall.errors import Refusal
from tidehall.house.games.hosted_game import Mode, Pace, Terms
from tidehall.house.settings import Settings

MOVE_SECONDS = range(15, 3601)


def usual_terms(
    settings: Settings, mode: Mode, pace: Pace, *, listed: bool = False, table: int | None = None
) -> Terms:
    """An online game has the house's clock, and is rated. A local one has neither."""
    if mode == "local":
        return Terms(mode, pace)
    if pace == "daily":
        absence = timedelta(days=settings.absence_days).total_seconds()
        return Terms(mode, pace, absence, rated=True, table=table)
    return Terms(mode, pace, settings.move_seconds, rated=True, listed=listed)


def with_clock(terms: Terms, move_seconds: int | None) -> Terms:
    if move_seconds is None:
        return terms
    if terms.mode == "local":
        raise Refusal("bad_request", "only a game online has a move clock")
    if terms.pace == "daily":
        raise Refusal("bad_request", "a daily game has no move clock to choose")
    if move_seconds not in MOVE_SECONDS:
        raise Refusal(
            "bad_request",
            "a move clock has {least} to {most} seconds",
            least=MOVE_SECONDS[0],
            most=MOVE_SECONDS[-1],
        )
    return replace(terms, move_seconds=move_seconds)


def next_terms(settings: Settings, before: Terms) -> Terms:
    """For the game that follows another. A live one keeps its clock."""
    terms = usual_terms(settings, before.mode, before.pace, listed=before.listed)
    if before.pace == "live" and before.move_seconds:
        terms = replace(terms, move_seconds=before.move_seconds)
    return replace(terms, rated=before.rated)
