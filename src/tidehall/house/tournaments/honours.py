"""The winners of finished tournaments, for the News and the scores. No standings are added up.

An unlisted tournament is left out, which is also how an owner takes one out of the News.
"""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, exists, func, select

from tidehall.house.games import ledgers
from tidehall.house.ids import Ledger
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, entrants, tournaments

ON_A_PAGE_OF_NEWS = 20

_PACES = {ledgers.LIVE: "live", ledgers.DAILY: "daily"}
_OWN_ENTRANTS = entrants.c.tournament_number == tournaments.c.number
_PLAYERS = select(func.count()).where(_OWN_ENTRANTS, entrants.c.state != "kept_out")
_WON = (
    select(*tournaments.c["number", "id", "name", "kind", "ended_at"])
    .add_columns(_PLAYERS.scalar_subquery().label("players"))
    .where(tournaments.c.status == "over", tournaments.c.listed)
    .where(exists().where(_OWN_ENTRANTS, entrants.c.place == 1))
    .order_by(tournaments.c.ended_at.desc(), tournaments.c.number.desc())
)


@dataclass(frozen=True)
class WonTournament:
    id: str
    name: str
    game: str
    at: datetime
    """When it ended."""
    players: int
    winners: tuple[str, ...]
    """Several if they share the win."""


def in_the_news(
    tx: Transaction, ledger: Ledger, since: datetime | None = None, before: datetime | None = None
) -> list[WonTournament]:
    """Of either game, the latest first. An account's own ledger has none."""
    if ledger not in _PACES:
        return []
    wanted = [tournaments.c.pace == _PACES[ledger]]
    if since:
        wanted.append(tournaments.c.ended_at >= since)
    if before:
        wanted.append(tournaments.c.ended_at < before)
    return _read(tx, wanted, 0, ON_A_PAGE_OF_NEWS)


def of_game(tx: Transaction, kind: str, offset: int, limit: int) -> list[WonTournament]:
    """The latest first."""
    return _read(tx, [tournaments.c.kind == kind], offset, limit)


def _read(
    tx: Transaction, wanted: list[ColumnElement[bool]], offset: int, limit: int
) -> list[WonTournament]:
    rows = tx.db.execute(_WON.where(*wanted).offset(offset).limit(limit)).all()
    first = select(entrants.c.tournament_number, accounts.c.name).join_from(entrants, accounts)
    first = first.where(
        entrants.c.tournament_number.in_([row.number for row in rows]), entrants.c.place == 1
    )
    winners = defaultdict[int, list[str]](list)
    for number, name in tx.db.execute(first.order_by(entrants.c.position)):
        winners[number].append(name)
    return [
        WonTournament(
            row.id, row.name, row.kind, row.ended_at, row.players, tuple(winners[row.number])
        )
        for row in rows
    ]
