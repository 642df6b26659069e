"""From a sheet's rows to entries: a phrase, its category and its other spellings."""

from collections.abc import Iterator, Sequence

from tidehall.errors import Refusal
from tidehall.phrases.reading import markup
from tidehall.phrases.reading.background import paced
from tidehall.phrases.reading.checking import Entry, other_spellings, tidied
from tidehall.phrases.reading.columns import Columns
from tidehall.phrases.reading.tables import DELIMITERS, Row, Table, spread

# So many lines above the header of a list are a title beyond doubt.
_USUAL_TITLE_ROWS = 2


def of(table: Table, columns: Columns, left_out: Refusal | None = None) -> Iterator[Entry]:
    """One for each row with a phrase. `left_out` is a fault that all of them have."""
    sheet, body = columns.sheet, columns.body
    header = None if columns.header is None else sheet.rows[columns.header].cells
    widths = sorted(len(row.cells) for row in spread(body))
    width = len(header) if header else widths[len(widths) // 2]
    delimiter = DELIMITERS.get(table.separator or "none")

    def entry(row: Row, fault: Refusal | None) -> Entry:
        cell = tidied(row.cell(columns.phrase))
        phrase, fault = (
            _meant(cell),
            fault or (None if markup.unescaped(cell) else markup.doubt(cell)),
        )
        category = _meant(tidied(row.cell(columns.category)))
        also = tuple(map(_meant, other_spellings([row.cell(columns.also)])))
        return Entry(row.line, phrase, category, also, sheet.name, table.kind != "json", fault)

    titles, fault = _doubtful_titles(table, columns)
    yield from (entry(row, fault) for row in titles)
    for row in paced(body if header else body[len(titles) :]):
        if row.cells == header:
            # Files that were joined have their header more than once.
            continue
        whole = _rejoined(row, width, columns.phrase, delimiter) if delimiter else row
        if header and delimiter == "," and "".join(whole.cells[width:]).strip():
            yield entry(_joined(row, columns.phrase, len(row.cells) - width, ","), _surplus())
        elif (found := entry(whole, left_out)).phrase:
            yield found


def _meant(cell: str) -> str:
    return markup.unescaped(cell) or markup.unquoted(cell)


def _doubtful_titles(table: Table, columns: Columns) -> tuple[Sequence[Row], Refusal]:
    """The rows at the top that are left out, although they might be phrases."""
    rows = columns.sheet.rows
    if columns.header is not None:
        # Far down a list, the word may not have been meant as a header.
        above = rows[: columns.header]
        alike = [row for row in above if row.filled >= rows[columns.header].filled]
        fault = Refusal("title", "stands above the header, so it was taken for a title")
        return (above if len(alike) > _USUAL_TITLE_ROWS else ()), fault
    alone = table.kind != "json" and not columns.sheet.column_names and rows[0].filled == 1
    below = spread(rows[1:])
    title = alone and len(below) > 2 and all(row.filled > 1 for row in below)
    fault = Refusal("title", "stands alone above the table, so it was taken for a title")
    return (rows[:1] if title else ()), fault


def _rejoined(row: Row, width: int, phrase: int, delimiter: str) -> Row:
    """Whoever types a CSV by hand leaves the quotes off a phrase with a comma."""
    surplus = len(row.cells) - width
    if surplus > 0 and all(each[:1] == " " for each in row.cells[phrase + 1 :][:surplus]):
        return _joined(row, phrase, surplus, delimiter)
    return row


def _joined(row: Row, first: int, more: int, delimiter: str) -> Row:
    cells, end = row.cells, first + more + 1
    return Row(row.line, [*cells[:first], delimiter.join(cells[first:end]), *cells[end:]])


def _surplus() -> Refusal:
    return Refusal("surplus", "has more cells than the header; put a phrase with commas in quotes")
