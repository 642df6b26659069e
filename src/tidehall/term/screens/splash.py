"""The sysop's whole screens: the welcome, a game's title and the goodbye."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tidehall.i18n.messages import _
from tidehall.term.call import Call, GoToTournament
from tidehall.term.display.canvas import HEIGHT, LAST_ROW, WIDTH, Canvas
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
    for page in _pages(rows):
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await _hold(call, page)
    return bool(rows)


def _pages(rows: Sequence[Text]) -> list[Sequence[Text]]:
    """They overlap, since the prompt covers a part of the last row."""
    if len(rows) == HEIGHT + 1:
        # Art programs offer 25 rows. One that repeats its neighbour is not worth a second page.
        repeated = next((y for y in range(HEIGHT, 0, -1) if rows[y] == rows[y - 1]), None)
        rows = [row for y, row in enumerate(rows) if y != repeated]
    last = max(0, len(rows) - HEIGHT)
    return [rows[first:][:HEIGHT] for first in (*range(0, last, LAST_ROW), last) if rows]


async def _hold(call: Call, page: Sequence[Text]) -> None:
    while True:
        call.console.show(partial(_paint, page))
        if await call.console.command() and not call.terminal.typed.enter_out_of_habit:
            return


def _paint(rows: Sequence[Text], canvas: Canvas) -> None:
    for y, row in enumerate(rows):
        canvas.put(0, y, row)
    prompt = f" {_('Press any key.')} "
    canvas.centre(LAST_ROW, [(prompt, DIM)])
    canvas.cursor = ((WIDTH + len(prompt)) // 2 - 1, LAST_ROW)
