"""Ending a call whose time is up."""

import asyncio
from datetime import datetime

from tidehall.i18n import messages
from tidehall.i18n.messages import _
from tidehall.term.call import WARNING, Call


async def enforce(call: Call) -> None:
    """Warn, and then hang up, when the caller is idle or their time is over."""
    active = call.house.now()

    def note_key() -> None:
        nonlocal active
        active = call.house.now()

    call.terminal.on_key = note_key
    warned: set[datetime] = set()
    while True:
        messages.catalogue.set(call.catalogue)
        now, limits = call.house.now(), call.limits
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
                return call.terminal.hang_up(last_line)
            if isinstance(ends, datetime) and now >= ends - WARNING and ends not in warned:
                warned.add(ends)
                call.console.warn(warning)
        await asyncio.sleep(1)
