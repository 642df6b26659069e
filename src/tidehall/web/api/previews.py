"""How a pack's file was read, as the API says it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from tidehall.conflux.phrases import MAX_LENGTH
from tidehall.errors import Refusal
from tidehall.house.conflux.packs import Pack, Phrase
from tidehall.phrases.reading.background import paced
from tidehall.phrases.reading.checking import place_of, tidied
from tidehall.phrases.reading.pack_file import Layout, Reading
from tidehall.phrases.reading.tables import Separator, clipped
from tidehall.web.refusals import Error

_SAMPLE_ROWS, _ROWS_WITH_ACCENTS = 5, 2

_Gettext = Callable[[str], str]


@dataclass(frozen=True)
class Problem:
    line: int
    phrase: str
    error: str
    place: str
    message: str
    category: str
    also: Sequence[str]
    row: int
    """Where it stands among the phrases and problems together, from 0."""


@dataclass(frozen=True)
class PackTable:
    """The start of the file as a table. Columns are numbered from 1, and 0 is none."""

    encoding: str | None
    separator: Separator | None
    header: bool | None
    """None if the file names its columns in another way, as JSON does."""
    names: list[str]
    sample: list[list[str]]
    column: int
    category_column: int
    also_column: int


@dataclass(frozen=True)
class Preview:
    phrases: list[Phrase]
    problems: list[Problem]
    warnings: list[Error]
    table: PackTable | None


@dataclass(frozen=True)
class Saved(Pack):
    problems: list[Problem]
    warnings: list[Error]


def preview(file: Reading, gettext: _Gettext) -> Preview:
    phrases = [Phrase(each.phrase, each.category, each.also) for each in paced(file.phrases)]
    table = _table(file.layout) if file.layout else None
    return Preview(phrases, _problems(file, gettext), _worded(file.warnings, gettext), table)


def saved(pack: Pack, file: Reading, gettext: _Gettext) -> Saved:
    warnings = _worded(file.warnings, gettext)
    return Saved(**vars(pack), problems=_problems(file, gettext), warnings=warnings)


def _problems(file: Reading, gettext: _Gettext) -> list[Problem]:
    return [
        Problem(
            entry.line,
            entry.phrase,
            fault.code,
            place_of(entry).message(gettext),
            fault.message(gettext),
            entry.category,
            entry.also,
            entry.row,
        )
        for entry, fault in paced(file.problems)
    ]


def _worded(warnings: Sequence[Refusal], gettext: _Gettext) -> list[Error]:
    return [Error(each.code, each.message(gettext)) for each in warnings]


def _table(layout: Layout) -> PackTable:
    columns, body = layout.columns, layout.columns.body
    sample = list(body[:_SAMPLE_ROWS])
    if all(row.cell(columns.phrase).isascii() for row in sample):
        # Only rows like these show whether the encoding is right.
        accented = (row for row in paced(body) if not row.cell(columns.phrase).isascii())
        sample += islice(accented, _ROWS_WITH_ACCENTS)
    return PackTable(
        layout.encoding,
        layout.table.separator,
        None if columns.sheet.column_names else columns.header is not None,
        [_shown(name) for name in columns.names],
        [[_shown(row.cell(n)) for n in range(len(columns.names))] for row in paced(sample)],
        *(0 if n is None else n + 1 for n in (columns.phrase, columns.category, columns.also)),
    )


def _shown(cell: str) -> str:
    return tidied(clipped(cell, MAX_LENGTH))
