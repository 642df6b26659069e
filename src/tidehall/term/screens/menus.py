"""What the first screen and CONFLUX's title page share: rows of choices that keep up with news."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from tidehall.house.today.summary import Today
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, GOLD, KEY, Text
from tidehall.term.display.consoles import Keys
from tidehall.term.screens import alerts
from tidehall.term.screens.today import menu as today_menu

_NAME_WIDTH = 15


@dataclass(frozen=True)
class Entry:
    name: str
    meaning: str
    news: str = ""
    """Stands out in place of the meaning."""


def lines(call: Call, entries: dict[str, Entry], name_width: int = _NAME_WIDTH) -> list[Text]:
    return [
        [
            (" " * (0 if call.line_by_line else 8) + key, KEY),
            (f"  {call.terminal.plain(entry.name):{name_width}}", BOLD),
            (entry.news or entry.meaning, GOLD if entry.news else DIM),
        ]
        for key, entry in entries.items()
    ]


async def choose(
    call: Call, today: Today, title: str, rows: Sequence[Text], keys: Keys, picture: Sequence[Text]
) -> str:
    """On a full screen. The key that is chosen, or "" once the news is out of date."""
    page = asyncio.create_task(call.console.page(title, rows, keys, picture))
    changed = asyncio.create_task(call.alerts_changed.wait())
    midnight = asyncio.create_task(today_menu.wait_for_next_day(call, today))
    try:
        await asyncio.wait([page, changed, midnight], return_when=asyncio.FIRST_COMPLETED)
        return page.result() if page.done() else ""
    finally:
        for task in (page, changed, midnight):
            task.cancel()


def quit_label(call: Call) -> str:
    """For the Q that ends the call."""
    return _("Quit to BBS") if call.terminal.behind_board else _("Quit")


async def news_of_games(call: Call) -> str:
    kinds = [alert.kind for alert in await alerts.current(call) if alert.kind != "waiting"]
    challenges = kinds.count("challenge")
    others = len(kinds) - challenges
    said = (
        ngettext("{n} challenge", "{n} challenges", challenges) if challenges else "",
        ngettext("news of {n} game", "news of {n} games", others) if others else "",
    )
    return ", ".join(filter(None, said))
