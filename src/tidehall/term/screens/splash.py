"""The sysop's whole screens: the welcome, a game's title and the goodbye."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tidehall.i18n.messages import _
from tidehall.term.call import Call, GoToTournament
from tidehall.term.display.canvas import LAST_ROW, Canvas
from tidehall.term.display.cells import DIM, Text
from tidehall.term.screens import sysop_screens

_GOODBYE_SECONDS = 5


async def opening(call: Call) -> None:
    """One screen at most stands between a caller and the game that they have chosen."""
    if not (call.entrance.game and await show_once(call, call.entrance.game)):
        await show_once(call, "welcome")


async def goodbye(call: Call) -> None:
    """It is held for a moment, since the board clears the screen as soon as the call ends."""
    with suppress(GoToTournament):
        await show_once(call, "goodbye", _GOODBYE_SECONDS)


async def show_once(call: Call, name: str, seconds: float | None = None) -> bool:
    """Whether there was something to show. Without `seconds`, it stays until a key is pressed."""
    if name in call.splashes_shown:
        return False
    call.splashes_shown.add(name)
    rows = await sysop_screens.picture(call, name)
    if call.line_by_line:
        for row in rows:
            call.console.say(call.terminal.plain(row))
        return bool(rows)
    for first in range(0, len(rows), LAST_ROW):
        # A last page that is short keeps the rows above it, as if the picture had scrolled.
        page = rows[: first + LAST_ROW][-LAST_ROW:]
        while True:
            call.console.show(partial(_paint, page))
            if await call.console.command(seconds) or seconds:
                break
    return bool(rows)


def _paint(rows: Sequence[Text], canvas: Canvas) -> None:
    for y, row in enumerate(rows):
        canvas.put(0, y, row)
    canvas.cursor = (canvas.put(1, LAST_ROW, [(f"{_('Press any key.')} ", DIM)]), LAST_ROW)
