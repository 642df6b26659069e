"""What a visitor has played without a name goes to the account that they take or sign in to."""

from sqlalchemy import delete, exists, select, update

from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.today import counts, puzzlers, streaks, tries
from tidehall.house.today.puzzlers import Who
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import daily_tries, practice


def adopt(tx: Transaction, account: Account, key: str) -> None:
    """The key opens nothing afterwards. Does nothing the second time."""
    visitor = puzzlers.find(tx, Who(key=key))
    if visitor is None:
        return
    accounts.current(tx, account.id)
    own = puzzlers.find(tx, Who(account))
    if own is None:
        # The whole row changes hands, with whatever else refers to it.
        named = {"account_id": account.id, "key_digest": None, "forget_at": None}
        tx.db.execute(update(tables.puzzlers).filter_by(id=visitor).values(named))
    else:
        _move_tries(tx, visitor, own)
        _move_practice(tx, visitor, own)
        tx.db.execute(delete(tables.puzzlers).filter_by(id=visitor))
        streaks.recount(tx, own)
    counts.update_for(tx, own or visitor)


def _move_tries(tx: Transaction, visitor: int, own: int) -> None:
    """The account's own try at a puzzle stays, unless it has only opened the puzzle."""
    other = daily_tries.alias()
    same_puzzle = exists().where(
        other.c.day == daily_tries.c.day, other.c.kind == daily_tries.c.kind
    )
    for each in tries.where(
        tx,
        daily_tries.c.puzzler_id == own,
        daily_tries.c.state == "going",
        same_puzzle.where(other.c.puzzler_id == visitor),
    ):
        if not each.moves:
            tx.db.execute(
                delete(daily_tries).filter_by(puzzler_id=own, day=each.day, kind=each.kind)
            )
    moving = update(daily_tries).filter_by(puzzler_id=visitor)
    tx.db.execute(
        moving.where(~same_puzzle.where(other.c.puzzler_id == own)).values(puzzler_id=own)
    )


def _move_practice(tx: Transaction, visitor: int, own: int) -> None:
    """Of two grades and tallies, those with more problems behind them stay."""
    query = select(*practice.c["puzzler_id", "tried"]).where(
        practice.c.puzzler_id.in_((visitor, own))
    )
    tried = {row.puzzler_id: row.tried for row in tx.db.execute(query)}
    if tried.get(visitor, -1) > tried.get(own, -1):
        tx.db.execute(delete(practice).filter_by(puzzler_id=own))
        tx.db.execute(update(practice).filter_by(puzzler_id=visitor).values(puzzler_id=own))
