"""How often someone may do a thing. Counted in memory, by each process for itself."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from ipaddress import IPv6Address, ip_address, ip_network
from threading import Lock

from cachetools import LRUCache

from tidehall.errors import Refusal

_REMEMBERED = 100_000
_MINUTE, _HOUR, _DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


@dataclass(frozen=True, eq=False)
class Rate:
    """`count` uses are allowed at once, and used ones come back evenly over `period`."""

    count: int
    period: timedelta


REQUESTS = Rate(6000, _MINUTE)
REPLAYS = Rate(3000, _MINUTE)
"""A step of a lesson is one use, and a long record is many."""
PACKS = Rate(120, _MINUTE)
HINTS = Rate(30, _MINUTE)
REVIEWS = Rate(20, 10 * _MINUTE)
SECOND_TRIES = Rate(300, 5 * _MINUTE)
"""At a move of a review. A class that is not signed in is one sender."""
SIGN_UPS = Rate(300, _HOUR)
NAMELESS_PUZZLERS = Rate(600, _HOUR)
"""Visitors at one address who begin their first puzzle without a name."""
TRIES_AT_A_NAME = Rate(10, 10 * _MINUTE)
TRIES_FROM_AN_ADDRESS = Rate(200, 10 * _MINUTE)
TRIES_FROM_ANYWHERE = Rate(200, _HOUR)
PASSWORD_CHANGES = Rate(10, _HOUR)
FORGOTTEN_PASSWORDS = Rate(200, _HOUR)
PASSWORD_MAILS = Rate(5, _DAY)
NEW_GAMES = Rate(300, _HOUR)
CHALLENGES = Rate(100, _HOUR)
CHALLENGES_TO_ONE_PLAYER = Rate(20, _HOUR)
CHALLENGE_NOTICES = Rate(20, _DAY)
NEW_PARTIES = Rate(30, _HOUR)
NEW_TOURNAMENTS = Rate(30, _HOUR)
NEW_GAMES_AT_A_TABLE = Rate(3, _DAY)
"""Of a tournament, when its director has a game played again."""
TOURNAMENT_ENTRIES = Rate(60, _HOUR)
WRONG_CODES = Rate(100, _HOUR)
WRONG_CODES_FROM_ANYWHERE = Rate(1000, _HOUR)
CALLER_CODES = Rate(30, _HOUR)
WRONG_CODES_OF_A_CALLER = Rate(10, 10 * _MINUTE)
WRONG_CODES_OF_A_BOARD = Rate(200, _HOUR)
WRONG_CODES_OF_ALL_BOARDS = Rate(1000, _HOUR)
POSTS = Rate(20, 5 * _MINUTE)
REPORTS = Rate(30, _HOUR)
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


def _too_often(seconds: int) -> Refusal:
    """Programs are always told the seconds, in Retry-After."""
    if seconds < 120:
        return Refusal("too_many", "that was too often; try again in {seconds} s", seconds=seconds)
    return Refusal(
        "too_many",
        "that was too often; try again in {minutes} minutes",
        minutes=math.ceil(seconds / 60),
        seconds=seconds,
    )


class RateLimits:
    def __init__(self, now: Callable[[], datetime], *, enabled: bool) -> None:
        self._now = now
        self._enabled = enabled
        self._lock = Lock()
        self._refilled_at: LRUCache[tuple[Rate, object], datetime] = LRUCache(_REMEMBERED)
        """When all that someone has used of a rate will have come back."""

    def spend(self, rate: Rate, who: object, uses: int = 1) -> None:
        if not self._enabled:
            return
        with self._lock:
            now = self._now()
            refilled_at = self._refilled_at.get((rate, who), now)
            # More than a period ahead means that the clock was set back, which is nobody's fault.
            if not now <= refilled_at <= now + rate.period:
                refilled_at = now
            refilled_at += uses * rate.period / rate.count
            wait = math.ceil((refilled_at - now - rate.period).total_seconds())
            if wait > 0:
                raise _too_often(wait)
            self._refilled_at[rate, who] = refilled_at

    def refund(self, rate: Rate, who: object) -> None:
        with self._lock:
            if (rate, who) in self._refilled_at:
                self._refilled_at[rate, who] -= rate.period / rate.count

    def spending_once(self) -> Callable[[Rate, object], None]:
        """A `spend` that counts each rate and person once, however often it is called."""
        spent: set[tuple[Rate, object]] = set()

        def spend(rate: Rate, who: object) -> None:
            if (rate, who) not in spent:
                self.spend(rate, who)
                spent.add((rate, who))

        return spend
