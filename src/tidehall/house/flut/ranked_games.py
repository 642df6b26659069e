"""The games that add up to the present Rankings of an account's own ledger."""

from sqlalchemy import func, select

from tidehall.errors import Refusal
from tidehall.house.ids import Ledger
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, hall, news


def beside(tx: Transaction, ledger: Ledger, number: int) -> list[int]:
    """The local games since the restart before this one. Empty if it is not in the Rankings.

    A game from before the latest restart is refused: all that came later would be added up again.
    """
    story = tx.db.scalar(select(news.c.id).filter_by(ledger=ledger, game_number=number))
    if story is None:
        return []
    latest_restart = select(func.coalesce(func.max(hall.c.news_id), 0)).filter_by(ledger=ledger)
    if tx.db.execute(latest_restart).scalar_one() > story:
        raise Refusal("name_fixed", "the Rankings have started again since this game")
    restart = latest_restart.where(hall.c.news_id < story).scalar_subquery()
    since = select(games.c.number).join(news).where(news.c.ledger == ledger, news.c.id > restart)
    return list(tx.db.scalars(since.where(games.c.mode == "local")))
