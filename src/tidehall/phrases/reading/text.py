"""The entries of a list with a phrase a line, or of a CSV or TSV file."""

import csv
import re
from collections.abc import Iterator, Sequence

from tidehall.errors import Refusal
from tidehall.phrases.reading import tables
from tidehall.phrases.reading.tables import Entry, Header

_Lines = Sequence[tuple[int, str]]

_LINE_END = re.compile(r"\r*\n|[\r\x85\u2028\u2029]")
_DELIMITERS = "\t;,|"
_PADDING = " \t;,|\x1a"
# In a sentence, a comma is followed by a space, or by the thousands of a number.
_COLUMN_BREAK = re.compile(r"[\t;|]|,(?!\s|\d{3})")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
# Word's bullets come as a letter, or as a private character of a symbol font, before a tab.
_BULLET = re.compile(r"[•◦▪·*–\uf000-\uf0ff-]\s+|[o§]\t")
_NUMBER = re.compile(r"\(?\d{1,4}[.)](?!\d)\s*|\(?[a-z][.)]\s+")
_USUAL_TITLE_ROWS = 3
_LINES_IN_A_CELL = 4
_LONGEST_LINE = 10_000


def entries(text: str) -> list[Entry]:
    numbered = enumerate(_LINE_END.split(text), 1)
    lines = [(number, line[:_LONGEST_LINE]) for number, line in numbered if line.strip(_PADDING)]
    if len(lines) > tables.MAX_ROWS:
        raise tables.too_many_rows()
    headers = [
        (header, place, delimiter)
        for place, (_, line) in enumerate(lines[: tables.TITLE_ROWS])
        for delimiter in _DELIMITERS
        if (header := Header.among(_cells(line, delimiter)))
        # "Phrases, week 3" is a title.
        and (header.singular or header.category is not None or ", " not in line)
    ]
    if not headers:
        listed = list(_list(lines))
        columned = sum(bool(_COLUMN_BREAK.search(each.phrase)) for each in listed)
        if 2 * columned > max(len(listed), 2):
            raise tables.headless()
        return listed
    header, place, delimiter = max(headers, key=lambda found: found[0].certainty)
    if header.width > 1:
        return list(_rows(lines[place + 1 :], header, delimiter))
    # Far down a list, the word may not have been meant as a header.
    title = Refusal("title", "stands above the header, so it was taken for a title")
    above = lines[:place] if place >= _USUAL_TITLE_ROWS else ()
    return [*(Entry(*line, fault=title) for line in above), *_list(lines[place + 1 :])]


def _list(lines: _Lines) -> Iterator[Entry]:
    bare = [(number, line.strip(_PADDING)) for number, line in lines if not line.startswith("# ")]
    # A single phrase may well begin with a number.
    numbered = 2 * sum(bool(_NUMBER.match(line)) for _, line in bare) > max(len(bare), 2)
    for number, line in bare:
        marker = _BULLET.match(line) or (numbered and _NUMBER.match(line))
        phrase = line[marker.end() :] if marker else line
        quoted = _QUOTED.fullmatch(phrase)
        yield Entry(number, quoted[1].replace('""', '"') if quoted else phrase)


def _rows(lines: _Lines, header: Header, delimiter: str) -> Iterator[Entry]:
    for number, row in _joined(lines, delimiter):
        if row.startswith("# "):
            continue
        # Rows from a spreadsheet may have been pasted under typed ones.
        cells = _cells(row, delimiter if delimiter in row or "\t" not in row.strip() else "\t")
        surplus, pieces = len(cells) - header.width, row.split(delimiter)
        within = pieces[header.phrase + 1 : header.phrase + 1 + surplus]
        # Whoever types a CSV by hand leaves the quotes off a phrase with a comma.
        if surplus > 0 and len(pieces) == len(cells) and all(p.startswith(" ") for p in within):
            whole = delimiter.join([cells[header.phrase], *within])
            cells[header.phrase : header.phrase + 1 + surplus] = [whole]
        if delimiter == "," and "".join(cells[header.width :]).strip():
            fault = Refusal(
                "surplus", "has more cells than the header; put a phrase with commas in quotes"
            )
            yield Entry(number, row, fault=fault)
        else:
            yield header.entry(number, cells)


def _joined(lines: _Lines, delimiter: str) -> Iterator[tuple[int, str]]:
    """A quoted cell may hold line ends. A quote that is never closed costs only its own row."""
    place = 0
    while place < len(lines):
        number, row = lines[place]
        taken = 1
        if row.count('"') % 2:
            following = [line for _, line in lines[place + 1 : place + _LINES_IN_A_CELL]]
            closing = next((n for n, line in enumerate(following) if '"' in line), None)
            after = "" if closing is None else following[closing].partition('"')[2].strip(" ")
            if closing is not None and after[:1] in ("", delimiter):
                row, taken = " ".join([row, *following[: closing + 1]]), closing + 2
            else:
                row = row.replace('"', "")
        yield number, row
        place += taken


def _cells(row: str, delimiter: str) -> list[str]:
    if '"' not in row:
        edge = re.escape(delimiter)
        row = re.sub(rf"(^|{edge}) *[“„]([^“”„]*)[”“] *(?={edge}|$)", r'\1"\2"', row)
    return next(csv.reader([row], delimiter=delimiter, skipinitialspace=True))
