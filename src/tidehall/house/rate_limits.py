"""How often someone may do a thing. Counted in memory, by each process for itself."""

import math
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from ipaddress import IPv6Address, ip_address, ip_network

from tidehall.errors import Refusal

_REMEMBERED = 100_000
_MINUTE, _HOUR, _DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


@dataclass(frozen=True, eq=False)
class Rate:
    """So many at once, which come back evenly over the period."""

    count: int
    period: timedelta


REQUESTS = Rate(6000, _MINUTE)
REPLAYS = Rate(60, _MINUTE)
PACKS = Rate(120, _MINUTE)
HINTS = Rate(30, _MINUTE)
REVIEWS = Rate(20, 10 * _MINUTE)
SIGN_UPS = Rate(60, _HOUR)
TRIES_AT_A_NAME = Rate(10, 10 * _MINUTE)
TRIES_FROM_AN_ADDRESS = Rate(40, 10 * _MINUTE)
TRIES_FROM_ANYWHERE = Rate(200, _HOUR)
PASSWORD_CHANGES = Rate(10, _HOUR)
NEW_GAMES = Rate(300, _HOUR)
POSTS = Rate(20, 5 * _MINUTE)
CONFIRMATION_MAILS = Rate(5, _DAY)
EXPORTS = Rate(10, _HOUR)


def visitor(host: str) -> str:
    """Whom a limit is counted against. One IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host


class Rates:
    def __init__(self, now: Callable[[], datetime], *, enabled: bool) -> None:
        self._now = now
        self._enabled = enabled
        # When each allowance will be whole again.
        self._whole_at: OrderedDict[tuple[Rate, object], datetime] = OrderedDict()

    def spend(self, rate: Rate, who: object) -> None:
        if not self._enabled:
            return
        now = self._now()
        whole_at = self._whole_at.get((rate, who), now)
        # More than a period ahead means that the clock was set back, which is nobody's fault.
        if not now <= whole_at <= now + rate.period:
            whole_at = now
        whole_at += rate.period / rate.count
        wait = (whole_at - now - rate.period).total_seconds()
        if wait > 0:
            raise Refusal(
                "too_many", "that was too often; try again in {seconds} s", seconds=math.ceil(wait)
            )
        self._whole_at[rate, who] = whole_at
        self._whole_at.move_to_end((rate, who))
        if len(self._whole_at) > _REMEMBERED:
            self._whole_at.popitem(last=False)

    def refund(self, rate: Rate, who: object) -> None:
        if (rate, who) in self._whole_at:
            self._whole_at[rate, who] -= rate.period / rate.count
