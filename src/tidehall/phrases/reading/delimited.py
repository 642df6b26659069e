"""The cells of a CSV or TSV file, which may have been typed by hand."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tidehall.phrases.reading.background import paced
from tidehall.phrases.reading.tables import MAX_COLUMNS, Row

_LINES_IN_A_ROW = 40
# The csv module refuses a longer cell than 128 KiB.
_LONGEST_ROW = 100_000


class Line(NamedTuple):
    number: int
    text: str


def rows(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    edge = re.escape(delimiter)
    opening = re.compile(rf'(?:^|{edge}) *+"')
    closing = re.compile(rf'(?:[^"]|"")*+" *+(?:{edge}|$)')
    curly = re.compile(rf"(^|{edge}) *+[“„]([^“”„]*+)[”“] *+(?={edge}|$)")
    following = 0
    for place, (number, line) in paced(enumerate(lines)):
        if place < following:
            continue
        row = line
        if line.count('"') % 2 and opening.search(line):
            row, more = _completed(line, lines[place + 1 : place + _LINES_IN_A_ROW], closing)
            following = place + 1 + more
        elif '"' not in line and ("“" in line or "„" in line):
            row = curly.sub(r'\1"\2"', line)
        # Rows from a spreadsheet may have been pasted under typed ones.
        pasted = delimiter not in row and "\t" in row.strip()
        yield Row(number, _cells(row[:_LONGEST_ROW], "\t" if pasted else delimiter))


def _completed(line: str, following: Sequence[Line], closing: re.Pattern[str]) -> tuple[str, int]:
    """A quoted cell may hold line ends. A quote that is never closed costs only its own row."""
    for count, (_, text) in enumerate(following, 1):
        if '"' not in text or '"' not in text.replace('""', ""):
            continue
        if not closing.match(text):
            break
        if text.count('"') % 2:
            return " ".join([line, *(each.text for each in following[:count])]), count
    return line.replace('"', ""), 0


def _cells(row: str, delimiter: str) -> list[str]:
    """Without quotes in the row, a cell keeps the space after a comma. `entries` looks at that."""
    if '"' not in row:
        return row.split(delimiter, MAX_COLUMNS)[:MAX_COLUMNS]
    return next(csv.reader([row], delimiter=delimiter, skipinitialspace=True))[:MAX_COLUMNS]
