"""Which of a sheet's columns hold the phrase, its category and its other spellings."""

from collections.abc import Sequence
from dataclasses import dataclass

from tidehall.conflux.phrases import LETTER_COUNTS, MAX_LENGTH
from tidehall.errors import Refusal
from tidehall.phrases.reading import headers
from tidehall.phrases.reading.background import paced
from tidehall.phrases.reading.checking import MAX_CATEGORIES, MAX_CATEGORY_LENGTH
from tidehall.phrases.reading.tables import Choices, Row, Sheet, spread
from tidehall.rules import fields

_NONE = ("0", "none", "")
_FEW_ROWS = 5


@dataclass(frozen=True)
class Columns:
    """They are counted from 0."""

    sheet: Sheet
    header: int | None
    """Its place among the sheet's rows."""
    names: Sequence[str]
    """One for each column. It is empty if the column has none."""
    phrase: int
    category: int | None
    also: int | None
    certain: bool
    """Whether the phrase's column was chosen, or is headed by a word that says so."""
    warnings: Sequence[Refusal]

    @property
    def certainty(self) -> int:
        """A sheet headed "phrase" outranks one of notes that is headed "word"."""
        return self.certain + (headers.name_of(self.names[self.phrase]) in headers.OUR_OWN)

    @property
    def body(self) -> Sequence[Row]:
        return _below(self.sheet, self.header)


def of(sheet: Sheet, choices: Choices) -> Columns:
    found = None if sheet.column_names else headers.find(sheet.rows, choices)
    header = found.place if found else None
    body = _below(sheet, header)
    given = sheet.column_names if header is None else sheet.rows[header].cells
    width = max(len(given), max((len(row.cells) for row in body), default=1))
    written = [*given, *[""] * (width - len(given))]
    names = [headers.name_of(each) for each in written]
    sample = spread(body)
    values = [
        [cell[:MAX_LENGTH] for row in sample if (cell := row.cell(n).strip())]
        for n in paced(range(width))
    ]

    phrase = _chosen(choices.column, names)
    category = _chosen(choices.category_column, names)
    also = _chosen(choices.also_column, names)
    if choices.column is not None and phrase is None:
        raise _no_such_column(choices.column)
    free = [n for n in range(width) if n not in (phrase, category, also)]
    if phrase is None:
        phrase = _headed(headers.PHRASE, names, free)
    certain = phrase is not None
    if phrase is None:
        phrase = _likeliest_phrase(names, values, free)
    free = [n for n in free if n != phrase]

    warnings = []
    if choices.also_column is None:
        also = _headed(headers.ALSO, names, free)
    if choices.category_column is None:
        category = _headed(headers.CATEGORY, names, free)
        if not any(names):
            passed_over = range(0 if certain else phrase)
            alike = (n for n in free if _like_categories(values[n], n in passed_over))
            category = next(alike, None)
        if len({row.cell(category).strip().casefold() for row in paced(body)}) > MAX_CATEGORIES:
            category = None
            warnings.append(_categories_left_out())
    if not certain and sum(map(bool, values)) > 1:
        warnings.append(
            Refusal(
                "column_guessed",
                "no header says where the phrases are, so column {number} was taken",
                number=phrase + 1,
            )
        )
    if choices.column is None and certain and names.count(names[phrase]) > 1:
        warnings.append(
            Refusal(
                "column_guessed",
                "several columns are headed {name}, and only the first was taken",
                name=fields.quoted(names[phrase]),
            )
        )
    playable = len(names[phrase]) >= LETTER_COUNTS[0] and names[phrase] not in headers.OUR_OWN
    if width == 1 and header is not None and playable and not (choices.header or choices.column):
        warnings.append(
            Refusal(
                "header_guessed",
                "{name} was taken for a header, and not for a phrase",
                name=fields.quoted(written[phrase].strip()),
            )
        )
    return Columns(sheet, header, written, phrase, category, also, certain, warnings)


def repeats_itself(values: Sequence[str]) -> bool:
    return len(values) > 2 and 4 * len(set(values)) <= 3 * len(values)


def _below(sheet: Sheet, header: int | None) -> Sequence[Row]:
    return sheet.rows if header is None else sheet.rows[header + 1 :]


def _chosen(choice: str | None, names: Sequence[str]) -> int | None:
    if choice is None or choice.casefold() in _NONE:
        return None
    numbers = [str(n) for n in range(1, len(names) + 1)]
    for known in (numbers, names):
        if (name := headers.name_of(choice)) in known:
            return known.index(name)
    raise _no_such_column(choice)


def _headed(words: Sequence[str], names: Sequence[str], free: Sequence[int]) -> int | None:
    headed = (n for n in free if names[n] in words)
    return min(headed, key=lambda n: words.index(names[n]), default=None)


def _likeliest_phrase(
    names: Sequence[str], values: Sequence[Sequence[str]], free: Sequence[int]
) -> int:
    """The first column, unless it plainly holds something else."""
    fullest = max(map(len, values))

    def doubts(n: int) -> tuple[bool, ...]:
        return (
            2 * len(values[n]) < fullest,
            names[n] in (*headers.CATEGORY, *headers.ALSO, *headers.NEVER_PHRASE),
            not any(len(each) >= LETTER_COUNTS[0] for each in values[n]),
            2 * sum(map(headers.is_number, values[n])) > len(values[n]),
            repeats_itself(values[n]),
            names[n] not in headers.MAYBE_PHRASE,
        )

    return min(free, key=doubts, default=0)


def _like_categories(values: Sequence[str], passed_over: bool) -> bool:
    """Words that repeat or, in a list too short for that, stand before the phrases."""
    words = [each for each in values if 2 < len(each) <= MAX_CATEGORY_LENGTH and each[0].isalpha()]
    leading = passed_over and len(values) <= _FEW_ROWS
    return 2 * len(words) > len(values) and (leading or repeats_itself(values))


def _no_such_column(choice: str) -> Refusal:
    return Refusal("bad_pack", "there is no column {name}", name=fields.quoted(choice))


def _categories_left_out() -> Refusal:
    return Refusal(
        "too_many_categories",
        "the categories were left out, since a pack may have {limit} at most",
        limit=MAX_CATEGORIES,
    )
