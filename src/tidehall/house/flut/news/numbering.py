"""Each ledger's News numbers its games from 1. A voided game's number is not given out again."""

from collections.abc import Iterator

from sqlalchemy import insert, select, update

from tidehall.house.ids import Ledger
from tidehall.house.transaction import Transaction
from tidehall.store.tables import news, news_counts


def take_next(tx: Transaction, ledger: Ledger) -> int:
    """The caller has locked the scores."""
    counted = update(news_counts).filter_by(ledger=ledger).values(last=news_counts.c.last + 1)
    number: int | None = tx.db.scalar(counted.returning(news_counts.c.last))
    if number is None:
        tx.db.execute(insert(news_counts).values(ledger=ledger, last=1))
    return number or 1


def faults(tx: Transaction) -> Iterator[str]:
    given = {row.ledger: row.last for row in tx.db.execute(select(news_counts))}
    before: dict[Ledger, int] = {}
    for story in tx.db.execute(select(news).order_by(news.c.id)).all():
        if not before.get(story.ledger, 0) < story.number <= given.get(story.ledger, 0):
            yield f"the News of {story.ledger} has the wrong number for game {story.game_number}"
        before[story.ledger] = story.number
