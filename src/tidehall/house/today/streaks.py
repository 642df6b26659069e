"""Days in a row on which a puzzler finished either puzzle, solved or not.

The latest run and the longest are stored with the puzzler, so that showing them reads one row.
"""

from dataclasses import asdict, dataclass
from datetime import date
from functools import reduce
from typing import Self

from sqlalchemy import select, update

from tidehall.house.today import days
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, daily_tries, puzzlers


@dataclass(frozen=True)
class Streaks:
    streak: int = 0
    """The latest run of days, which may have been broken since."""
    best_streak: int = 0
    last_day: date | None = None

    def on(self, today: date) -> int:
        """A streak is not broken while today's puzzles can still be played."""
        return self.streak if self.last_day and self.last_day >= today - days.DAY else 0

    def with_later_day(self, day: date) -> Self:
        streak = self.streak + 1 if self.last_day == day - days.DAY else 1
        return type(self)(streak, max(streak, self.best_streak), day)


def of(tx: Transaction, puzzler_id: int | None) -> Streaks:
    if puzzler_id is None:
        return Streaks()
    query = select(*puzzlers.c["streak", "best_streak", "last_day"]).filter_by(id=puzzler_id)
    return Streaks(*tx.db.execute(query).one())


def longest(tx: Transaction, limit: int) -> list[tuple[str, int]]:
    """The names and lengths of the longest unbroken ones, of those whom lists may show."""
    recent = daily_tries.c.day.in_([days.yesterday(tx), days.today(tx)])
    unbroken = select(daily_tries.c.puzzler_id).where(recent, daily_tries.c.listed)
    query = select(accounts.c.name, puzzlers.c.streak).select_from(puzzlers.join(accounts))
    query = query.where(puzzlers.c.id.in_(unbroken))
    found = tx.db.execute(query.order_by(puzzlers.c.streak.desc(), puzzlers.c.id).limit(limit))
    return [(name, length) for name, length in found]


def add_day(tx: Transaction, puzzler_id: int, day: date) -> None:
    """A try of that day has just been stored as finished."""
    before = of(tx, puzzler_id)
    if before.last_day is None or day > before.last_day:
        _store(tx, puzzler_id, before.with_later_day(day))
    elif day < before.last_day:
        # Yesterday's puzzle was finished after today's, and may join two runs.
        recount(tx, puzzler_id)


def recount(tx: Transaction, puzzler_id: int) -> None:
    _store(tx, puzzler_id, worked_out(tx, puzzler_id))


def worked_out(tx: Transaction, puzzler_id: int) -> Streaks:
    """From all of the puzzler's tries."""
    own = select(daily_tries.c.day).filter_by(puzzler_id=puzzler_id).distinct()
    finished = own.where(daily_tries.c.state != "going").order_by(daily_tries.c.day)
    return reduce(Streaks.with_later_day, tx.db.scalars(finished), Streaks())


def _store(tx: Transaction, puzzler_id: int, streaks: Streaks) -> None:
    tx.db.execute(update(puzzlers).filter_by(id=puzzler_id).values(asdict(streaks)))
