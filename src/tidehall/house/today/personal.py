"""An account's tries at the day's puzzles: handing them over, and erasing them."""

from typing import Any

from sqlalchemy import delete, select

from tidehall.house.accounts.accounts import Account
from tidehall.house.today import counts, days, puzzlers, streaks
from tidehall.house.today.puzzlers import Who
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import daily_tries

_EXPORTED = select(*(each for each in daily_tries.c if each.name not in ("puzzler_id", "listed")))


def exported(tx: Transaction, account: Account) -> dict[str, Any]:
    puzzler_id = puzzlers.find(tx, Who(account))
    runs = streaks.of(tx, puzzler_id)
    own = _EXPORTED.filter_by(puzzler_id=puzzler_id).order_by(*daily_tries.primary_key)
    return {
        "streak": runs.on(days.today(tx)),
        "best_streak": runs.best_streak,
        "tries": [dict(row) for row in tx.db.execute(own).mappings()],
    }


def erase(tx: Transaction, account: Account) -> None:
    """Once the account is marked as deleted. All that refers to its puzzler goes too."""
    counts.update_for_account(tx, account.id)
    tx.db.execute(delete(tables.puzzlers).filter_by(account_id=account.id))
