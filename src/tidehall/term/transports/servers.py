"""The SSH, telnet and RLogin servers of a public house, for as long as it is open."""

import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from tidehall.house.house import House
from tidehall.term.transports import rlogin, telnet
from tidehall.term.transports.connections import Connections


@asynccontextmanager
async def running(
    house: House,
    ssh_listener: socket.socket | None,
    telnet_listener: socket.socket | None,
    house_url: str | None = None,
    rlogin_listener: socket.socket | None = None,
) -> AsyncIterator[None]:
    connections = Connections(house, house_url)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(connections.hang_up_on_everyone)
        if ssh_listener:
            from tidehall.term.transports import ssh

            stack.callback((await ssh.start(connections, ssh_listener)).close)
        if telnet_listener:
            stack.callback((await telnet.start(connections, telnet_listener)).close)
        if rlogin_listener:
            await stack.enter_async_context(rlogin.running(connections, rlogin_listener))
        yield
