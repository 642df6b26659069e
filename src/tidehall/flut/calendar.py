"""The daily pace: when each seat may fill, and when it may fill twice."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from typing import Self
from zoneinfo import ZoneInfo

from tidehall.errors import BadRecord
from tidehall.rules import fields

PAUSE = timedelta(hours=12)
DOUBLE_AFTER = timedelta(hours=72)
_MAX_ZONE_LENGTH = 100


def time_zone(name: object) -> ZoneInfo:
    key = fields.text("timezone", name)
    try:
        # Each part of a name is looked for as a package, by recursion.
        if len(key) > _MAX_ZONE_LENGTH:
            raise ValueError
        return ZoneInfo(key)
    except (KeyError, ValueError, OSError):
        raise BadRecord(
            "{name} is not a time zone, such as Europe/Berlin", name=fields.quoted(name)
        ) from None


@dataclass(frozen=True)
class Calendar:
    """All times are in UTC, so that adding hours means elapsed hours."""

    zone: ZoneInfo
    started: datetime
    last: tuple[datetime | None, ...]
    """Each seat's latest filling."""
    spare: frozenset[int] = frozenset()
    """The seats whose latest turn has a second filling left."""

    def next_turn(self, seat: int) -> datetime:
        last = self.last[seat]
        if last is None:
            return self.started
        tomorrow = last.astimezone(self.zone).date() + timedelta(days=1)
        midnight = datetime.combine(tomorrow, time(), self.zone).astimezone(UTC)
        return max(midnight, last + PAUSE)

    def fillings(self, seat: int, at: datetime) -> int:
        """How many fillings the seat may make at that time: none, one or two."""
        if at < self.next_turn(seat):
            return 1 if seat in self.spare else 0
        return 2 if at - (self.last[seat] or self.started) >= DOUBLE_AFTER else 1

    def after_filling(self, seat: int, at: datetime) -> Self:
        spare = self.spare | {seat} if self.fillings(seat, at) == 2 else self.spare - {seat}
        return replace(self, last=(*self.last[:seat], at, *self.last[seat + 1 :]), spare=spare)
