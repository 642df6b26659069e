"""`tidehall door`: one BBS caller, with no server needed."""

import socket
from contextlib import nullcontext, suppress
from datetime import timedelta
from functools import partial

from tidehall.errors import Refusal
from tidehall.house.boards import boards, callers
from tidehall.house.clocks import pulse, sweeper
from tidehall.house.house import House
from tidehall.term.call import Call, Limits
from tidehall.term.display.terminal import Display, Terminal
from tidehall.term.transports.dropfiles import Caller
from tidehall.term.transports.streams import ByteStream, raw_mode
from tidehall.term.transports.telnet_protocol import TelnetFilter
from tidehall.term.visit import visit

# Longer than any board allows, and short enough to add to a date.
_LONGEST_MINUTES = 100_000


async def answer(
    house: House, caller: Caller, board: str, display: Display, idle: timedelta | None
) -> None:
    connection = None if caller.socket is None else _inherited(caller.socket)
    key = callers.door_key(board, caller.user_key or caller.user_number, caller.alias)
    credential = await house.write(
        lambda tx: callers.let_in(tx, boards.of_door(tx, board), "door", key, caller.alias)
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
    terminal = Terminal(line.send, display, behind_board=True)
    # An inherited socket also carries telnet commands, which the door drops unanswered.
    feed = partial(terminal.feed, unwrap=TelnetFilter().feed) if connection else terminal.feed
    try:
        with nullcontext() if connection else raw_mode(), line.attached(terminal, feed):
            async with pulse.at_terminal(house, credential.account_id), sweeper.sweeping(house):
                await visit(
                    Call(house, terminal, address=key, limits=Limits(idle, ends)), credential
                )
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
