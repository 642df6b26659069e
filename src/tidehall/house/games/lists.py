"""Lists of games: an account's own, and the lobby."""

import logging
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from sqlalchemy import CompoundSelect, Select, func, select

from tidehall.errors import Refusal
from tidehall.house.games import storage
from tidehall.house.games.hosted_game import HostedGame, Status
from tidehall.house.ids import AccountId
from tidehall.house.live import presence
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, results, seats

_log = logging.getLogger(__name__)

# A running game without a move for this long is not worth watching.
_WATCHED_FOR = timedelta(minutes=30)


def open_games(
    tx: Transaction, account_id: AccountId, offset: int = 0, limit: int | None = None
) -> list[HostedGame]:
    """Most recently played first."""
    query = _ids(account_id, active=True).order_by(games.c.changed_at.desc())
    return found_by(tx, query.offset(offset).limit(limit))


def open_ids(tx: Transaction, account_id: AccountId) -> Sequence[str]:
    return tx.db.scalars(_ids(account_id, active=True)).all()


def count_open(tx: Transaction, account_id: AccountId) -> int:
    numbers = _numbers(account_id, active=True).distinct().subquery()
    return tx.db.execute(select(func.count()).select_from(numbers)).scalar_one()


def finished_games(
    tx: Transaction, account_id: AccountId, offset: int, limit: int, kind: str | None = None
) -> list[HostedGame]:
    """The one that ended last comes first."""
    own = select(results.c.ended_at, results.c.game_number).filter_by(account_id=account_id)
    return latest_first(tx, (own.filter_by(kind=kind) if kind else own).distinct(), offset, limit)


def latest_first(
    tx: Transaction,
    ended: Select[datetime, int] | CompoundSelect[datetime, int],
    offset: int,
    limit: int,
) -> list[HostedGame]:
    """A page of the games whose `ended_at` and `game_number` a query selects."""
    in_order = ended.order_by(*(each.desc() for each in ended.selected_columns))
    page = in_order.offset(offset).limit(limit).subquery()
    query = select(games.c.id).join(page, page.c.game_number == games.c.number)
    return found_by(tx, query.order_by(page.c.ended_at.desc(), games.c.number.desc()))


def all_ids(tx: Transaction, account_id: AccountId) -> Sequence[str]:
    """Oldest first, discarded ones included."""
    seated = select(seats.c.game_number).filter_by(account_id=account_id)
    query = select(games.c.id).where(games.c.number.in_(seated), games.c.status != storage.REMOVED)
    return tx.db.scalars(query.order_by(games.c.number)).all()


def invitations(tx: Transaction, account_id: AccountId) -> list[HostedGame]:
    """The waiting games that keep a seat for the account."""
    kept = select(seats.c.game_number).filter_by(kept_for=account_id, active=True)
    return found_by(
        tx, select(games.c.id).where(games.c.number.in_(kept), games.c.status == "waiting")
    )


def lobby(tx: Transaction, status: Status, offset: int, limit: int | None) -> list[HostedGame]:
    """The live games that anyone may watch, or join while a player is still there. Newest first."""
    shown = games.c.listed_at > tx.now - _WATCHED_FOR
    if status == "waiting":
        just_sat_down = games.c.listed_at.between(tx.now - presence.AFTER_A_REQUEST, tx.now)
        shown = just_sat_down | games.c.number.in_(presence.games_with_someone_there(tx))
    listed = games.c.listed_at.is_not(None)
    query = select(games.c.id).where(shown, listed, games.c.status == status)
    # Without "+ 0" the database would read every game in the order of its key, to save sorting.
    return found_by(tx, query.order_by((games.c.number + 0).desc()).offset(offset).limit(limit))


def found_by(tx: Transaction, query: Select[str]) -> list[HostedGame]:
    """The readable games whose ids a query selects."""
    return readable(tx, tx.db.scalars(query).all())


def readable(tx: Transaction, game_ids: Iterable[str]) -> list[HostedGame]:
    """Load games for a list. A damaged one is left out, so that it does not hide the rest."""
    found = []
    for game_id in game_ids:
        try:
            found.append(storage.load(tx, game_id))
        except Refusal as refusal:
            _log.error("%s", refusal)
    return found


def _numbers(account_id: AccountId, *, active: bool) -> Select[int]:
    return select(seats.c.game_number).filter_by(account_id=account_id, active=active)


def _ids(account_id: AccountId, *, active: bool) -> Select[str]:
    return select(games.c.id).where(games.c.number.in_(_numbers(account_id, active=active)))
