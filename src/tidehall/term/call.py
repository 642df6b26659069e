"""One caller's visit: who they are, how they are talked to, and when it ends."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Concatenate, ParamSpec, TypeVar
from zoneinfo import ZoneInfo

from tidehall.conflux.game import SOLVE_SECONDS
from tidehall.errors import Refusal
from tidehall.house import accounts
from tidehall.house.accounts import Account
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.levels import Level
from tidehall.term import words
from tidehall.term.display.consoles import Console, FullScreen, LineByLine
from tidehall.term.display.terminal import Display, Terminal
from tidehall.term.words import _

_P = ParamSpec("_P")
_T = TypeVar("_T")

_WARNING = timedelta(minutes=1)


@dataclass(frozen=True)
class Limits:
    idle: timedelta | None = None
    ends: datetime | None = None


class Call:
    account: Account

    def __init__(
        self, house: House, terminal: Terminal, *, address: str = "", limits: Limits | None = None
    ) -> None:
        self.house = house
        self.terminal = terminal
        self.address = address
        self.limits = limits or Limits()
        self.miss_seconds = 2
        self.solve_seconds = SOLVE_SECONDS
        self.level: Level = "easy"
        self.use(terminal.display)

    def use(self, display: Display) -> None:
        self.terminal.use(display)
        self.console: Console = (LineByLine if display.line_by_line else FullScreen)(self.terminal)

    @property
    def spoken(self) -> bool:
        """Whether the game must be told in words, there being no picture."""
        return self.terminal.display.line_by_line

    def local_time(self, at: datetime) -> datetime:
        """A terminal does not say where it is, so times are the house's."""
        return at.astimezone(ZoneInfo(self.house.settings.timezone))

    async def act(
        self,
        work: Callable[Concatenate[Transaction, Account, _P], _T],
        /,
        *args: _P.args,
        **kw: _P.kwargs,
    ) -> _T:
        """Write as this caller, who may have been muted or banned since they came in."""
        return await self.house.write(
            lambda tx: work(tx, accounts.afresh(tx, self.account), *args, **kw)
        )

    @contextmanager
    def refusals_told(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            said = refusal.message(words.catalogue.get().gettext)
            # A bucket's name keeps its small letter.
            said = f"{said if said[1:2].isdigit() else said[0].upper() + said[1:]}."
            if refusal.code == "banned":
                self.terminal.hang_up(said)
            self.console.remark(said)

    async def keep_time(self) -> None:
        """Warn, and then hang up, when the caller is idle or their time is over."""
        active = self.house.now()

        def note_key() -> None:
            nonlocal active
            active = self.house.now()

        self.terminal.on_key = note_key
        warned: set[datetime] = set()
        while True:
            now, limits = self.house.now(), self.limits
            idle = limits.idle and active + limits.idle
            for ends, warning, last_line in (
                (limits.ends, _("One minute of your time is left."), _("Your time is up.")),
                (
                    idle,
                    _("Still there? Press a key within a minute."),
                    _("You were idle too long."),
                ),
            ):
                if isinstance(ends, datetime) and now >= ends:
                    return self.terminal.hang_up(last_line)
                if isinstance(ends, datetime) and now >= ends - _WARNING and ends not in warned:
                    warned.add(ends)
                    self.console.say(warning)
            await asyncio.sleep(1)
