"""Lists of games: an account's own, and the lobby."""

import logging
from collections.abc import Iterable, Sequence
from datetime import timedelta

from sqlalchemy import Select, func, select

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import storage
from tidehall.house.games.hosted_game import Sitting, Status
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import seats

_log = logging.getLogger(__name__)

# Whoever opened a live game longer ago than this is unlikely still to be at the screen.
LOBBY_TIME = timedelta(minutes=30)


def open_games(
    tx: Transaction, account: Account, offset: int = 0, limit: int | None = None
) -> list[Sitting]:
    """Most recently played first."""
    query = _ids(account, active=True).order_by(tables.games.c.changed_at.desc())
    return readable(tx, tx.db.scalars(query.offset(offset).limit(limit)).all())


def open_ids(tx: Transaction, account: Account) -> Sequence[str]:
    return tx.db.scalars(_ids(account, active=True)).all()


def finished_games(tx: Transaction, account: Account, offset: int, limit: int) -> list[Sitting]:
    query = _ids(account, active=False).where(tables.games.c.status == "over")
    page = query.order_by(tables.games.c.number.desc()).offset(offset).limit(limit)
    return readable(tx, tx.db.scalars(page).all())


def count_open(tx: Transaction, account: Account) -> int:
    numbers = _numbers(account, active=True).distinct().subquery()
    return tx.db.execute(select(func.count()).select_from(numbers)).scalar_one()


def readable(tx: Transaction, game_ids: Iterable[str]) -> list[Sitting]:
    """Games for a list, from which a damaged one is left out instead of hiding the rest."""
    found = []
    for game_id in game_ids:
        try:
            found.append(storage.load(tx, game_id))
        except Refusal as refusal:
            _log.error("%s", refusal)
    return found


def _numbers(account: Account, *, active: bool) -> Select[int]:
    return select(seats.c.game_number).where(
        seats.c.account_id == account.id, seats.c.active == active
    )


def _ids(account: Account, *, active: bool) -> Select[str]:
    own = tables.games.c.number.in_(_numbers(account, active=active))
    return select(tables.games.c.id).where(own)


def lobby(tx: Transaction, status: Status, offset: int, limit: int) -> list[Sitting]:
    """The live games that anyone may join or watch."""
    columns = tables.games.c
    fresh = columns.listed_at > tx.now - LOBBY_TIME
    query = select(columns.id).where(fresh, columns.status == status)
    # Sorting by the bare key would tempt the database to walk through every game there ever was.
    page = query.order_by((columns.number + 0).desc()).offset(offset).limit(limit)
    return readable(tx, tx.db.scalars(page).all())
