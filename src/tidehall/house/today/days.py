"""The day is the calendar date in the house's time zone."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from tidehall.errors import Refusal
from tidehall.house.transaction import Transaction

DAY = timedelta(days=1)
"""For dates only. From one midnight to the next may be 23 or 25 hours."""


def today(tx: Transaction) -> date:
    return tx.now.astimezone(ZoneInfo(tx.settings.timezone)).date()


def yesterday(tx: Transaction) -> date:
    """The earliest day whose puzzles can still be finished."""
    return today(tx) - DAY


def next_at(tx: Transaction) -> datetime:
    """When tomorrow begins, in UTC."""
    # A midnight that the clocks skip is read with the old offset, which gives the moment they jump.
    return datetime.combine(today(tx) + DAY, time(), ZoneInfo(tx.settings.timezone)).astimezone(UTC)


def closed(tx: Transaction, day: date) -> Refusal:
    """Why the puzzles of a day other than today cannot be played."""
    if day > today(tx):
        return Refusal("not_yet", "the puzzles of {date} are not out yet", date=day.isoformat())
    return Refusal("day_over", "the puzzles of {date} are over", date=day.isoformat())
