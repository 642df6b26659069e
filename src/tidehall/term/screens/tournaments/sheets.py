"""What the lower part of a tournament's screen shows, and how that is cut into pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from tidehall.term.display.cells import Text


@dataclass(frozen=True)
class Entry:
    """A player or a table. Its rows stay on one page."""

    rows: Sequence[Text]
    own: bool = False


@dataclass(frozen=True)
class Sheet:
    title: str
    entries: Sequence[Entry]
    heading: Text = ""
    legend: str = ""

    def pages(self, height: int) -> list[list[Entry]]:
        """At least one."""
        pages: list[list[Entry]] = [[]]
        for entry in self.entries:
            if pages[-1] and sum(len(each.rows) for each in (*pages[-1], entry)) > height:
                pages.append([])
            pages[-1].append(entry)
        return pages
