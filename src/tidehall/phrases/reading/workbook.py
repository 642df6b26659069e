"""The entries of an xlsx workbook."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from io import BytesIO
from typing import Any

from openpyxl import load_workbook

from tidehall.errors import Refusal
from tidehall.phrases.reading import tables
from tidehall.phrases.reading.tables import Entry, Header

MAX_UNPACKED_BYTES = 10 * 1024 * 1024
_MAX_SHEETS, _COLUMNS = 100, 64
# Excel's own limit, down to which people format whole columns.
_LAST_ROW = 1_048_576

_Rows = list[tuple[int, list[str]]]


def entries(data: bytes) -> list[Entry]:
    """Of every visible sheet with a header or, if none has one, of those with a single column."""
    try:
        sheets = _sheets(data)
    except Refusal:
        raise
    except Exception:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise Refusal(
            "bad_pack",
            "this is not an xlsx workbook, or it is damaged; save it as text, CSV or xlsx",
        ) from None
    named = [(name if len(sheets) > 1 else "", rows) for name, rows in sheets.items()]
    if not any(_header(rows) for _, rows in named):
        return [entry for name, rows in named for entry in _single_column(rows, name)]
    return [entry for name, rows in named for entry in _below_the_header(rows, name)]


def _sheets(data: bytes) -> dict[str, _Rows]:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise Refusal(
                "too_large",
                "a workbook may unpack to {limit} MB at most",
                limit=MAX_UNPACKED_BYTES // 1024**2,
            )
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        with closing(book):
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(visible) > _MAX_SHEETS:
                raise Refusal(
                    "too_large", "a workbook may have {limit} sheets at most", limit=_MAX_SHEETS
                )
            return {sheet.title: rows for sheet in visible if (rows := list(_rows(sheet)))}


def _rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    # The size that a sheet claims is often wrong.
    sheet.reset_dimensions()
    found = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = [_text(value) for value in values[:_COLUMNS]]
        if "".join(cells).strip():
            found += 1
            yield number, cells
        if found > tables.MAX_ROWS or number > _LAST_ROW:
            raise tables.too_many_rows()


def _text(value: object) -> str:
    shown = value.date() if isinstance(value, datetime) else value
    return "" if shown is None else str(shown)


def _header(rows: _Rows) -> tuple[Header, int] | None:
    first = enumerate(rows[: tables.TITLE_ROWS])
    found = [(header, place) for place, (_, cells) in first if (header := Header.among(cells))]
    return max(found, key=lambda each: each[0].certainty, default=None)


def _below_the_header(rows: _Rows, sheet: str) -> list[Entry]:
    if not (found := _header(rows)):
        fault = Refusal("headless", 'this sheet is left out, since no column is headed "phrase"')
        return [Entry(rows[0][0], " ".join(rows[0][1]), sheet=sheet, fault=fault)]
    header, place = found
    return [header.entry(number, cells, sheet) for number, cells in rows[place + 1 :]]


def _single_column(rows: _Rows, sheet: str) -> list[Entry]:
    if len({n for _, cells in rows for n, cell in enumerate(cells) if cell.strip()}) > 1:
        raise tables.headless()
    return [Entry(number, "".join(cells), sheet=sheet) for number, cells in rows]
