"""A picture as rows of coloured characters."""

from typing import NamedTuple

COLUMNS = 80


class Spot(NamedTuple):
    """The colours are 0 to 7 in ANSI's order, and 8 to 15 for their bright forms."""

    character: str = " "
    ink: int = 7
    paper: int = 0

    @property
    def blank(self) -> bool:
        return self.character == " " and not self.paper


Art = list[list[Spot]]
"""Rows of 80 spots. A wide character's second spot holds an empty string."""
