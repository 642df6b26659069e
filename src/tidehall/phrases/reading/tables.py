"""What every kind of file is turned into, and what its owner may say about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tidehall.errors import Refusal

MAX_ROWS = 30_000
"""That are not empty. It leaves room for a full pack and many rows that are left out."""
MAX_COLUMNS = 64
MAX_CELL_LENGTH = 2000

Separator = Literal[
    "tab", "semicolon", "comma", "bar", "colon", "dash", "equals", "bracket", "none"
]
DELIMITERS: dict[Separator, str] = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|"}
"""The separators that follow the rules of CSV."""


@dataclass(frozen=True)
class Choices:
    """Whatever is None is guessed. A column is its header or its number from 1, and "0" is none."""

    column: str | None = None
    category_column: str | None = None
    also_column: str | None = None
    header: bool | None = None
    separator: Separator | None = None
    encoding: str | None = None
    format: Literal["file", "rows"] = "file"
    """Rows are a JSON list of phrases as the API shows them, and the other choices do not apply."""


GUESS_ALL = Choices()


class Row(NamedTuple):
    line: int
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        cell = self.cells[column] if column is not None and column < len(self.cells) else ""
        return cell if len(cell) <= MAX_CELL_LENGTH else clipped(cell.strip())

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)


@dataclass(frozen=True)
class Sheet:
    rows: Sequence[Row]
    """Never empty."""
    name: str = ""
    """Only in a workbook with several."""
    column_names: Sequence[str] = ()
    """If the file names its columns other than by a header."""


@dataclass(frozen=True)
class Table:
    kind: Literal["text", "json", "xlsx"]
    sheets: Sequence[Sheet]
    separator: Separator | None = None
    warnings: Sequence[Refusal] = ()


def clipped(text: str, length: int = MAX_CELL_LENGTH) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def spread(rows: Sequence[Row], count: int = 100) -> Sequence[Row]:
    """Enough rows to guess by, from all over a table."""
    return rows[:: len(rows) // count + 1]


def too_many_rows() -> Refusal:
    return Refusal("too_large", "a pack's file may have {limit} lines at most", limit=MAX_ROWS)
