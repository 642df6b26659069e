"""`tidehall door`: one BBS caller, with no server needed."""

import logging
from contextlib import nullcontext, suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from tidehall.errors import Refusal
from tidehall.house.accounts.credentials import Credential
from tidehall.house.bbs import boards, callers
from tidehall.house.clocks import pulse, sweeper
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.i18n import messages
from tidehall.term.call import Call, Limits
from tidehall.term.display.displays import Display
from tidehall.term.display.terminal import Terminal
from tidehall.term.entrance import Entrance
from tidehall.term.transports.door_notes import inherited
from tidehall.term.transports.dropfiles import Caller
from tidehall.term.transports.streams import ByteStream, raw_mode
from tidehall.term.transports.telnet_protocol import TelnetFilter
from tidehall.term.visit import visit

_log = logging.getLogger(__name__)

# Longer than any board allows, and short enough to add to a date.
_LONGEST_MINUTES = 100_000


async def answer(
    house: House, caller: Caller, board: str, entrance: Entrance, idle: timedelta | None
) -> None:
    with inherited(caller.socket) as connection:
        credential, board_name = await house.write(_let_in, caller, board, entrance.board)
        # Quiet time between callers is no outage: whatever fell due in it happens now. On a full
        # disk the caller is let in all the same, so that this process notices when the outage ends.
        with suppress(Refusal):
            await sweeper.catch_up(house)
        if caller.language:
            messages.catalogue.set(messages.CATALOGUES.best([caller.language]))

        line = ByteStream(connection)
        display = Display(caller.charset, caller.ansi, line_by_line=not caller.ansi)
        lossy = caller.enigma and caller.charset != "utf-8"
        terminal = Terminal(line.send, display, behind_board=True, loses_umlauts=lossy)
        # An inherited socket also carries telnet commands, which the door drops unanswered.
        feed = partial(terminal.feed, unwrap=TelnetFilter().feed) if connection else terminal.feed
        call = Call(
            house,
            terminal,
            address=f"caller {credential.caller_id}",
            limits=Limits(idle, _end_of_call(house, caller)),
            entrance=replace(entrance, board=board_name),
        )
        # The log has no aliases, since it outlives a deleted account.
        who = f"{board}: user {caller.user}" if caller.user is not None else f"{board}: a user"
        _log.info("%s came in", who)
        with nullcontext() if connection else raw_mode(), line.attached(terminal, feed):
            async with pulse.at_terminal(house, credential.account_id), sweeper.sweeping(house):
                last_line = await visit(call, credential)
        _log.info("%s %s %s", who, "hung up." if terminal.line_closed else "left.", last_line)


def _let_in(tx: Transaction, caller: Caller, board: str, name: str) -> tuple[Credential, str]:
    """With the board's name. The drop file's counts only while nobody has chosen one."""
    name = name or ("" if boards.name_of_door(tx, board) else caller.board_name)
    key = callers.door_key(board, caller.user, caller.alias)
    credential = callers.let_in(tx, boards.of_door(tx, board, name), "door", key, caller.alias)
    return credential, boards.name_of_door(tx, board)


def _end_of_call(house: House, caller: Caller) -> datetime | None:
    if caller.minutes_left is None:
        return None
    return house.now() + timedelta(minutes=min(max(caller.minutes_left, 1), _LONGEST_MINUTES))
