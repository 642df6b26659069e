"""The SSH and telnet servers of a public house, for as long as it is open."""

import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from tidehall.house.house import House
from tidehall.term.ways import telnet
from tidehall.term.ways.switchboard import Switchboard


@asynccontextmanager
async def answering(
    house: House, ssh_listener: socket.socket | None, telnet_listener: socket.socket | None
) -> AsyncIterator[None]:
    switchboard = Switchboard(house)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(switchboard.hang_up_on_everyone)
        if ssh_listener:
            from tidehall.term.ways import ssh

            stack.callback((await ssh.start(switchboard, ssh_listener)).close)
        if telnet_listener:
            stack.callback((await telnet.start(switchboard, telnet_listener)).close)
        yield
