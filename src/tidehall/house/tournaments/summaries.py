"""A tournament in short, with what it means to one viewer, and lists of them."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from sqlalchemy import ColumnElement, case, false, select

from tidehall.errors import Refusal
from tidehall.house.accounts import blocks
from tidehall.house.accounts.accounts import Account
from tidehall.house.games.hosted_game import Pace
from tidehall.house.tournaments import directors, entering, pairing, storage
from tidehall.house.tournaments.tournament import EntrantState, Format, Occasion, Status, Tournament
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, entrants, games, pairings, seats, tournaments

Which = Literal["current", "over"]


@dataclass(frozen=True)
class OwnGame:
    id: str
    round: int
    others: tuple[str, ...]


@dataclass(frozen=True)
class GameInTournament:
    name: str
    """The tournament's."""
    round: int


@dataclass(frozen=True)
class OwnPart:
    """The viewer's part in a tournament."""

    number: int | None
    state: EntrantState | None
    directs: bool
    may_direct: bool
    """True for the house's owners too."""
    may_join: bool
    """For a viewer who is not signed in: whether a newcomer could."""
    games: tuple[OwnGame, ...]
    """Their unfinished games, the earliest first."""


@dataclass(frozen=True, kw_only=True)
class TournamentSummary:
    id: str
    name: str
    status: Status
    called_off: bool
    paused: bool
    director: str
    format: Format
    occasion: Occasion
    game: str
    pace: Pace
    seats: int
    players: int
    round: int
    """The latest that has been paired."""
    last_round: int
    """Before the start, as it would be with those who have joined so far."""
    next_day: date | None
    """In a season, the first day of the next round, and the day after this round's last."""
    ended_at: datetime | None
    winners: tuple[str, ...]
    you: OwnPart


def summary(tx: Transaction, tournament: Tournament, viewer: Account | None) -> TournamentSummary:
    setup = tournament.setup
    director = select(accounts.c.name).filter_by(id=tournament.director_id)
    return TournamentSummary(
        id=tournament.id,
        name=tournament.name,
        status=tournament.status,
        called_off=tournament.called_off,
        paused=tournament.paused_at is not None,
        director=tx.db.execute(director).scalar_one(),
        format=setup.format,
        occasion=setup.occasion,
        game=setup.games.kind,
        pace=setup.games.pace,
        seats=setup.games.seats,
        players=len(tournament.field),
        round=tournament.round,
        last_round=pairing.planned_rounds(tournament),
        next_day=tournament.next_day,
        ended_at=tournament.ended_at,
        winners=tuple(each.name for each in tournament.field if each.place == 1),
        you=_own_part(tx, tournament, viewer),
    )


def listed(
    tx: Transaction, viewer: Account | None, which: Which, offset: int, limit: int
) -> list[TournamentSummary]:
    """Current ones: the viewer's own, then those that are open. Past ones: the latest first."""
    own: ColumnElement[bool] = false()
    shown: ColumnElement[bool] = tournaments.c.listed
    if viewer:
        joined = select(entrants.c.tournament_number).where(
            entrants.c.account_id == viewer.id, entrants.c.state != "kept_out"
        )
        own = tournaments.c.number.in_(joined) | (tournaments.c.director_id == viewer.id)
        unblocked = tournaments.c.director_id.not_in(blocks.blocked_by(viewer.id))
        # Owners must be able to find any that they may have to step in on.
        shown = own | (shown & unblocked) | viewer.owner
    query = select(tournaments.c.id).where(shown)
    if which == "over":
        query = query.filter_by(status="over").where(tournaments.c.started_at.is_not(None))
        query = query.order_by(tournaments.c.ended_at.desc())
    else:
        query = query.where(tournaments.c.status.in_(("open", "running")))
        query = query.order_by(case((own, 0), (tournaments.c.status == "open", 1), else_=2))
    page = query.order_by(tournaments.c.number.desc()).offset(offset).limit(limit)
    return [summary(tx, each, viewer) for each in storage.found_by(tx, page)]


def rounds_of_games(tx: Transaction, numbers: Collection[int]) -> dict[int, GameInTournament]:
    """By the games' numbers, for those that belong to a tournament."""
    query = (
        select(pairings.c.game_number, pairings.c.round, tournaments.c.name)
        .join(tournaments, tournaments.c.number == pairings.c.tournament_number)
        .where(pairings.c.game_number.in_(numbers))
    )
    return {row.game_number: GameInTournament(row.name, row.round) for row in tx.db.execute(query)}


def _own_part(tx: Transaction, tournament: Tournament, viewer: Account | None) -> OwnPart:
    entrant = tournament.entrant(viewer.id) if viewer else None
    return OwnPart(
        number=entrant.account_id if entrant else None,
        state=entrant.state if entrant else None,
        directs=viewer is not None and viewer.id == tournament.director_id,
        may_direct=viewer is not None and directors.may_direct(tournament, viewer),
        may_join=_may_join(tx, tournament, viewer),
        games=_own_games(tx, tournament, viewer) if viewer and entrant else (),
    )


def _may_join(tx: Transaction, tournament: Tournament, viewer: Account | None) -> bool:
    if viewer and viewer.id in tournament.playing:
        return False
    try:
        entering.check_may_join(tx, tournament, viewer)
    except Refusal:
        return False
    return True


def _own_games(tx: Transaction, tournament: Tournament, viewer: Account) -> tuple[OwnGame, ...]:
    seated = select(seats.c.game_number).filter_by(account_id=viewer.id, active=True)
    query = (
        select(games.c.id, pairings.c.round, pairings.c.players)
        .join(games)
        .where(
            pairings.c.game_number.in_(seated), pairings.c.tournament_number == tournament.number
        )
    )
    names = {each.account_id: each.name for each in tournament.entrants}
    return tuple(
        OwnGame(row.id, row.round, tuple(names[each] for each in row.players if each != viewer.id))
        for row in tx.db.execute(query.order_by(pairings.c.round))
    )
