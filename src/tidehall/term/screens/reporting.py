"""Reporting a post on a wall, and blocking or unblocking a player."""

from collections.abc import Sequence

from tidehall.house.club import blocking, reports
from tidehall.house.walls import Post
from tidehall.i18n.messages import _
from tidehall.term.call import Call


async def report(call: Call, posts: Sequence[Post]) -> None:
    """`posts` are those on the screen, numbered from 1."""
    post = await _chosen(call, _("Report which message?"), posts)
    if post is None:
        return
    reason = await call.console.ask(
        _("Reason (optional)"),
        limit=reports.MAX_REASON_LENGTH,
        kind="text",
        note=f"{post.name}: {post.text}",
    )
    if reason is not None:
        await call.act(reports.report, post.id, reason)
        call.console.say_briefly(_("Thank you. The message is reported."))


async def block(call: Call, posts: Sequence[Post]) -> None:
    if post := await _chosen(call, _("Block the author of which message?"), posts):
        await block_player(call, post.name)


async def block_player(call: Call, name: str) -> None:
    note = _("You get no challenges, games or messages from a player you block. They are not told.")
    if await call.console.confirm(_("Block {name}?", name=name), note=note):
        await call.act(blocking.block, name)
        call.console.say_briefly(_("{name} is blocked.", name=name))


async def unblock(call: Call) -> None:
    blocked = await call.house.read(blocking.blocked_names, call.account)
    lines = [f"{number:3} {name}" for number, name in enumerate(blocked, 1)]
    if not (blocked and await call.console.page(_("Blocked players"), lines, {"U": _("Unblock")})):
        return
    if number := await call.console.number(_("Unblock whom?"), range(1, len(blocked) + 1)):
        await unblock_player(call, blocked[number - 1])


async def unblock_player(call: Call, name: str) -> None:
    await call.act(blocking.unblock, name)
    call.console.say_briefly(_("{name} is no longer blocked.", name=name))


async def _chosen(call: Call, question: str, posts: Sequence[Post]) -> Post | None:
    number = await call.console.number(question, range(1, len(posts) + 1))
    return posts[number - 1] if number else None
