"""A player's first, second and third places in tournaments.

An unlisted tournament is found only by its link, so nobody else sees it on the player's page.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Select, func, select

from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import entrants, tournaments

WINS, OTHER_PLACES = 10, 5

_FIELD = entrants.alias()
_PLAYERS = select(func.count()).where(
    _FIELD.c.tournament_number == tournaments.c.number, _FIELD.c.state != "kept_out"
)


@dataclass(frozen=True)
class Podium:
    id: str
    name: str
    game: str
    at: datetime
    """When the tournament ended."""
    listed: bool
    place: int
    players: int


def latest(tx: Transaction, player_id: AccountId, viewer_id: AccountId | None) -> list[Podium]:
    """The wins come first, so that lesser places never push one off the page."""
    found = []
    for places, limit in (([1], WINS), ([2, 3], OTHER_PLACES)):
        newest_first = tournaments.c.ended_at.desc(), tournaments.c.number.desc()
        query = _placed(player_id, viewer_id, places).order_by(*newest_first).limit(limit)
        rows = tx.db.execute(query.add_columns(_PLAYERS.scalar_subquery()))
        found += [Podium(*row) for row in rows]
    return found


def count_wins(tx: Transaction, player_id: AccountId, viewer_id: AccountId | None) -> int:
    wins = _placed(player_id, viewer_id, [1]).subquery()
    return tx.db.execute(select(func.count()).select_from(wins)).scalar_one()


def _placed(
    player_id: AccountId, viewer_id: AccountId | None, places: list[int]
) -> Select[*tuple[Any, ...]]:
    query = (
        select(*tournaments.c["id", "name", "kind", "ended_at", "listed"], entrants.c.place)
        .join_from(entrants, tournaments)
        .where(entrants.c.account_id == player_id, entrants.c.place.in_(places))
    )
    return query if viewer_id == player_id else query.where(tournaments.c.listed)
