"""Finding the phrases among the cells of a table, whatever file it came from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from tidehall.errors import Refusal

MAX_ROWS = 20_000
# How many rows that are not empty a title may take up.
TITLE_ROWS = 10

_PHRASE = ("phrase", "begriff")
_PHRASES = ("phrases", "phrasen", "begriffe")
_CATEGORY = ("category", "categories", "kategorie", "kategorien")


@dataclass(frozen=True)
class Entry:
    line: int
    phrase: str
    category: str = ""
    sheet: str = ""
    """Only in a workbook with several."""
    fault: Refusal | None = None
    """Why its place in the file rules it out."""


@dataclass(frozen=True)
class Header:
    phrase: int
    category: int | None
    width: int
    singular: bool

    @classmethod
    def among(cls, cells: Sequence[str]) -> Self | None:
        names = [cell.strip().strip("\"“”„':*").strip().casefold() for cell in cells]
        singular = [n for n, name in enumerate(names) if name in _PHRASE]
        if len(singular) > 1:
            raise Refusal("bad_pack", 'several columns are headed "phrase"; put them into one')
        phrase = singular or [n for n, name in enumerate(names) if name in _PHRASES]
        category = next((n for n, name in enumerate(names) if name in _CATEGORY), None)
        return cls(phrase[0], category, len(cells), bool(singular)) if phrase else None

    @property
    def certainty(self) -> tuple[bool, bool, int]:
        """A title such as "Phrases" looks like a header too, but less so."""
        return self.category is not None, self.singular, self.width

    def entry(self, line: int, cells: Sequence[str], sheet: str = "") -> Entry:
        def cell(column: int | None) -> str:
            return cells[column] if column is not None and column < len(cells) else ""

        return Entry(line, cell(self.phrase), cell(self.category), sheet)


def headless() -> Refusal:
    return Refusal(
        "bad_pack", 'this has several columns; add a first row that heads one of them "phrase"'
    )


def too_many_rows() -> Refusal:
    return Refusal("too_large", "a pack's file may have {limit} lines at most", limit=MAX_ROWS)
