"""What a player's page shows. It reads totals and a bounded number of rows, and counts no games."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from tidehall.house.accounts.accounts import Account
from tidehall.house.bbs import affiliations
from tidehall.house.games import ledgers
from tidehall.house.games.hosting import kinds_in
from tidehall.house.games.outcomes import WinsAndLosses
from tidehall.house.ids import AccountId
from tidehall.house.players import elo, finding, podiums, ratings, records
from tidehall.house.players.podiums import Podium
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, hall, rating_changes, reigns

CURVE_POINTS = 100
REIGNS = HALL_ENTRIES = 10


@dataclass(frozen=True)
class CurvePoint:
    at: datetime
    rating: int


@dataclass(frozen=True)
class PlayersRating:
    rating: int
    games: int
    provisional: bool
    rank: int | None
    """None for someone who is not in the list."""
    best: int | None
    curve: list[CurvePoint]
    """The rating after each game, or after games at even steps from the first to the last."""


@dataclass(frozen=True)
class PlayersReign:
    total: int
    wins: int
    at: datetime
    """The latest win."""
    reigning: bool


@dataclass(frozen=True)
class PlayersHallEntry:
    ledger: str
    points: int
    games: int
    at: datetime


@dataclass(frozen=True)
class PlayerPage:
    name: str
    joined_at: datetime
    bot: bool
    owner: bool
    board: str | None
    """The BBS that they call from."""
    can_play: bool
    """False for an account that is banned, or that nobody can sign in to."""
    ratings: dict[str, PlayersRating]
    records: dict[str, WinsAndLosses]
    reigns: list[PlayersReign]
    """The richest first."""
    hall: list[PlayersHallEntry]
    """The latest first."""
    tournaments: list[Podium]
    """Their latest wins, and then their latest second and third places."""
    tournaments_won: int
    versus: WinsAndLosses | None
    """The caller's record against them. None for a caller who is not signed in."""
    versus_by_game: dict[str, WinsAndLosses] | None


def page(tx: Transaction, name: str, viewer_id: AccountId | None) -> PlayerPage:
    player = finding.named(tx, name)
    versus = records.between(tx, viewer_id, player.id) if viewer_id else None
    query = select(accounts.c.created_at, finding.CAN_PLAY).filter_by(id=player.id)
    joined_at, can_play = tx.db.execute(query).one()
    return PlayerPage(
        name=player.name,
        joined_at=joined_at,
        bot=player.bot,
        owner=player.owner,
        board=affiliations.of_accounts(tx, [player.id]).get(player.id),
        can_play=can_play,
        ratings={kind: _rating(tx, player, kind) for kind in kinds_in(tx)},
        records=records.of_account(tx, player.id),
        reigns=_reigns(tx, player),
        hall=_hall(tx, player),
        tournaments=podiums.latest(tx, player.id, viewer_id),
        tournaments_won=podiums.count_wins(tx, player.id, viewer_id),
        versus=records.added_up(versus.values()) if versus else None,
        versus_by_game=versus,
    )


def _rating(tx: Transaction, player: Account, kind: str) -> PlayersRating:
    own = ratings.of_accounts(tx, kind, [player.id])[player.id]
    shown, listed = elo.shown(own.rating), own.games and player.standing != "banned"
    return PlayersRating(
        rating=shown,
        games=own.games,
        provisional=elo.is_provisional(own.games),
        rank=ratings.rank(tx, kind, shown) if listed else None,
        best=elo.shown(own.best) if own.games else None,
        curve=_curve(tx, player, kind, own.games) if own.games else [],
    )


def _curve(tx: Transaction, player: Account, kind: str, games: int) -> list[CurvePoint]:
    wanted = {1 + (games - 1) * n // (CURVE_POINTS - 1) for n in range(CURVE_POINTS)}
    change = rating_changes.c
    query = select(change.ended_at, change.rating).filter_by(account_id=player.id, kind=kind)
    curve: list[CurvePoint] = []
    for at, rating in tx.db.execute(query.where(change.games.in_(wanted)).order_by(change.games)):
        # A clock that was set back must not make the curve run backwards.
        curve.append(CurvePoint(max(at, curve[-1].at) if curve else at, elo.shown(rating)))
    return curve


def _reigns(tx: Transaction, player: Account) -> list[PlayersReign]:
    query = (
        select(reigns.c.total, reigns.c.wins, reigns.c.at, reigns.c.game_number.is_not(None))
        .filter_by(ledger=ledgers.LIVE, player_key=ledgers.account_key(player.id))
        .where(reigns.c.total > 0)
        .order_by(reigns.c.total.desc(), reigns.c.id.desc())
    )
    return [PlayersReign(*row) for row in tx.db.execute(query.limit(REIGNS))]


def _hall(tx: Transaction, player: Account) -> list[PlayersHallEntry]:
    query = select(*hall.c["ledger", "points", "games", "at"]).order_by(hall.c.news_id.desc())
    query = query.filter_by(player_key=ledgers.account_key(player.id)).limit(HALL_ENTRIES)
    entries = [
        PlayersHallEntry(*row)
        for ledger in ledgers.OF_THE_HOUSE
        for row in tx.db.execute(query.filter_by(ledger=ledger))
    ]
    return sorted(entries, key=lambda entry: entry.at, reverse=True)[:HALL_ENTRIES]
