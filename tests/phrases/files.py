"""Making packs' files, and reading them."""

import zipfile
from io import BytesIO

import pytest
from openpyxl import Workbook

from tidehall import Refusal
from tidehall.phrases.reading import pack_file
from tidehall.phrases.reading.tables import Choices


def reading(data, **choices):
    return pack_file.read(data.encode() if isinstance(data, str) else data, Choices(**choices))


def pairs(found):
    return [(each.phrase, each.category) for each in found.phrases]


def read(data, **choices):
    found = reading(data, **choices)
    assert found.problems == ()
    return pairs(found)


def refusal(data, **choices):
    with pytest.raises(Refusal) as raised:
        reading(data, **choices)
    return str(raised.value)


def xlsx(*sheets, hidden=()):
    book, saved = Workbook(), BytesIO()
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Week {number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    saved = BytesIO()
    with zipfile.ZipFile(saved, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()
