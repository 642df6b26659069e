"""The words that head columns, and finding the row that has them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tidehall.conflux.phrases import LETTER_COUNTS
from tidehall.phrases.reading.background import paced
from tidehall.phrases.reading.tables import Choices, Row, spread

TITLE_ROWS = 10
"""A header is among so many rows, not counting empty ones."""


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.strip().casefold() for word in text.split(","))


OUR_OWN = _words("phrase, begriff, phrases, phrasen, begriffe")
PHRASE = OUR_OWN + _words(
    """puzzle, puzzles, answer, answers, solution, solutions, idiom, idioms, proverb, proverbs,
    saying, sayings, expression, expressions, term, terms, word, words, quote, quotes, lösung,
    lösungen, lösungswort, antwort, antworten, rätsel, redewendung, redewendungen, redensart,
    sprichwort, sprichwörter, spruch, sprüche, ausdruck, wort, wörter, vokabel, vokabeln, zitat"""
)
"""The likeliest comes first."""
MAYBE_PHRASE = _words("text, title, titel, name, front, vorderseite")
CATEGORY = _words(
    """category, kategorie, categories, kategorien, topic, theme, thema, rubrik, genre, subject,
    group, gruppe"""
)
ALSO = _words(
    """also, auch, also right, auch richtig, other spellings, andere schreibweisen, alternative,
    alternatives, alternativen, alias, aliases, variants, varianten"""
)
NEVER_PHRASE = _words(
    """id, no, nr, #, number, nummer, date, datum, year, jahr, meaning, bedeutung, definition,
    description, beschreibung, explanation, erklärung, translation, übersetzung, example, beispiel,
    clue, hint, hinweis, question, frage, note, notes, notiz, author, autor, source, quelle, url,
    tags, level, difficulty, round, back, rückseite"""
)
_LANGUAGES = _words("english, englisch, german, deutsch, french, französisch, spanish, spanisch")
KNOWN = {*PHRASE, *MAYBE_PHRASE, *CATEGORY, *ALSO, *NEVER_PHRASE, *_LANGUAGES}

_LONGEST_NAME = 80
_AFTER_THE_NAME = re.compile(r" ?\(.*| (text|name)$")


class Header(NamedTuple):
    """The likelier of two is the greater."""

    known_names: int
    names_the_phrase: bool
    singular: bool
    width: int
    nearness_to_top: int

    @property
    def place(self) -> int:
        return -self.nearness_to_top


def name_of(cell: str) -> str:
    bare = cell.strip()[:_LONGEST_NAME].replace("_", " ").strip("\"“”„':*. \N{NO-BREAK SPACE}")
    return _AFTER_THE_NAME.sub("", bare.casefold())


def find(rows: Sequence[Row], choices: Choices) -> Header | None:
    # A row that heads nothing is no header, unless the owner says so.
    if choices.header is False or (len(rows) == 1 and rows[0].filled == 1 and not choices.header):
        return None
    chosen = choices.column, choices.category_column, choices.also_column
    wanted = {name_of(each) for each in chosen if each and not each.isdecimal()} - {"none"}
    top = rows[:TITLE_ROWS]
    filled = sorted(row.filled for row in spread(rows[1:], 20)) or [1]
    least = min(filled[len(filled) // 2], 2)
    below_title = next((n for n, row in enumerate(top) if row.filled >= least), 0)
    found = []
    for place, row in paced(enumerate(top)):
        known = {name for name in map(name_of, row.cells) if name in KNOWN or name in wanted}
        phrase, first = not known.isdisjoint({*PHRASE, *wanted}), place == below_title
        if known & wanted or (first and choices.header) or (phrase and known & {*CATEGORY}):
            likely = True
        elif len(known) == 1 and row.filled > 1 and _is_a_category(rows, place, *known):
            likely = False
        elif first and row.filled > 1:
            likely = bool(known) or _heads_numbers(row, rows[place + 1 :])
        else:
            # Further down, "answer" or "word" is just another entry of a vocabulary list.
            likely = not known.isdisjoint(PHRASE if first else OUR_OWN)
        if likely:
            singular = not known.isdisjoint(OUR_OWN[:2])
            found.append(Header(len(known), phrase, singular, row.filled, -place))
    return max(found, default=None)


def is_number(cell: str) -> bool:
    """Or a date, a time or a price."""
    return not any(map(str.isalpha, cell[:_LONGEST_NAME])) and any(map(str.isdigit, cell[:20]))


def _is_a_category(rows: Sequence[Row], place: int, name: str) -> bool:
    """As "Phrase" is in a game show's list. Then it comes again, or stands among short words."""
    cells = rows[place].cells
    column = [name_of(cell) for cell in cells].index(name)
    alike = (row for row in spread(rows) if row.cells != cells and len(row.cells) > 1)
    others = [each for row in alike if (each := name_of(row.cell(column)))]
    beside_words = any(" " in cell.strip() for cell in cells)
    short = sum(len(each) < LETTER_COUNTS[0] and not is_number(each) for each in others)
    return name in others or (beside_words and 2 * short > len(others))


def _heads_numbers(row: Row, below: Sequence[Row]) -> bool:
    sample = spread(below, 20)
    return len(sample) > 1 and any(
        cell.strip() and not is_number(cell) and all(is_number(each.cell(n)) for each in sample)
        for n, cell in enumerate(row.cells)
    )
