"""Everything that chance decides before the first pick."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from tidehall.conflux.phrases import Language, is_letter, letters, same_phrase
from tidehall.errors import BadRecord
from tidehall.rules import fields

WILD, TAKE, HALF = "wild", "take", "half"
AMOUNTS = tuple(range(100, 1000, 100))
PAIRS = (*map(str, AMOUNTS), TAKE, HALF)
DECK = (*PAIRS, *PAIRS, WILD, WILD, WILD)
SQUARES = range(1, len(DECK) + 1)
SIDE = 5
ROWS, COLUMNS = SIDE, 2 * SIDE
CELLS = ROWS * COLUMNS


@dataclass(frozen=True, repr=False)
class Deal:
    """The game's secrets, which is why its repr does not show them."""

    phrase: str
    cards: tuple[str, ...]
    take: int
    first: int
    layout: tuple[str, ...]
    """Five rows of ten cells, a space where there is no letter."""

    @classmethod
    def drawn(cls, phrase: str, chance: Random, language: Language = "en") -> Self:
        hidden = letters(phrase, language)
        return cls(
            phrase=phrase,
            cards=tuple(chance.sample(DECK, len(DECK))),
            take=chance.choice(AMOUNTS),
            first=chance.randrange(2),
            layout=_lay_out(hidden, sorted(chance.sample(range(CELLS), len(hidden)))),
        )

    @classmethod
    def given(
        cls,
        phrase: str,
        cards: Sequence[str],
        take: int,
        first: int,
        layout: Sequence[str] | None = None,
    ) -> Self:
        """A checked deal. Without a layout, the letters are spread evenly."""
        phrase = fields.text("phrase", phrase)
        hidden = letters(phrase)
        cards = tuple(fields.text("cards", card) for card in fields.items("cards", cards))
        if sorted(cards) != sorted(DECK):
            raise BadRecord(
                '"cards" must be two each of "100" to "900", "take" and "half", and three "wild"'
            )
        evenly = (index * CELLS // len(hidden) for index in range(len(hidden)))
        return cls(
            phrase=phrase,
            cards=cards,
            take=fields.one_of("take", take, AMOUNTS),
            first=fields.whole_number("first", first, range(2)),
            layout=_lay_out(hidden, evenly) if layout is None else _checked(layout, phrase),
        )

    def card(self, square: int) -> str:
        return self.cards[square - 1]

    def cells(self, square: int) -> str:
        """The two cells behind a square."""
        row, column = divmod(2 * (square - 1), COLUMNS)
        return self.layout[row][column : column + 2]


def _lay_out(hidden: str, places: Iterable[int]) -> tuple[str, ...]:
    cells = dict(zip(places, hidden, strict=True))
    return tuple(
        "".join(cells.get(row * COLUMNS + column, " ") for column in range(COLUMNS))
        for row in range(ROWS)
    )


def _checked(layout: object, phrase: str) -> tuple[str, ...]:
    rows = [
        unicodedata.normalize("NFC", fields.text("layout", row))
        for row in fields.items("layout", layout)
    ]
    if [len(row) for row in rows] != [COLUMNS] * ROWS:
        raise BadRecord('"layout" must be five rows of ten characters')
    rows = ["".join(c if is_letter(c) else " " for c in row) for row in rows]
    if not same_phrase("".join(rows), phrase):
        raise BadRecord('"layout" does not spell the phrase')
    return tuple(rows)
