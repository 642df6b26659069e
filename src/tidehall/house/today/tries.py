"""A puzzler's first try at each of a day's puzzles, which is the one that counts.

A try is begun on its day, belongs to that day, and can be finished until the end of the next.
"""

from dataclasses import asdict, dataclass, fields
from datetime import date
from typing import Any, Literal

from sqlalchemy import ColumnElement, insert, select, update

from tidehall.errors import Refusal
from tidehall.house.today import counts, days, puzzlers, streaks
from tidehall.house.today.puzzlers import Who
from tidehall.house.transaction import Transaction
from tidehall.store.tables import daily_tries

Kind = Literal["flut", "conflux"]
State = Literal["going", "solved", "failed"]


@dataclass(frozen=True)
class Try:
    puzzler_id: int
    day: date
    kind: Kind
    problem: int | None = None
    """The number of a Flut! problem."""
    language: str | None = None
    """That of a CONFLUX deal."""
    moves: tuple[Any, ...] = ()
    """Stored as JSON, in each kind's own form."""
    state: State = "going"
    picks: int = 0
    wrong_guesses: int = 0
    score: int | None = None
    """Of a solved CONFLUX board, to which the picks and wrong guesses belong too."""

    @property
    def finished(self) -> bool:
        return self.state != "going"


_TRY = select(*(daily_tries.c[each.name] for each in fields(Try)))
_CHANGING = ("moves", "state", "picks", "wrong_guesses", "score")


def load(tx: Transaction, who: Who, kind: Kind, day: date) -> Try | None:
    return next((each for each in between(tx, who, day, day) if each.kind == kind), None)


def between(tx: Transaction, who: Who, first: date, last: date = date.max) -> list[Try]:
    """Someone's tries of those days, both included, the earliest first."""
    puzzler_id = puzzlers.find(tx, who)
    if puzzler_id is None:
        return []
    return where(tx, daily_tries.c.puzzler_id == puzzler_id, daily_tries.c.day.between(first, last))


def where(tx: Transaction, *conditions: ColumnElement[bool]) -> list[Try]:
    rows = tx.db.execute(_TRY.where(*conditions).order_by(*daily_tries.primary_key))
    return [Try(**{**row, "moves": tuple(row["moves"])}) for row in rows.mappings()]


def day_to_show(tx: Transaction, who: Who, asked: date | None) -> date:
    """Today, or the day asked for. Refuses a later one, whose puzzles nobody may know yet."""
    today = days.today(tx)
    if asked and asked > today and not between(tx, who, asked, asked):
        raise days.closed(tx, asked)
    return asked or today


def begin(
    tx: Transaction,
    who: Who,
    address: str,
    kind: Kind,
    day: date | None = None,
    *,
    problem: int | None = None,
    language: str | None = None,
) -> Try:
    """Find the try of that day, by default today, or begin it with this problem or language.

    Refuses with `day_over` or `not_yet` unless it is today's, or was begun and is not too old.
    """
    day = day or days.today(tx)
    found = load(tx, who, kind, day)
    # A try from a day after today was begun before the house's time zone was changed.
    if day < days.yesterday(tx) or not (found or day == days.today(tx)):
        raise days.closed(tx, day)
    puzzler_id = puzzlers.ensure(tx, who, address)
    if found:
        return found
    begun = Try(puzzler_id, day, kind, problem, language)
    tx.db.execute(insert(daily_tries).values(**asdict(begun), begun_at=tx.now))
    return begun


def save(tx: Transaction, changed: Try) -> Try:
    """Store what has become of a try that `begin` gave in this transaction.

    One that is no longer `going` is finished for good, and goes into the streak and the lists.
    """
    own = update(daily_tries).filter_by(
        puzzler_id=changed.puzzler_id, day=changed.day, kind=changed.kind, state="going"
    )
    values = {name: getattr(changed, name) for name in _CHANGING}
    finished_at = tx.now if changed.finished else None
    if not tx.db.execute(own.values(**values, finished_at=finished_at)).rowcount:
        raise Refusal("game_over", "you have finished this puzzle")
    if changed.finished:
        streaks.add_day(tx, changed.puzzler_id, changed.day)
        counts.update_for(tx, changed.puzzler_id, changed.day)
    return changed
