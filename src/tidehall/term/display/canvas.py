"""A grid of cells, and the least that must be sent to turn one into the next."""

from collections.abc import Iterator, Sequence

from tidehall.term.display import cells
from tidehall.term.display.cells import PLAIN, Cell, Charset, Text

# BBS clients scroll when column 80 is written, and keep row 25 for themselves.
WIDTH, HEIGHT = 79, 24
LAST_ROW = HEIGHT - 1

_BLANK: Cell = (" ", PLAIN)
# Sending a few unchanged cells again is cheaper than moving the cursor past them.
_SHORT_GAP = 4


class Canvas:
    def __init__(self, charset: Charset, colour: bool) -> None:
        self.charset = charset
        self.colour = colour
        self.rows = [[_BLANK] * WIDTH for _ in range(HEIGHT)]
        self.cursor = (0, LAST_ROW)
        self.key_rows = range(LAST_ROW, HEIGHT)
        """The rows that list the keys, which no message may cover."""

    def put(self, x: int, y: int, text: Text, width: int = WIDTH) -> int:
        """Returns the column after the text, which is cut to `width` and to the canvas."""
        return self.put_cells(x, y, cells.row(text, self.charset), width)

    def put_cells(self, x: int, y: int, line: Sequence[Cell], width: int = WIDTH) -> int:
        line = cells.cut(line, min(width, WIDTH - x))
        self.rows[y][x : x + len(line)] = line
        return x + len(line)

    def centre(self, y: int, text: Text, x: int = 0, width: int = WIDTH) -> None:
        line = cells.row(text, self.charset)
        self.put_cells(x + max(0, width - len(line)) // 2, y, line, width)

    def wrap(self, x: int, y: int, text: Text, width: int, height: int) -> int:
        """Returns the row after the text."""
        lines = list(cells.wrapped(text, width, self.charset))[: max(0, height)]
        for offset, line in enumerate(lines):
            self.put_cells(x, y + offset, line)
        return y + len(lines)

    def clear_row(self, y: int) -> None:
        self.rows[y] = [_BLANK] * WIDTH

    def row_for_message(self, height: int) -> int:
        """Where it begins: below the keys if there is room, and otherwise just above them."""
        fits_below = self.key_rows.stop + height <= HEIGHT
        return (HEIGHT if fits_below else self.key_rows.start) - height

    def update_from(self, before: "Canvas | None", margin: int) -> str:
        """What a terminal that shows `before`, or nothing, needs in order to show this."""
        sent, style = [], None
        for y, row in enumerate(self.rows):
            old = before.rows[y] if before else None
            at = None
            for x in _changed(old, row):
                character, wanted = row[x]
                if not character:
                    continue
                if at != x:
                    sent.append(f"\x1b[{y + 1};{margin + x + 1}H")
                if wanted != style:
                    sent.append(cells.sgr(wanted, self.colour, style))
                    style = wanted
                sent.append(character)
                # Terminals disagree on the width of rare characters, so set the cursor anew.
                at = x + 1 if character < "\u0300" or "\u2500" <= character <= "\u259f" else None
        if sent or not before or before.cursor != self.cursor:
            sent.append(f"\x1b[{self.cursor[1] + 1};{margin + self.cursor[0] + 1}H")
        return "".join(sent)


def _changed(old: list[Cell] | None, new: list[Cell]) -> Iterator[int]:
    if old is None:
        yield from range(WIDTH)
    elif old != new:
        last = -WIDTH
        for x in (x for x in range(WIDTH) if old[x] != new[x]):
            yield from range(last + 1 if x - last <= _SHORT_GAP else x, x + 1)
            last = x
