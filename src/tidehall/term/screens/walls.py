"""Reading and writing on the walls."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing

from tidehall.house import walls
from tidehall.house.club import blocking
from tidehall.house.games import following
from tidehall.house.kinds import View
from tidehall.house.live import topics
from tidehall.house.walls import Post
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, KEY, PLAIN, Text
from tidehall.term.display.consoles import Keys
from tidehall.term.display.typed_keys import PAUSE_SECONDS
from tidehall.term.screens import reporting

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
        key, posts = await _page(call, shown, notes, keys)
        if not key:
            return
        with call.showing_refusals():
            if key == "g":
                shown = None if shown else game_id
            elif key == "r":
                await reporting.report(call, posts)
            elif key == "b":
                await reporting.block(call, posts)
            elif key == "u":
                await reporting.unblock(call)
            elif text := await call.console.ask(
                _("Your message"), limit=walls.MAX_LENGTH, kind="text"
            ):
                # Some terminals paste a line at a time, and a board may be two keys away.
                call.terminal.typed.mark_early(for_seconds=PAUSE_SECONDS)
                await call.act(walls.write, shown, text)


async def _page(
    call: Call, game_id: str | None, notes: list[str], keys: Keys
) -> tuple[str, list[Post]]:
    """The key that was chosen, and the posts that were shown then.

    On a full screen, the page is drawn again whenever the wall changes.
    """
    title = _("This game's wall") if game_id else _("Global wall")
    async with aclosing(following.follow(call.house, [topics.of_wall(game_id)])) as changes:
        await anext(changes)
        while True:
            posts = await call.house.read(walls.read, game_id, 0, _POSTS_SHOWN, call.account)
            more_keys = await _reporting_keys(call, posts)
            explained: list[Text] = [[(" ".join(more_keys.values()), DIM)]] if more_keys else []
            lines = [*notes, *explained, *_lines(call, posts)]
            all_keys = keys | dict.fromkeys(more_keys, "")
            page = asyncio.create_task(call.console.page(title, lines, all_keys))
            changed = asyncio.create_task(_next_change(call, changes))
            try:
                await asyncio.wait([page, changed], return_when=asyncio.FIRST_COMPLETED)
                if page.done():
                    return page.result(), posts
            finally:
                page.cancel()
                changed.cancel()
                await asyncio.wait([page, changed])


async def _next_change(call: Call, changes: AsyncIterator[object]) -> None:
    """Line by line there is none, since the whole wall would be read out again."""
    if call.line_by_line or await anext(changes, None) is None:
        await asyncio.Future()


async def _reporting_keys(call: Call, posts: list[Post]) -> Keys:
    """Each with a sentence for the top of the page, since the last row has no room for them."""
    keys = {}
    if any(post.name != call.account.name for post in posts):
        keys = {"R": _("R reports a message."), "B": _("B blocks a player.")}
    if await call.house.read(blocking.blocked_names, call.account):
        keys["U"] = _("U lists those you blocked.")
    return keys


def _lines(call: Call, posts: list[Post]) -> list[Text]:
    lines: list[Text] = [
        [
            (f"{number:2} ", KEY),
            (call.local_time(post.at).strftime(_("%m-%d %H:%M")) + " ", DIM),
            (f"{post.name}: ", BOLD),
            (post.text, PLAIN),
        ]
        for number, post in enumerate(posts, 1)
    ]
    return lines or [_("Nothing is written here yet.")]
