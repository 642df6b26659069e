"""Reading and writing on the walls."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing

from tidehall.house import walls
from tidehall.house.games import following
from tidehall.house.kinds import View
from tidehall.house.live import topics
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, PLAIN, Text
from tidehall.term.display.consoles import Keys

_POSTS_SHOWN = 50


async def show(call: Call, view: View | None) -> None:
    """A game's wall, from which the global one is a key away. A local game has none."""
    game_id = shown = view.id if view and not view.local else None
    while True:
        closed = shown and view and not view.may_post
        keys = {} if closed else {"W": _("Write")}
        if game_id:
            keys["G"] = _("Global wall") if shown else _("Game's wall")
        notes = [_("Only the players can write here until the game is over.")] if closed else []
        key = await _page(call, shown, notes, keys)
        if not key:
            return
        if key == "g":
            shown = None if shown else game_id
        elif text := await call.console.ask(_("Your post"), limit=walls.MAX_LENGTH):
            with call.showing_refusals():
                await call.act(walls.write, shown, text)


async def _page(call: Call, game_id: str | None, notes: list[str], keys: Keys) -> str:
    """On a full screen, the page is drawn again whenever the wall changes."""
    title = _("This game's wall") if game_id else _("Global wall")
    async with aclosing(following.follow(call.house, [topics.of_wall(game_id)])) as changes:
        await anext(changes)
        while True:
            lines = [*notes, *await _lines(call, game_id)]
            page = asyncio.create_task(call.console.page(title, lines, keys))
            changed = asyncio.create_task(_next_change(call, changes))
            try:
                await asyncio.wait([page, changed], return_when=asyncio.FIRST_COMPLETED)
                if page.done():
                    return page.result()
            finally:
                page.cancel()
                changed.cancel()
                await asyncio.wait([page, changed])


async def _next_change(call: Call, changes: AsyncIterator[object]) -> None:
    """Line by line there is none, since the whole wall would be read out again."""
    if call.line_by_line or await anext(changes, None) is None:
        await asyncio.Future()


async def _lines(call: Call, game_id: str | None) -> list[Text]:
    lines: list[Text] = [
        [
            (call.local_time(post.at).strftime(_("%m-%d %H:%M")) + " ", DIM),
            (f"{post.name}: ", BOLD),
            (post.text, PLAIN),
        ]
        for post in await call.house.read(walls.read, game_id, 0, _POSTS_SHOWN, call.account)
    ]
    return lines or [_("Nothing is written here yet.")]
