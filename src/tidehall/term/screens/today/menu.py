"""The day's puzzles at the top of the first screen."""

import asyncio
from datetime import date

from tidehall.house.today import summary
from tidehall.house.today.summary import Today
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display import cells
from tidehall.term.display.canvas import WIDTH
from tidehall.term.display.cells import BOLD, GOLD, KEY, PLAIN, Span, Text
from tidehall.term.display.consoles import Keys
from tidehall.term.screens import art
from tidehall.term.screens.today import words

# The first two are the columns of the menu below.
_KEYS_AT, _STATES_AT, _SECOND_KEYS_AT = 10, 28, 54
_LOOK_SECONDS = 1


async def read(call: Call, day: date | None = None) -> Today:
    """Without loading the engine, for which every door's first screen would wait."""
    return await call.house.read(
        summary.of_day, call.who, call.catalogue, day, engine_runs=not call.engine_missing
    )


async def wait_for_next_day(call: Call, today: Today) -> None:
    # One long sleep would not count the time for which a laptop is shut.
    while call.house.now() < today.next_at:
        await asyncio.sleep(_LOOK_SECONDS)


def keys(today: Today) -> Keys:
    return dict.fromkeys("1234", "") | words.yesterdays_key(today)


def sentences(today: Today) -> list[Text]:
    puzzles = [f"{key}  {name}: {state[0]}" for key, name, state in words.puzzles(today)]
    return [_heading(today), *puzzles, *(f"{key}  {name}" for key, name in _others())]


def rows(call: Call, today: Today) -> list[Text]:
    """A heading that floats in the sea, and a row for each puzzle."""
    charset = call.terminal.display.charset

    def padded(line: list[Span], width: int) -> list[Span]:
        return [*line, (" " * (width - len(cells.row(line, charset))), PLAIN)]

    [(sea, blue)] = art.sea(charset)[-1]
    heading = call.terminal.plain(f" {_heading(today)} ")
    left = (len(sea) - len(heading)) // 2
    found: list[Text] = [[(sea[:left], blue), (heading, GOLD), (sea[left + len(heading) :], blue)]]
    for (key, name, state), other in zip(words.puzzles(today), _others(), strict=True):
        line = padded([(" " * _KEYS_AT + key, KEY), (f"  {name}", BOLD)], _STATES_AT)
        line = padded([*line, state], _SECOND_KEYS_AT)
        found.append(padded([*line, (other[0], KEY), (f"  {other[1]}", BOLD)], WIDTH))
    return found


def _heading(today: Today) -> str:
    name = _("Today’s puzzles")
    return f"{name}: {words.streak(today.streak)}" if today.streak else name


def _others() -> list[tuple[str, str]]:
    return [("3", _("Practice")), ("4", _("Your day"))]
