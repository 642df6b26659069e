"""`tidehall door`: one BBS caller, with no server needed."""

import re
import socket
from contextlib import nullcontext, suppress
from datetime import timedelta
from functools import partial

from tidehall.errors import Refusal
from tidehall.house.accounts import identities, names
from tidehall.house.clocks import pulse, sweeper
from tidehall.house.house import House
from tidehall.term.call import Call, Limits
from tidehall.term.display.terminal import Display, Terminal
from tidehall.term.transports.dropfiles import Caller
from tidehall.term.transports.streams import ByteStream, raw_mode
from tidehall.term.transports.telnet_protocol import TelnetFilter
from tidehall.term.visit import visit

# ANSI's, the pipe codes of Mystic and WWIV, and Synchronet's Ctrl-A codes.
_COLOUR_CODES = re.compile(r"\x1b\[[0-?]*[@-~]|\|\d\d|\x01.")
# Longer than any board allows, and short enough to add to a date.
_LONGEST_MINUTES = 100_000


async def answer(
    house: House, caller: Caller, board: str, display: Display, idle: timedelta | None
) -> None:
    connection = None if caller.socket is None else _inherited(caller.socket)
    # Only a format without user numbers goes by the alias, which its owner may change.
    user = caller.user_key or caller.user_number
    key = f"{board} name {names.key(caller.alias)}" if user is None else f"{board} user {user}"
    account = await house.write(
        identities.door_caller, key, _COLOUR_CODES.sub("", caller.alias), board
    )
    # Quiet time between callers is no outage: whatever fell due in it happens now. On a full disk
    # the caller is let in all the same, so that this process notices when the outage ends.
    with suppress(Refusal):
        await sweeper.catch_up(house)

    minutes = caller.minutes_left
    ends = (
        None
        if minutes is None
        else house.now() + timedelta(minutes=min(max(minutes, 1), _LONGEST_MINUTES))
    )
    line = ByteStream(connection)
    terminal = Terminal(line.send, display)
    # An inherited socket also carries telnet commands, which the door drops unanswered.
    feed = partial(terminal.feed, unwrap=TelnetFilter().feed) if connection else terminal.feed
    try:
        with nullcontext() if connection else raw_mode(), line.attached(terminal, feed):
            async with pulse.at_terminal(house, account.id), sweeper.sweeping(house):
                await visit(Call(house, terminal, address=key, limits=Limits(idle, ends)), account)
    finally:
        if connection:
            # The board owns the socket and goes on using it, so it must stay open.
            connection.detach()


def _inherited(handle: int) -> socket.socket:
    try:
        return socket.socket(fileno=handle)
    except (OSError, OverflowError, ValueError):
        raise Refusal(
            "bad_dropfile",
            "the socket {handle} was not passed on to the door; try --stdio",
            handle=handle,
        ) from None
