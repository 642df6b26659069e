"""The board's name, and the house's welcome: its beginning on the first screen, or all of it."""

from tidehall.house.club import settings
from tidehall.house.club.settings import Club
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display import cells
from tidehall.term.display.canvas import WIDTH
from tidehall.term.display.cells import BOLD, DIM, Text

_MOST_ROWS = 2


async def club(call: Call) -> Club:
    return await call.house.read(settings.read) if call.public else Club()


def presents(call: Call) -> Text:
    """The row with the board's name, which is empty if it has none."""
    name = cells.shortened(call.entrance.board, WIDTH - 20, call.terminal.display.charset)
    before, _name, after = _("{board} presents", board="\n").partition("\n")
    return [(before, DIM), (name, BOLD), (after, DIM)] if name else ""


def beginning(call: Call, text: str, room: int) -> tuple[list[Text], bool]:
    """The rows that fit, and whether there is more."""
    room = max(0, min(room, _MOST_ROWS))
    rows = [
        cells.characters(row)
        for line in filter(None, text.splitlines())
        for row in cells.wrapped(line, WIDTH - 8, call.terminal.display.charset)
    ]
    more = len(rows) > room
    if more and room:
        rows[room - 1] += " …"
    return [[(row, BOLD)] for row in rows[:room]], more


async def show(call: Call) -> None:
    house = await club(call)
    await call.console.page(house.name, house.welcome.splitlines())
