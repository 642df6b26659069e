"""Declared holidays: whole days in the house's time zone, which no daily game counts."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import delete, insert, select, update

from tidehall.errors import Refusal
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import holidays

_DAY = timedelta(days=1)
_FURTHEST = timedelta(days=366)


@dataclass(frozen=True)
class Holiday:
    id: int
    first: date
    last: date


@dataclass(frozen=True)
class Plan:
    holidays: list[Holiday]
    """Those that are not over yet."""
    today: date
    days_left: int
    """In this calendar year."""


Span = tuple[datetime, datetime]


def of_accounts(tx: Transaction, account_ids: Collection[AccountId]) -> dict[AccountId, list[Span]]:
    found: dict[AccountId, list[Span]] = {}
    query = select(holidays).where(holidays.c.account_id.in_(account_ids))
    for row in tx.db.execute(query.order_by(holidays.c.begins)):
        found.setdefault(row.account_id, []).append((row.begins, row.ends))
    return found


def stretched(start: datetime, allowance: timedelta, away: Iterable[Span]) -> datetime:
    """When an allowance that began at `start` is used up, not counting the time away."""
    limit = start + allowance
    for begins, ends in merged(away):
        if begins <= limit and ends > start:
            limit += ends - max(begins, start)
    return limit


def merged(spans: Iterable[Span]) -> list[Span]:
    """The same times in order, with none of them twice."""
    found: list[Span] = []
    for begins, ends in sorted(spans):
        if found and begins <= found[-1][1]:
            found[-1] = found[-1][0], max(ends, found[-1][1])
        elif begins < ends:
            found.append((begins, ends))
    return found


def plan(tx: Transaction, account_id: AccountId) -> Plan:
    today, declared = _day(tx, tx.now), _declared(tx, account_id)
    used = sum(day.year == today.year for each in declared for day in _days(each.first, each.last))
    left = max(0, tx.settings.holiday_days - used)
    return Plan([each for each in declared if each.last >= today], today, left)


def check(tx: Transaction, account_id: AccountId, first: date, last: date) -> None:
    today = _day(tx, tx.now)
    if not today <= first <= last <= today + _FURTHEST:
        raise Refusal("bad_request", "a holiday begins today or later, and ends within a year")
    taken = {day for each in _declared(tx, account_id) for day in _days(each.first, each.last)}
    wanted = set(_days(first, last))
    if taken & wanted:
        raise Refusal("no_holiday", "you have a holiday on some of those days already")
    by_year = Counter(day.year for day in taken | wanted)
    for year in {first.year, last.year}:
        if by_year[year] > tx.settings.holiday_days:
            raise Refusal(
                "no_holiday",
                "that would make {count} days of holiday in {year}, and the limit is {limit}",
                count=by_year[year],
                year=year,
                limit=tx.settings.holiday_days,
            )


def declare(tx: Transaction, account_id: AccountId, first: date, last: date) -> None:
    check(tx, account_id, first, last)
    span = {"begins": _midnight(tx, first), "ends": _midnight(tx, last + _DAY)}
    tx.db.execute(insert(holidays).values(account_id=account_id, **span))


def cancel(tx: Transaction, account_id: AccountId, holiday_id: int) -> None:
    """Give back the days after today. Those already begun stay used."""
    tonight = _midnight(tx, _day(tx, tx.now) + _DAY)
    own = (holidays.c.id == holiday_id, holidays.c.account_id == account_id)
    if not tx.db.execute(select(holidays).where(*own)).first():
        raise Refusal("not_found", "there is no such holiday")
    tx.db.execute(delete(holidays).where(*own, holidays.c.begins >= tonight))
    tx.db.execute(update(holidays).where(*own, holidays.c.ends > tonight).values(ends=tonight))


def _declared(tx: Transaction, account_id: AccountId) -> list[Holiday]:
    query = select(holidays).where(holidays.c.account_id == account_id).order_by(holidays.c.begins)
    return [
        Holiday(row.id, _day(tx, row.begins), _day(tx, row.ends) - _DAY)
        for row in tx.db.execute(query)
    ]


def _days(first: date, last: date) -> Iterator[date]:
    return (first + count * _DAY for count in range((last - first).days + 1))


def _day(tx: Transaction, at: datetime) -> date:
    return at.astimezone(ZoneInfo(tx.settings.timezone)).date()


def _midnight(tx: Transaction, day: date) -> datetime:
    return datetime.combine(day, time(), ZoneInfo(tx.settings.timezone)).astimezone(UTC)
