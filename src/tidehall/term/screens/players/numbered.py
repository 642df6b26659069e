"""A list of players, a screenful at a time, in which a number leads to a player's page."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, KEY, Span, Text
from tidehall.term.display.consoles import Keys
from tidehall.term.screens import bbs_league
from tidehall.term.screens.players import page

_ROWS = 20
# As many as have a key of their own.
_ROWS_READ_OUT = 9


@dataclass(frozen=True)
class Row:
    name: str
    columns: Sequence[Span] = ()
    """They stand before the name, whose width then shifts none of them."""
    remark: str = ""
    board: str | None = None


Reader = Callable[[int, int], Awaitable[Sequence[Row]]]
"""Gives the rows for an offset and a limit."""


async def show(
    call: Call, title: str, above: Sequence[Text], read: Reader, nobody: str, keys: Keys
) -> str:
    """Until one of `keys` is chosen, or the caller goes back, which gives ""."""
    offset = 0
    while True:
        size = _ROWS_READ_OUT if call.line_by_line else _ROWS - len(above)
        found = await read(offset, size + 1)
        rows = found[:size]
        lines = _lines(call, rows) or [nobody]
        digits = {str(number): "" for number in range(1, min(len(rows), 9) + 1)}
        steps = {"-": _("previous")} if offset else {}
        steps |= {"+": _("next")} if len(found) > size else {}
        key = await call.console.page(title, [*above, *lines], digits | keys | steps)
        if key in steps:
            offset += size if key == "+" else -size
        elif key not in digits:
            return key
        elif row := await _chosen(call, rows, key):
            with call.showing_refusals():
                await page.show(call, row.name)


def _lines(call: Call, rows: Sequence[Row]) -> list[Text]:
    lines = [_line(number, row) for number, row in enumerate(rows, 1)]
    boards = bbs_league.beside(lines, [row.board for row in rows], call.terminal.display.charset)
    return [[*line, (board, DIM)] for line, board in zip(lines, boards, strict=True)]


def _line(number: int, row: Row) -> list[Span]:
    remark = f"  {row.remark}" if row.remark else ""
    return [*row.columns, (f"{f'[{number}]':>4} ", KEY), (row.name, BOLD), (remark, DIM)]


async def _chosen(call: Call, rows: Sequence[Row], digit: str) -> Row | None:
    """In a long list, a digit may be the first of two."""
    typed = digit
    if len(rows) > 9:
        typed = (
            await call.console.ask(_("Which player"), limit=2, kind="code", start=digit) or ""
        ).strip()
    if typed.isdecimal() and 1 <= int(typed) <= len(rows):
        return rows[int(typed) - 1]
    if typed:
        call.console.say_briefly(
            _("Give a number from {least} to {most}.", least=1, most=len(rows))
        )
    return None
