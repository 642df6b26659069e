"""RLogin connections that have no call yet, which anyone can open and so must cost little."""

import asyncio
import logging
from collections import Counter
from datetime import datetime, timedelta

from tidehall.house import rate_limits
from tidehall.house.bbs import rlogin
from tidehall.house.bbs.rlogin import Register
from tidehall.house.house import House
from tidehall.term.transports.socket_line import SocketLine

_log = logging.getLogger(__name__)

MAX_WAITING = 1000
_QUIET = timedelta(minutes=1)


class WaitingLines:
    def __init__(self, house: House) -> None:
        self._house = house
        self._lines: dict[str, list[SocketLine]] = {}
        """By address, the oldest first."""
        self._count = 0
        self._reading = asyncio.Lock()
        self._reads_begun = self._last_read = 0
        self._register = Register()
        self._logged_at: dict[str, datetime] = {}
        self._unlogged: Counter[str] = Counter()

    def add(self, line: SocketLine) -> None:
        """Refusing newcomers would let idle connections lock every board out.

        A board's handshake takes a moment, so it is never the oldest of many, even in a tunnel.
        """
        if self._count >= MAX_WAITING:
            self.drop(max(self._lines.values(), key=len)[0], "too many handshakes are unfinished")
        self._lines.setdefault(rate_limits.visitor(line.host), []).append(line)
        self._count += 1

    def remove(self, line: SocketLine) -> bool:
        """Whether it was still waiting."""
        address = rate_limits.visitor(line.host)
        if line not in (lines := self._lines.get(address, [])):
            return False
        lines.remove(line)
        self._count -= 1
        if not lines:
            del self._lines[address]
        return True

    def drop(self, line: SocketLine, reason: str) -> None:
        if self.remove(line):
            self.log(line, reason)
            line.close()

    def close_all(self) -> None:
        for line in [line for lines in self._lines.values() for line in lines]:
            self.remove(line)
            line.close()

    def log(self, line: SocketLine, reason: str) -> None:
        """Each reason once a minute at most, whoever causes it."""
        now, last = self._house.now(), self._logged_at.get(reason)
        if last and last <= now < last + _QUIET:
            self._unlogged[reason] += 1
            return
        self._logged_at[reason] = now
        count = self._unlogged.pop(reason, 0)
        more = f" ({count} more went unlogged)" if count else ""
        _log.warning("RLogin from %s was dropped: %s%s", line.host, reason, more)

    async def register(self) -> Register:
        """Read after the asking, and once for all who ask meanwhile: a flood holds one thread."""
        begun_before = self._reads_begun
        async with self._reading:
            if self._last_read <= begun_before:
                self._reads_begun += 1
                self._register = await self._house.read(rlogin.register)
                self._last_read = self._reads_begun
            return self._register
