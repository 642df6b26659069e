"""A tournament's standings and rounds as they are shown, which is the same for every viewer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import repeat
from typing import Literal

from tidehall.house.tournaments import (
    history,
    pairing,
    progress,
)
from tidehall.house.tournaments.history import PairedRound, Pairing, PairingState
from tidehall.house.tournaments.tournament import EntrantState, Tournament
from tidehall.house.transaction import Transaction
from tidehall.pairing import league
from tidehall.pairing.standings import TieBreak, shares

_DAY = timedelta(days=1)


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


@dataclass(frozen=True, kw_only=True)
class Results:
    standings: tuple[TournamentStanding, ...]
    rounds: tuple[TournamentRound, ...]
    coming: tuple[ComingRound, ...]


def results_of(tx: Transaction, tournament: Tournament) -> Results:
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
    awaited = {game.id: game.missing for game in unplayed}
    first_days = [tournament.day_of(each.paired_at) for each in so_far]
    # Each round of a season lasts until the next begins.
    ends = [*first_days[1:], tournament.next_day] if tournament.setup.season else repeat(None)
    return tuple(
        TournamentRound(
            round=each.number,
            over=each.over,
            first_day=first_day,
            last_day=max(first_day, end - _DAY) if end else None,
            games=tuple(_game(one, names, awaited.get(one.game_id)) for one in each.pairings),
            byes=tuple(names[player] for player in each.byes),
            bye_numbers=each.byes,
            resting=tuple(names[player] for player in each.resting),
            resting_numbers=each.resting,
        )
        for each, first_day, end in zip(so_far, first_days, ends, strict=False)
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
