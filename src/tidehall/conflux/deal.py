"""Everything that chance decides before the first pick."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self, get_args

from tidehall.conflux.phrases import (
    MAX_LENGTH,
    MAX_OTHER_SPELLINGS,
    Language,
    is_letter,
    letters,
    same_phrase,
    short_text,
)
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
    also: tuple[str, ...] = ()
    """The phrase's other spellings, which solve it too."""

    @classmethod
    def drawn(
        cls, phrase: str, chance: Random, language: Language = "en", also: Sequence[str] = ()
    ) -> Self:
        hidden = letters(phrase, language)
        return cls(
            phrase=phrase,
            cards=tuple(chance.sample(DECK, len(DECK))),
            take=chance.choice(AMOUNTS),
            first=chance.randrange(2),
            layout=_lay_out(hidden, sorted(chance.sample(range(CELLS), len(hidden)))),
            also=_other_spellings(also),
        )

    @classmethod
    def given(
        cls,
        phrase: str,
        cards: Sequence[str],
        take: int,
        first: int,
        layout: Sequence[str] | None = None,
        also: Sequence[str] = (),
    ) -> Self:
        """A checked deal. Without a layout, the letters are spread evenly."""
        phrase = short_text("phrase", phrase)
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
            also=_other_spellings(also),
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


def _other_spellings(also: object) -> tuple[str, ...]:
    written = fields.items("also", also)
    if len(written) > MAX_OTHER_SPELLINGS:
        raise BadRecord('"also" may list {limit} spellings at most', limit=MAX_OTHER_SPELLINGS)
    return tuple(short_text("also", each, MAX_LENGTH) for each in written)


def _checked(layout: object, phrase: str) -> tuple[str, ...]:
    # One more than fit, so that a long list is refused without being read.
    rows = [short_text("layout", row) for row in fields.items("layout", layout)[: ROWS + 1]]
    # A dealt board is taken as it is. Capitals lose what tells Turkish's two small i's apart.
    shown = "".join(rows).replace(" ", "")
    as_dealt = any(shown == letters(phrase, language) for language in get_args(Language))
    if not as_dealt:
        composed = (unicodedata.normalize("NFC", row) for row in rows)
        rows = ["".join(c if is_letter(c) else " " for c in row) for row in composed]
    if [len(row) for row in rows] != [COLUMNS] * ROWS:
        raise BadRecord('"layout" must be five rows of ten characters')
    if not (as_dealt or same_phrase("".join(rows), phrase)):
        raise BadRecord('"layout" does not spell the phrase')
    return tuple(rows)
