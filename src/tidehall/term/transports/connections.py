"""The calls that a public house has open, by SSH, telnet and RLogin together."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import timedelta

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts.credentials import Credential
from tidehall.house.house import House
from tidehall.term.call import Call, Limits
from tidehall.term.display.terminal import Terminal
from tidehall.term.entrance import Entrance
from tidehall.term.visit import visit

MAX_CONNECTIONS = 2000
MAX_PER_ADDRESS = 200
MAX_PER_BOARD = 300
MAX_PER_ACCOUNT = 30
IDLE, IDLE_BEFORE_SIGN_IN = timedelta(minutes=30), timedelta(minutes=3)


class Connections:
    def __init__(self, house: House, house_url: str | None = None) -> None:
        self.house = house
        self._house_url = house_url
        self._connections: Counter[str] = Counter()
        self._calls: dict[asyncio.Task[str], Call] = {}

    def admit(self, host: str) -> str | None:
        """The address to count a new connection under, unless there is no room for it."""
        return self._admit(rate_limits.visitor(host), MAX_PER_ADDRESS)

    def admit_board(self, address: str) -> str | None:
        """Likewise for a board's caller, whose `address` stands for the board."""
        return self._admit(address, MAX_PER_BOARD)

    def _admit(self, address: str, limit: int) -> str | None:
        crowded = self.house.settings.rate_limits and self._connections[address] >= limit
        if crowded or self._connections.total() >= MAX_CONNECTIONS:
            return None
        self._connections[address] += 1
        return address

    def release(self, address: str) -> None:
        self._connections -= Counter([address])

    def connect(
        self,
        terminal: Terminal,
        address: str,
        identify: Callable[[Call], Awaitable[Credential]],
        close: Callable[[], None],
        entrance: Entrance | None = None,
        idle: timedelta = IDLE,
    ) -> None:
        async def identified(call: Call) -> Credential:
            credential = await identify(call)
            self._check_room_for(credential)
            call.limits = Limits(idle=idle)
            return credential

        limits = Limits(idle=IDLE_BEFORE_SIGN_IN)
        call = Call(
            self.house,
            terminal,
            address=address,
            limits=limits,
            house_url=self._house_url,
            entrance=entrance,
        )
        task = asyncio.create_task(visit(call, identified))
        self._calls[task] = call
        task.add_done_callback(self._calls.pop)
        task.add_done_callback(lambda _task: close())

    def _check_room_for(self, credential: Credential) -> None:
        signed_in = (call.account.id for call in self._calls.values() if hasattr(call, "account"))
        own = sum(account_id == credential.account_id for account_id in signed_in)
        if self.house.settings.rate_limits and own >= MAX_PER_ACCOUNT:
            raise Refusal(
                "too_many", "you have {limit} calls open; end one first", limit=MAX_PER_ACCOUNT
            )

    async def hang_up_on_everyone(self) -> None:
        for call in self._calls.values():
            call.terminal.hang_up(call.catalogue.gettext("The house is closing."))
        if self._calls:
            await asyncio.wait(list(self._calls), timeout=1)
