"""A season's dates, which are days in the house's time zone."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from tidehall.house.transaction import Transaction


def day_of(tx: Transaction, at: datetime) -> date:
    return at.astimezone(ZoneInfo(tx.settings.timezone)).date()


def today(tx: Transaction) -> date:
    return day_of(tx, tx.now)


def start_of(tx: Transaction, day: date) -> datetime:
    return datetime.combine(day, time(), ZoneInfo(tx.settings.timezone)).astimezone(UTC)


def following_day(planned: date, begun: date, round_days: int) -> date:
    """The first day of the next round, once the round that was planned for a day has begun.

    A round that begins early or late moves no later one, unless it would lose over half of its
    days. Then one date is left out, so that rounds a week apart keep their weekday.
    """
    period = timedelta(days=round_days)
    following = planned + period
    while 2 * (following - begun) < period:
        following += period
    return following
