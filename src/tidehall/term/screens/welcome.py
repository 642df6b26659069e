"""The house's welcome text: its beginning on the first screen, and all of it on a page."""

from tidehall.house.club import settings
from tidehall.house.club.settings import Club
from tidehall.term.call import Call
from tidehall.term.display import cells
from tidehall.term.display.canvas import WIDTH
from tidehall.term.display.cells import BOLD, Text

# What the picture and the menu leave free.
_ROWS = 2


async def club(call: Call) -> Club:
    return await call.house.read(settings.read) if call.public else Club()


def beginning(call: Call, text: str) -> tuple[list[Text], bool]:
    """The rows that fit, and whether there is more."""
    rows = [
        "".join(character for character, _style in row)
        for line in filter(None, text.splitlines())
        for row in cells.wrapped(line, WIDTH - 8, call.terminal.display.charset)
    ]
    more = len(rows) > _ROWS
    if more:
        rows[_ROWS - 1] += " …"
    return [[(row, BOLD)] for row in rows[:_ROWS]], more


async def show(call: Call) -> None:
    house = await club(call)
    await call.console.page(house.name, house.welcome.splitlines())
