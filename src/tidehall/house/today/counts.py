"""How many players had each result on a day, kept up to date so that no list has to count them.

A try is `listed`, and counted here, while it is finished and its account is one that lists show.
"""

from datetime import date

from sqlalchemy import ColumnElement, exists, func, insert, literal, select, tuple_, update

from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, daily_counts, daily_tries, puzzlers

IS_SHOWN = accounts.c.standing.not_in(("banned", "deleted")) & ~accounts.c.bot
RESULT_OF_A_TRY = (*daily_tries.c["day", "kind", "state"], func.coalesce(daily_tries.c.score, 0))

_RESULT = tuple(daily_counts.primary_key)


def update_for(tx: Transaction, puzzler_id: int, day: date | None = None) -> None:
    """List a puzzler's finished tries or take them out, as is due. Without a day, all of them."""
    shown = select(puzzlers.c.id).join(accounts).where(puzzlers.c.id == puzzler_id, IS_SHOWN)
    listed = tx.db.scalar(shown) is not None
    changing: list[ColumnElement[bool]] = [
        daily_tries.c.puzzler_id == puzzler_id,
        daily_tries.c.state != "going",
        daily_tries.c.listed != listed,
    ]
    if day:
        changing.append(daily_tries.c.day == day)
    # A puzzler has one try at each puzzle, so no result is among these twice.
    results = select(*RESULT_OF_A_TRY).where(*changing)
    if listed:
        same = (ours == theirs for ours, theirs in zip(_RESULT, RESULT_OF_A_TRY, strict=True))
        new = results.add_columns(literal(0)).where(~exists().where(*same))
        tx.db.execute(insert(daily_counts).from_select([*_RESULT, daily_counts.c.players], new))
    counts = update(daily_counts).where(tuple_(*_RESULT).in_(results))
    tx.db.execute(counts.values(players=daily_counts.c.players + (1 if listed else -1)))
    tx.db.execute(update(daily_tries).where(*changing).values(listed=listed))


def update_for_account(tx: Transaction, account_id: AccountId) -> None:
    """After it has been banned, let in again or deleted."""
    if puzzler_id := tx.db.scalar(select(puzzlers.c.id).filter_by(account_id=account_id)):
        update_for(tx, puzzler_id)


def of_day(tx: Transaction, day: date, kind: str) -> dict[tuple[str, int], int]:
    """The number of players by state and score. A result without a score has 0."""
    query = select(*daily_counts.c["state", "score", "players"]).filter_by(day=day, kind=kind)
    rows = tx.db.execute(query.where(daily_counts.c.players > 0))
    return {(state, score): players for state, score, players in rows}
