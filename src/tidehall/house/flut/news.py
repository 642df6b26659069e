"""Flut!'s News: a ledger's finished games, read from their results."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from tidehall.house.games import results
from tidehall.house.games.results import SeatResults
from tidehall.house.games.rows import AnyRow
from tidehall.house.ids import Ledger
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import games, news


@dataclass(frozen=True)
class Story:
    """A finished game in the News."""

    at: datetime
    game_id: str
    number: int
    table: int | None
    width: int
    height: int
    players: tuple[str, ...]
    points: tuple[int, ...]
    winners: tuple[int, ...]
    losers: tuple[int, ...]


def read(tx: Transaction, ledger: Ledger, offset: int, limit: int) -> list[Story]:
    """Newest first. A game whose results or board size cannot be read is left out."""
    query = select(news.c.at, *games.c["id", "number", "daily_table", "setup"]).join_from(
        news, games
    )
    page = (
        query.where(news.c.ledger == ledger).order_by(news.c.id.desc()).offset(offset).limit(limit)
    )
    rows = tx.db.execute(page).all()
    on_this_page = tables.results.c.game_number.in_([row.number for row in rows])
    seats = dict(results.by_game(tx, on_this_page))
    return [
        _story(row, seats[row.number]) for row in rows if row.number in seats and _has_size(row)
    ]


def period(
    tx: Transaction, ledger: Ledger, offset: int, limit: int
) -> tuple[datetime | None, datetime | None] | None:
    """Since when and before when a page reports, so that other news can be put among its stories.

    The first page has no end, and the last no beginning. A page after the last has no period.
    """
    above = min(offset, 1)
    query = select(news.c.at).filter_by(ledger=ledger).order_by(news.c.id.desc())
    times = tx.db.scalars(query.offset(offset - above).limit(above + limit + 1)).all()
    own = times[above:]
    if offset and not own:
        return None
    return own[limit - 1] if len(own) > limit else None, times[0] if above else None


def _has_size(row: AnyRow) -> bool:
    return isinstance(row.setup, dict) and all(
        isinstance(row.setup.get(side), int) for side in ("width", "height")
    )


def _story(row: AnyRow, seats: SeatResults) -> Story:
    return Story(
        at=row.at,
        game_id=row.id,
        number=row.number,
        table=row.daily_table,
        width=row.setup["width"],
        height=row.setup["height"],
        players=tuple(seat.name or "" for seat, _ in seats),
        points=tuple(result.score for _, result in seats),
        winners=tuple(number for number, (_, result) in enumerate(seats) if result.won),
        losers=tuple(number for number, (_, result) in enumerate(seats) if result.lost),
    )
