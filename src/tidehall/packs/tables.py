"""Finding the phrases among the cells of a table, whatever file it came from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from tidehall.errors import Refusal

MAX_ROWS = 20_000
# How many rows that are not empty a title may take up.
TITLE_ROWS = 10

_PHRASE = ("phrase", "phrases", "phrasen", "begriff", "begriffe")
_CATEGORY = ("category", "categories", "kategorie", "kategorien")


@dataclass(frozen=True)
class Entry:
    line: int
    phrase: str
    category: str = ""
    sheet: str = ""
    """Only in a workbook with several."""


@dataclass(frozen=True)
class Header:
    phrase: int
    category: int | None
    width: int

    @classmethod
    def among(cls, cells: Sequence[str]) -> Self | None:
        names = [cell.strip().strip("\"“”„':*").strip().casefold() for cell in cells]
        phrase = next((n for n, name in enumerate(names) if name in _PHRASE), None)
        category = next((n for n, name in enumerate(names) if name in _CATEGORY), None)
        return None if phrase is None else cls(phrase, category, len(cells))

    def entry(self, line: int, cells: Sequence[str], sheet: str = "") -> Entry:
        def cell(column: int | None) -> str:
            return cells[column] if column is not None and column < len(cells) else ""

        return Entry(line, cell(self.phrase), cell(self.category), sheet)


def headless() -> Refusal:
    return Refusal("bad_pack", 'this has several columns, and none of them is headed "phrase"')


def too_many_rows() -> Refusal:
    return Refusal("too_large", "a pack's file may have {limit} lines at most", limit=MAX_ROWS)
