"""A bulletin as a file's bytes: its picture, title, rows and date, within a number of lines."""

from collections.abc import Sequence
from itertools import groupby

from tidehall.i18n.messages import _, moment
from tidehall.term.display import cells
from tidehall.term.display.canvas import WIDTH
from tidehall.term.display.cells import BAR, DIM, FAINT, PLAIN, Cell, Charset, Text
from tidehall.term.transports.bulletins import board_codes
from tidehall.term.transports.bulletins.contents import Bulletin

_MARGIN = 2
_TITLE = "1;33;44"
# A shorter bulletin has no room for its picture: the heading and a top ten come first.
_ROWS_BEFORE_ORNAMENT = 11

_Row = list[Cell]


def ansi(bulletin: Bulletin, most: int | None) -> bytes:
    picture = [cells.row(line, "cp437") for line in bulletin.picture if line]
    centred = [[*_spaces((WIDTH - len(row)) // 2), *row] for row in picture]
    rows = _rows(bulletin, "cp437", most, above=centred, below=[])
    # Synchronet leaves out a row that holds nothing but a colour code.
    lines = (f"{shown}\x1b[0m" if (shown := _coloured(row)) else "" for row in rows)
    return "".join(f"{line}\r\n" for line in lines).encode("cp437")


def plain(bulletin: Bulletin, most: int | None) -> bytes:
    rule = [cells.row("=" * WIDTH, "ascii")]
    rows = _rows(bulletin, "ascii", most, above=rule, below=rule)
    return "".join(f"{_text(row)}\r\n" for row in rows).encode("ascii")


def _rows(
    bulletin: Bulletin, charset: Charset, most: int | None, above: list[_Row], below: list[_Row]
) -> list[_Row]:
    """`above` and `below` are the title's ornaments."""
    title, date = _title(bulletin, charset), _date(bulletin, charset)
    top, bottom = [*above, title, *below, []], [[], date]
    if most is not None and most - len(top) - len(bottom) < _ROWS_BEFORE_ORNAMENT:
        top, bottom = [title], [date]
    room = None if most is None else most - len(top) - len(bottom)
    return [_defused(row) for row in (*top, *_body(bulletin.lines, charset, room), *bottom)][:most]


def _title(bulletin: Bulletin, charset: Charset) -> _Row:
    left = cells.row([(" " * _MARGIN + bulletin.title, _TITLE)], charset)
    name = cells.shortened(bulletin.publisher, WIDTH - len(left) - 2 * _MARGIN, charset)
    right = cells.row([(name + " " * _MARGIN, BAR)], charset)
    return [*left, *_spaces(WIDTH - len(left) - len(right), BAR), *right]


def _date(bulletin: Bulletin, charset: Charset) -> _Row:
    said = _("As of {time}", time=moment(bulletin.at))
    end = cells.row([(f" {said} ", DIM), ("──", FAINT)], charset)
    return [*cells.row([("─" * (WIDTH - len(end)), FAINT)], charset), *end]


def _body(lines: Sequence[Text], charset: Charset, room: int | None) -> list[_Row]:
    """No entry is cut in the middle, unless it is the first."""
    rows: list[_Row] = []
    for line in lines:
        entry = list(cells.wrapped(line, WIDTH - 2 * _MARGIN, charset))
        if rows and room is not None and len(rows) + len(entry) > room:
            break
        rows += [[*_spaces(_MARGIN * (1 + bool(n))), *row] for n, row in enumerate(entry)]
    while rows and not _text(rows[-1]):
        rows.pop()
    return rows if room is None else rows[: max(0, room)]


def _defused(row: _Row) -> _Row:
    """Last of all, since folding a name to ASCII, or joining two, can make a code as well."""
    text = board_codes.defused(cells.characters(row))
    return [(character, style) for character, (_was, style) in zip(text, row, strict=True)]


def _spaces(count: int, style: str = PLAIN) -> _Row:
    return [(" ", style)] * count


def _text(row: _Row) -> str:
    return cells.characters(row).rstrip()


def _coloured(row: _Row) -> str:
    # Spaces at the end show only in the title's bar.
    shown = row if row and row[-1][1] == BAR else row[: len(_text(row))]
    runs = groupby(shown, key=lambda cell: cell[1])
    return "".join(cells.sgr(style, colour=True) + cells.characters(run) for style, run in runs)
