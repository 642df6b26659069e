"""A whole tournament as it is shown: its summary, set-up and results."""

from dataclasses import dataclass
from datetime import date, datetime
from threading import Lock
from typing import Any

from cachetools import LRUCache

from tidehall.house.accounts.accounts import Account
from tidehall.house.games.hosting import kinds_in
from tidehall.house.tournaments import (
    dealing,
    storage,
    summaries,
)
from tidehall.house.tournaments.shown_results import Results, results_of
from tidehall.house.tournaments.summaries import TournamentSummary
from tidehall.house.tournaments.tournament import Tournament
from tidehall.house.transaction import Transaction

_TOURNAMENTS_REMEMBERED = 32


@dataclass(frozen=True)
class KeptOut:
    """Someone whom the director has removed before their first round."""

    name: str
    number: int


@dataclass(frozen=True, kw_only=True)
class TournamentView(Results, TournamentSummary):
    revision: int
    listed: bool
    legs: int
    wanted_rounds: int | None
    """Of a Swiss. Null for as many as suit those who are there at the start."""
    options: dict[str, Any]
    """The game's, as a request would give them."""
    move_seconds: float | None
    """The move clock of its live games."""
    rated: bool
    round_days: int
    break_seconds: int
    next_at: datetime | None
    """The end of an evening's break."""
    started_at: datetime | None
    today: date
    kept_out: tuple[KeptOut, ...]
    """Shown only to those who may direct."""


class KnownResults:
    """A room's phones all ask at once after a change, and a long league takes time to add up."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._known: LRUCache[str, tuple[object, Results]] = LRUCache(_TOURNAMENTS_REMEMBERED)

    def of(self, tx: Transaction, tournament: Tournament, revision: int) -> Results:
        # A new name for an account is no change to the tournament.
        version = revision, tournament.entrants
        with self._lock:
            known = self._known.get(tournament.id)
            if not known or known[0] != version:
                known = self._known[tournament.id] = version, results_of(tx, tournament)
        return known[1]


def view(
    tx: Transaction, viewer: Account | None, tournament_id: str, *, brief: bool = False
) -> TournamentView:
    """For `House.read` only, since what it remembers would outlive a write that is rolled back.

    A brief view has only the latest round, and none of those to come.
    """
    tournament = storage.load(tx, tournament_id)
    setup, revision = tournament.setup, storage.revision_of(tx, tournament)
    summary = summaries.summary(tx, tournament, viewer)
    results = tx.parts[KnownResults].of(tx, tournament, revision)
    kept_out = [each for each in tournament.entrants if each.state == "kept_out"]
    live = setup.games.pace == "live"
    return TournamentView(
        **vars(summary),
        standings=results.standings,
        rounds=results.rounds[-1:] if brief else results.rounds,
        coming=() if brief else results.coming,
        revision=revision,
        listed=tournament.listed,
        legs=setup.legs,
        wanted_rounds=setup.rounds,
        options=kinds_in(tx)[setup.games.kind].described(dealing.options_of(tx, tournament)),
        move_seconds=dealing.terms_of(tx, tournament).move_seconds if live else None,
        rated=setup.games.rated,
        round_days=setup.round_days,
        break_seconds=setup.break_seconds,
        next_at=tournament.next_at,
        started_at=tournament.started_at,
        today=tournament.day_of(tx.now),
        kept_out=tuple(
            KeptOut(each.name, each.account_id) for each in kept_out if summary.you.may_direct
        ),
    )
