"""The table of the boards' league. It is read from totals, and counts no games."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import func, select

from tidehall.house.bbs import affiliations, callers, scoring
from tidehall.house.bbs.scoring import POINT
from tidehall.house.games.hosting import kinds_in
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import (
    accounts,
    board_players,
    board_results,
    board_totals,
    boards,
    games,
    seasons,
)


@dataclass(frozen=True)
class BestPlayer:
    name: str
    points: float


@dataclass(frozen=True)
class BoardStanding:
    place: int | None
    """Boards with the same points from as many games share a place. None without a game."""
    name: str
    points: float
    games: int
    """One for each of its players at a table."""
    wins: int
    points_by_game: dict[str, float]
    best_player: BestPlayer | None
    yours: bool
    """Whether the caller plays for it."""


@dataclass(frozen=True)
class League:
    boards: list[BoardStanding]
    since: datetime | None
    """Games have counted since then. None in a house without boards."""
    last_winners: list[str]
    """The boards that led the latest earlier season in which any played."""


@dataclass(frozen=True)
class Gain:
    """What one game brought one player's board."""

    board: str
    points: float
    place: int
    """The board's present one."""


@dataclass
class _Total:
    board_id: int
    name: str
    points: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))
    games: int = 0
    wins: int = 0
    place: int | None = None

    @property
    def order(self) -> tuple[bool, int, int]:
        return not self.games, -sum(self.points.values()), self.games


def read(tx: Transaction, viewer_id: AccountId | None, offset: int, limit: int) -> League:
    """Best first, and then the boards without a game, in the order in which they came."""
    if not affiliations.are_shown(tx):
        return League([], None, [])
    season = scoring.present_season(tx)
    own = callers.boards_of(tx, [viewer_id]).get(viewer_id) if viewer_id else None
    listed = [
        BoardStanding(
            place=each.place,
            name=each.name,
            points=sum(each.points.values()) / POINT,
            games=each.games,
            wins=each.wins,
            points_by_game={kind: each.points[kind] / POINT for kind in kinds_in(tx)},
            best_player=_best_player(tx, season, each.board_id) if each.games else None,
            yours=own is not None and own.id == each.board_id,
        )
        for each in _table(tx, season)[offset : offset + limit]
    ]
    return League(listed, _since(tx), _last_winners(tx, season))


def gain(tx: Transaction, account_id: AccountId, game_id: str) -> Gain | None:
    """None unless the game counts for the account's board in the present season."""
    query = select(board_results).join(games).where(games.c.id == game_id)
    row = tx.db.execute(query.where(board_results.c.account_id == account_id)).first()
    if not (row and row.season == scoring.present_season(tx) and affiliations.are_shown(tx)):
        return None
    board = next((each for each in _table(tx, row.season) if each.board_id == row.board_id), None)
    return Gain(board.name, row.points / POINT, board.place) if board and board.place else None


def of_account(tx: Transaction, account_id: AccountId) -> list[dict[str, Any]]:
    """What an account has won for boards, for its export."""
    own = board_players.c
    query = select(own.season, boards.c.name.label("board"), own.points, own.games, own.wins)
    query = query.join_from(board_players, boards).where(own.account_id == account_id)
    rows = tx.db.execute(query.order_by(own.season, own.board_id)).mappings()
    return [dict(row) | {"points": row["points"] / POINT} for row in rows]


def _table(tx: Transaction, season: int, *, with_removed: bool = False) -> list[_Total]:
    listed = select(boards.c.id, boards.c.name).order_by(boards.c.id)
    listed = listed if with_removed else listed.where(~boards.c.removed)
    totals = {row.id: _Total(row.id, row.name) for row in tx.db.execute(listed)}
    for row in tx.db.execute(select(board_totals).filter_by(season=season)):
        if total := totals.get(row.board_id):
            total.points[row.kind] = row.points
            total.games += row.games
            total.wins += row.wins
    table = sorted(totals.values(), key=lambda each: each.order)
    places: dict[object, int] = {}
    for place, each in enumerate(table, 1):
        each.place = places.setdefault(each.order, place) if each.games else None
    return table


def _best_player(tx: Transaction, season: int, board_id: int) -> BestPlayer | None:
    theirs = board_players.c
    query = (
        select(accounts.c.name, theirs.points)
        .join_from(board_players, accounts)
        .where(theirs.season == season, theirs.board_id == board_id, theirs.points > 0)
        .where(accounts.c.standing.not_in(("banned", "deleted")))
        .order_by(theirs.points.desc(), theirs.games, theirs.account_id)
    )
    row = tx.db.execute(query.limit(1)).first()
    return BestPlayer(row.name, row.points / POINT) if row else None


def _since(tx: Transaction) -> datetime | None:
    """In a house that had doors before it had a league, the upgrade added the first board."""
    starts = (select(func.min(boards.c.added_at)), select(func.max(seasons.c.ended_at)))
    return max(filter(None, map(tx.db.scalar, starts)), default=None)


def _last_winners(tx: Transaction, season: int) -> list[str]:
    # An owner who starts both ledgers again leaves an empty season between the two.
    earlier = select(func.max(board_totals.c.season)).where(board_totals.c.season < season)
    last = tx.db.scalar(earlier)
    # A winner that has been removed since does not pass its title on.
    table = _table(tx, last, with_removed=True) if last else []
    return [each.name for each in table if each.place == 1 and any(each.points.values())]
