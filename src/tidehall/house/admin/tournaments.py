"""The unfinished tournaments, for an operator without a browser."""

from sqlalchemy import select

from tidehall.house.tournaments import storage, summaries
from tidehall.house.tournaments.summaries import TournamentSummary
from tidehall.house.transaction import Transaction
from tidehall.store.tables import tournaments


def unfinished(tx: Transaction) -> dict[str, TournamentSummary | None]:
    """By id and oldest first, unlisted ones too. A damaged one has no summary."""
    query = select(tournaments.c.id).where(tournaments.c.status.in_(("open", "running")))
    ids = tx.db.scalars(query.order_by(tournaments.c.number)).all()
    found = {each: storage.readable(tx, each) for each in ids}
    return {key: summaries.summary(tx, each, None) if each else None for key, each in found.items()}
