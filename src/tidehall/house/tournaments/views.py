"""A whole tournament as it is shown: its set-up, standings and rounds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from threading import Lock
from typing import Any, Literal

from cachetools import LRUCache

from tidehall.house.accounts.accounts import Account
from tidehall.house.games.hosting import kinds_in
from tidehall.house.tournaments import (
    dealing,
    history,
    pairing,
    progress,
    storage,
    summaries,
)
from tidehall.house.tournaments.history import PairedRound, Pairing, PairingState
from tidehall.house.tournaments.summaries import TournamentSummary
from tidehall.house.tournaments.tournament import EntrantState, Tournament
from tidehall.house.transaction import Transaction
from tidehall.pairing import league
from tidehall.pairing.standings import TieBreak, shares

_DAY = timedelta(days=1)
_TOURNAMENTS_REMEMBERED = 32


@dataclass(frozen=True)
class TournamentStanding:
    name: str
    number: int
    """Tells players apart, since every deleted account has the same name."""
    place: int
    points: float
    sonneborn_berger: float
    among_tied: float | None
    """The score against those with the same points and Sonneborn-Berger, if there are any."""
    decided_by: TieBreak | None
    """The last tie-break that was needed; null if nobody else has these points."""
    games: int
    """Those that have a result."""
    byes: int
    joined_late: bool
    """If so, half a point is for the first round that they missed."""
    state: EntrantState
    bot: bool


@dataclass(frozen=True)
class TournamentGame:
    id: str
    table: int
    players: tuple[str, ...]
    """In seat order."""
    numbers: tuple[int, ...]
    state: Literal["gathering"] | PairingState
    """`gathering` waits for its players, and `entered` has a result from the director."""
    places: tuple[int, ...] | None
    """Null while it runs, and if nobody scores."""
    shares: tuple[float, ...] | None
    missing: tuple[int, ...]
    """The seats that it waits for, or that never came."""


@dataclass(frozen=True)
class TournamentRound:
    round: int
    over: bool
    first_day: date
    last_day: date | None
    """Only in a season. Daily games go on after it."""
    games: tuple[TournamentGame, ...]
    byes: tuple[str, ...]
    """Those who get a point without a game."""
    bye_numbers: tuple[int, ...]
    resting: tuple[str, ...]
    """Those who get nothing: a league's spare player, or in a Swiss whoever seems to have gone."""
    resting_numbers: tuple[int, ...]


@dataclass(frozen=True)
class ComingRound:
    round: int
    first_day: date | None
    """In a season. A Swiss also waits until the round before is over."""
    tables: tuple[tuple[int, ...], ...]
    """The players' numbers, in a league that has started."""


@dataclass(frozen=True)
class KeptOut:
    """Someone whom the director has removed before their first round."""

    name: str
    number: int


@dataclass(frozen=True, kw_only=True)
class Results:
    standings: tuple[TournamentStanding, ...]
    rounds: tuple[TournamentRound, ...]
    coming: tuple[ComingRound, ...]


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
                known = self._known[tournament.id] = version, _results(tx, tournament)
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


def _results(tx: Transaction, tournament: Tournament) -> Results:
    so_far = history.read(tx, tournament)
    return Results(
        standings=_standings(tournament, so_far),
        rounds=_rounds(tx, tournament, so_far),
        coming=_coming(tournament),
    )


def _standings(
    tournament: Tournament, so_far: Sequence[PairedRound]
) -> tuple[TournamentStanding, ...]:
    entrants = {int(each.account_id): each for each in tournament.field}
    decided = (pairing for each in so_far for pairing in each.pairings if pairing.places)
    games = Counter[int](player for pairing in decided for player in pairing.players)
    byes = Counter[int](player for each in so_far for player in each.byes)
    return tuple(
        TournamentStanding(
            name=entrants[each.player].name,
            number=each.player,
            place=each.place,
            points=float(each.points),
            sonneborn_berger=float(each.sonneborn_berger),
            among_tied=None if each.among_tied is None else float(each.among_tied),
            decided_by=each.decided_by,
            games=games[each.player],
            byes=byes[each.player],
            joined_late=entrants[each.player].first_round > 1,
            state=entrants[each.player].state,
            bot=entrants[each.player].bot,
        )
        for each in history.standings_of(tournament, so_far)
    )


def _rounds(
    tx: Transaction, tournament: Tournament, so_far: Sequence[PairedRound]
) -> tuple[TournamentRound, ...]:
    names = {int(each.account_id): each.name for each in tournament.entrants}
    unplayed = progress.unplayed(tx, tournament)
    awaited = {game.id: game.timing.gathering.missing for game in unplayed if game.timing.gathering}
    first_days = [tournament.day_of(each.paired_at) for each in so_far]
    following_days = [*first_days[1:], tournament.next_day if tournament.setup.season else None]
    return tuple(
        TournamentRound(
            round=each.number,
            over=each.over,
            first_day=first_day,
            last_day=max(first_day, following - _DAY)
            if following and tournament.setup.season
            else None,
            games=tuple(_game(one, names, awaited.get(one.game_id)) for one in each.pairings),
            byes=tuple(names[player] for player in each.byes),
            bye_numbers=each.byes,
            resting=tuple(names[player] for player in each.resting),
            resting_numbers=each.resting,
        )
        for each, first_day, following in zip(so_far, first_days, following_days, strict=False)
    )


def _game(
    paired: Pairing, names: Mapping[int, str], awaited: tuple[int, ...] | None
) -> TournamentGame:
    return TournamentGame(
        id=paired.game_id,
        table=paired.number,
        players=tuple(names[player] for player in paired.players),
        numbers=paired.players,
        state=paired.state if awaited is None else "gathering",
        places=paired.places or None,
        shares=tuple(map(float, shares(paired.places))) or None,
        missing=paired.absent if awaited is None else awaited,
    )


def _coming(tournament: Tournament) -> tuple[ComingRound, ...]:
    if tournament.status == "over":
        return ()
    setup, first_day = tournament.setup, tournament.next_day
    fixed = setup.format == "league" and tournament.status == "running"
    players = [each.account_id for each in tournament.field]
    schedule = league.schedule(players, setup.legs) if fixed else []
    numbers = range(tournament.round + 1, pairing.planned_rounds(tournament) + 1)
    return tuple(
        ComingRound(
            round=number,
            first_day=first_day + later * setup.round_days * _DAY if first_day else None,
            tables=schedule[number - 1].tables if fixed else (),
        )
        for later, number in enumerate(numbers)
    )
