"""The letters of a phrase, and whether two texts have the same ones."""

import unicodedata
from functools import lru_cache
from typing import Literal

from tidehall.errors import BadRecord
from tidehall.rules import fields

Language = Literal["en", "de"]
Choices = tuple[str, ...]
"""The ways in which one piece of a text may be typed."""

LETTER_COUNTS = range(8, 45)
MAX_LENGTH = 120
"""Of a phrase or a guess as it is written, with its spaces and marks."""
MAX_OTHER_SPELLINGS = 10
MAX_LENGTH_IN_A_RECORD = 1000
"""Normalising takes time that grows with the square of a run of accents."""
_AND: dict[Language, str] = {"en": "and", "de": "und"}

# How else a letter may be typed, where dropping its accent does not say it all.
_SPELLINGS = {
    "&": tuple(_AND.values()),
    "ä": ("a", "ae"),
    "ö": ("o", "oe"),
    "ü": ("u", "ue"),
    "æ": ("ae",),
    "œ": ("oe",),
    "ø": ("o",),
    "ł": ("l",),
    "đ": ("d",),
}


def short_text(key: str, value: object, longest: int = MAX_LENGTH_IN_A_RECORD) -> str:
    if isinstance(value, str) and len(value) > longest:
        raise BadRecord('"{key}" may have {limit} characters at most', key=key, limit=longest)
    return fields.text(key, value)


def letters(phrase: str, language: Language = "en") -> str:
    """The letters and digits that go behind the board: in capitals, with their accents."""
    spelled = _plain(short_text("phrase", phrase)).replace("&", _AND[language])
    # In capitals ß would be two letters, and a cell holds one.
    found = "".join(c if len(c.upper()) > 1 else c.upper() for c in spelled if is_letter(c))
    if len(found) not in LETTER_COUNTS:
        raise BadRecord(
            "a phrase needs {least} to {most} letters and digits, and {phrase} has {count}",
            least=LETTER_COUNTS[0],
            most=LETTER_COUNTS[-1],
            phrase=fields.quoted(phrase),
            count=len(found),
        )
    return found


def count_letters(phrase: str) -> int:
    return sum(map(is_letter, _plain(phrase).replace("&", _AND["en"])))


def is_letter(character: str) -> bool:
    # Unicode counts the modifier apostrophe, which some keyboards type, among the letters.
    return character.isalnum() and character != "\N{MODIFIER LETTER APOSTROPHE}"


def same_phrase(one: str, other: str) -> bool:
    """Whether some way of spelling the one is also a way of spelling the other."""
    return can_read_alike(_spellings(one), _spellings(other))


def can_read_alike(left: list[Choices], right: list[Choices]) -> bool:
    """Whether one choice for each piece makes the same text on both sides."""
    # A state is how far each side has been read, and what it has read but not yet matched.
    pending, seen = [(0, "", 0, "")], set()
    while pending:
        state = pending.pop()
        if state in seen:
            continue
        seen.add(state)
        i, ours, j, theirs = state
        if ours and theirs:
            if ours[0] == theirs[0]:
                pending.append((i, ours[1:], j, theirs[1:]))
        elif not ours and i < len(left):
            pending += [(i + 1, spelling, j, theirs) for spelling in left[i]]
        elif not theirs and j < len(right):
            pending += [(i, ours, j + 1, spelling) for spelling in right[j]]
        elif not ours and not theirs:
            return True
    return False


def usual_spellings(phrase: str) -> set[str]:
    """Phrases that share one of these are the same. It finds repeats without comparing pairs."""
    spelled = [_spellings(phrase.replace("&", word)) for word in _AND.values()]
    return {"".join(each[way] for each in letters) for letters in spelled for way in (0, -1)}


@lru_cache(4096)
def ways_to_type(letter: str) -> Choices:
    decomposed = unicodedata.normalize("NFD", letter.casefold())
    without_accents = "".join(c for c in decomposed if not unicodedata.combining(c))
    return _SPELLINGS.get(letter, (without_accents,))


def _plain(text: str) -> str:
    # Symbols go first, or normalising would turn ™ into the letters TM.
    kept = "".join(c for c in text if not unicodedata.category(c).startswith("S"))
    return unicodedata.normalize("NFKC", kept)


def _spellings(text: str) -> list[Choices]:
    return [ways_to_type(c) for c in _plain(text).lower() if is_letter(c) or c == "&"]
