"""Recognising a phrase from its open letters."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, get_args

from tidehall.conflux.phrases import Language, letters, same_phrase
from tidehall.errors import BadRecord

# A few letters can be half of a short phrase, but they single it out only in a list.
_FEWEST_LETTERS = 6


class _Spelling(NamedTuple):
    length: int
    places: dict[str, int]
    """For each letter, a bit for every place where it stands."""


def recognise(
    squares: Sequence[str | None], known_phrases: Iterable[str], share: float, tried: Sequence[str]
) -> str | None:
    """A phrase that fits the board, has `share` of its letters open and has not been tried."""
    cells = [cell for pair in squares for cell in pair or (None, None) if cell != " "]
    shown = len(cells) - cells.count(None)
    if shown < _FEWEST_LETTERS:
        return None
    for phrase in known_phrases:
        for spelling in _spellings(phrase):
            fitting = shown / spelling.length >= share and _fits(spelling, cells)
            if fitting and not any(same_phrase(phrase, guess) for guess in tried):
                return phrase
    return None


def _fits(spelling: _Spelling, cells: Sequence[str | None]) -> bool:
    """Follows every reading at once: bit n is set if the cells so far can hold n letters."""
    read = 1
    for cell in cells:
        read = read | read << 1 if cell is None else (read & spelling.places.get(cell, 0)) << 1
        if not read:
            return False
    return bool(read >> spelling.length & 1)


# Room for the largest pack, since a bot goes through all its phrases for each guess.
@lru_cache(maxsize=32_768)
def _spellings(phrase: str) -> tuple[_Spelling, ...]:
    """How a phrase may lie behind the board, where `&` is spelled out in the game's language."""
    found = []
    for language in get_args(Language) if "&" in phrase else ("en",):
        try:
            hidden = letters(phrase, language)
        except BadRecord:
            # What is too long or too short for the board cannot be the answer.
            continue
        places = dict.fromkeys(hidden, 0)
        for place, letter in enumerate(hidden):
            places[letter] |= 1 << place
        found.append(_Spelling(len(hidden), places))
    return tuple(found)
