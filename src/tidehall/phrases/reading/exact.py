"""A pack's phrases in forms that need no guessing: rows that come in, and a TSV that goes out."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from tidehall.errors import Refusal
from tidehall.phrases.reading import json_file, markup, tables
from tidehall.phrases.reading.background import paced
from tidehall.phrases.reading.checking import Entry, other_spellings, tidied


def entries(data: bytes) -> Iterator[Entry]:
    """Of a JSON list of phrases as the API shows them. No number, bullet or quote is dropped."""
    rows = json_file.parsed(data.decode("utf-8-sig", "replace"))
    if not isinstance(rows, list):
        raise _not_rows()
    if len(rows) > tables.MAX_ROWS:
        raise tables.too_many_rows()
    return (_entry(number, row) for number, row in paced(enumerate(rows, 1)))


def as_tsv(phrases: Iterable[tuple[str, str, Sequence[str]]]) -> str:
    """A TSV that reads back the same, and stays text in a spreadsheet."""
    rows = [
        (markup.escaped(phrase), markup.escaped(category), "; ".join(map(markup.escaped, also)))
        for phrase, category, also in phrases
    ]
    width, file = 3 if any(also for *_, also in rows) else 2, StringIO()
    writer = csv.writer(file, delimiter="\t", lineterminator="\n")
    writer.writerows(row[:width] for row in [("phrase", "category", "also"), *rows])
    return file.getvalue()


def _entry(number: int, row: object) -> Entry:
    if not isinstance(row, dict):
        raise _not_rows()
    phrase, category, also = row.get("phrase"), row.get("category", ""), row.get("also", [])
    if not (isinstance(phrase, str) and isinstance(category, str) and isinstance(also, list)):
        raise _not_rows()
    if not all(isinstance(each, str) for each in also):
        raise _not_rows()
    return Entry(number, tidied(phrase), tidied(category), other_spellings(also), in_lines=False)


def _not_rows() -> Refusal:
    return Refusal(
        "bad_pack",
        'rows are a list of objects, each with "phrase" and perhaps "category" and "also"',
    )
