"""Which entries can be played, and what is wrong with the rest."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import regex

from tidehall.conflux.phrases import (
    LETTER_COUNTS,
    MAX_LENGTH,
    MAX_OTHER_SPELLINGS,
    count_letters,
    is_letter,
    usual_spellings,
)
from tidehall.errors import Refusal
from tidehall.phrases.reading.tables import MAX_CELL_LENGTH, clipped
from tidehall.rules import fields

MAX_PHRASES = 20_000
MAX_CATEGORIES = 200
MAX_CATEGORY_LENGTH = 60

# Normalising takes quadratic time, so text is cut to this first. It is still too long afterwards.
_LONGEST_TIDIED = 2 * MAX_LENGTH
_COLOUR = re.compile(r"\x1b\[[\d;]*+m")
_INVISIBLE = regex.compile(r"[[\p{Cc}\p{Cf}\p{Cs}]--\s]+", regex.VERSION1)
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
# Accents belong to no script, and a letter can do without them.
_VOWEL_SIGN = regex.compile(r"[\p{Mark}--\p{Script=Inherited}]", regex.VERSION1)
_BETWEEN_SPELLINGS = re.compile("[;|]")


class Entry(NamedTuple):
    """Its text has been `tidied`."""

    line: int
    phrase: str
    category: str = ""
    also: tuple[str, ...] = ()
    sheet: str = ""
    """Only in a workbook with several."""
    in_lines: bool = True
    """If not, `line` counts the rows of a table that has no lines."""
    fault: Refusal | None = None
    """Why its place or its look in the file rules it out."""
    row: int = 0
    """Of one that is left out: its place among all the entries."""


Problem = tuple[Entry, Refusal]


def checked(entries: Iterable[Entry]) -> tuple[tuple[Entry, ...], tuple[Problem, ...]]:
    kept: list[Entry] = []
    problems = []
    first: dict[str, Entry] = {}
    categories: dict[str, str] = {}
    for row, entry in enumerate(entries):
        earlier = first.get(entry.phrase)
        fault = entry.fault or (None if earlier else _fault(entry))
        # The phrase itself is among them so that an exact repeat is found at once.
        spellings = () if fault or earlier else (entry.phrase, *usual_spellings(entry.phrase))
        earlier = earlier or next((first[each] for each in spellings if each in first), None)
        if earlier and not fault:
            fault = Refusal("repeated", "repeats {place}", place=place_of(earlier))
        if fault:
            problems.append((entry._replace(row=row), fault))
            continue
        first |= dict.fromkeys(spellings, entry)
        category = categories.setdefault(entry.category.casefold(), entry.category)
        kept.append(entry._replace(category=category))
        if len(kept) > MAX_PHRASES:
            raise Refusal("too_large", "a pack may have {limit} phrases at most", limit=MAX_PHRASES)
        if len(categories) > MAX_CATEGORIES:
            raise Refusal(
                "too_large", "a pack may have {limit} categories at most", limit=MAX_CATEGORIES
            )
    return tuple(kept), tuple(problems)


def place_of(entry: Entry) -> Refusal:
    """Where an entry stands, in words that can still be translated."""
    if entry.sheet:
        sheet = fields.quoted(entry.sheet)
        return Refusal("place", "line {line} of {sheet}", line=entry.line, sheet=sheet)
    if entry.in_lines:
        return Refusal("place", "line {line}", line=entry.line)
    return Refusal("place", "row {number}", number=entry.line)


def tidied(cell: str) -> str:
    """On one line, with straight quotes and nothing invisible. Doing it again changes nothing."""
    text = clipped(cell, MAX_CELL_LENGTH)
    if not text.isprintable():
        text = _INVISIBLE.sub("", _COLOUR.sub("", text))
    text = clipped(" ".join(text.split()), _LONGEST_TIDIED)
    if text.isascii():
        return text.replace("`", "'")
    return " ".join(unicodedata.normalize("NFC", text).translate(fields.PLAIN_MARKS).split())


def other_spellings(cells: Iterable[str]) -> tuple[str, ...]:
    """Those in the cells, or just enough of them to show that they are too many."""
    if not (joined := clipped(";".join(cells), MAX_CELL_LENGTH)):
        return ()
    found: dict[str, None] = {}
    for part in dict.fromkeys(_BETWEEN_SPELLINGS.split(joined)):
        if any(map(is_letter, spelling := tidied(part))):
            found[spelling] = None
        if len(found) > MAX_OTHER_SPELLINGS:
            break
    return tuple(found)


def _fault(entry: Entry) -> Refusal | None:
    return _fault_of_phrase(entry.phrase) or _fault_beside_phrase(entry)


def _fault_of_phrase(phrase: str) -> Refusal | None:
    if len(phrase) > MAX_LENGTH:
        return Refusal("too_long", "too long: over {limit} characters", limit=MAX_LENGTH)
    if "\N{REPLACEMENT CHARACTER}" in phrase:
        return Refusal("garbled", "a character was lost when the file was saved")
    if not phrase.isascii() and _RIGHT_TO_LEFT.search(phrase):
        return Refusal("script", "it is written from right to left, which the board cannot show")
    if not phrase.isascii() and _VOWEL_SIGN.search(phrase):
        return Refusal("script", "it has vowel signs, which the board's cells cannot show")
    count, least, most = count_letters(phrase), LETTER_COUNTS[0], LETTER_COUNTS[-1]
    if count < least:
        return Refusal(
            "too_short",
            "too short: it needs {least} letters, and has {count}",
            count=count,
            least=least,
        )
    if count > most:
        return Refusal(
            "too_long", "too long: {most} letters fit, and it has {count}", count=count, most=most
        )
    return None


def _fault_beside_phrase(entry: Entry) -> Refusal | None:
    if len(entry.category) > MAX_CATEGORY_LENGTH:
        return Refusal(
            "too_long", "its category is over {limit} characters", limit=MAX_CATEGORY_LENGTH
        )
    if len(entry.also) > MAX_OTHER_SPELLINGS:
        return Refusal("too_many", "it has over {limit} other spellings", limit=MAX_OTHER_SPELLINGS)
    if any(len(each) > MAX_LENGTH for each in entry.also):
        return Refusal(
            "too_long", "one of its other spellings is over {limit} characters", limit=MAX_LENGTH
        )
    return None
