"""When a season's rounds begin."""

from datetime import date, timedelta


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
