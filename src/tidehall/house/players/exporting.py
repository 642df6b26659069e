"""An account's ratings and records, for its export."""

from typing import Any

from sqlalchemy import select

from tidehall.house.games.hosting import kinds_in
from tidehall.house.ids import AccountId
from tidehall.house.players import ratings, records
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, rating_changes


def of_account(tx: Transaction, account_id: AccountId) -> dict[str, Any]:
    """Ratings keep their fractions here."""
    return {
        "ratings": {kind: _with_history(tx, account_id, kind) for kind in kinds_in(tx)},
        "wins_and_losses": records.of_account(tx, account_id),
        "opponents": records.opponents(tx, account_id, None),
    }


def _with_history(tx: Transaction, account_id: AccountId, kind: str) -> dict[str, Any]:
    change = rating_changes.c
    query = (
        select(games.c.id.label("game_id"), *change["ended_at", "place", "previous", "rating"])
        .join_from(rating_changes, games)
        .where(change.account_id == account_id, change.kind == kind)
        .order_by(change.ordinal)
    )
    own = ratings.of_accounts(tx, kind, [account_id])[account_id]
    history = [dict(row) for row in tx.db.execute(query).mappings()]
    return {"rating": own.rating, "games": own.games, "history": history}
