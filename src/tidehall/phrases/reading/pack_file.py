"""From a file's bytes to its phrases, what is wrong with the rest, and how it was read."""

import codecs
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from tidehall.decoding import WESTERN, encoding_of
from tidehall.errors import Refusal
from tidehall.phrases.reading import columns, entries, exact, json_file, text
from tidehall.phrases.reading.background import paced
from tidehall.phrases.reading.checking import Entry, Problem, checked
from tidehall.phrases.reading.columns import Columns
from tidehall.phrases.reading.tables import GUESS_ALL, Choices, Table
from tidehall.rules import fields

MAX_BYTES = 5 * 1024 * 1024

# Among all that chardet knows, it takes many short western lists for something rare.
_GUESSED_ENCODINGS = (
    *WESTERN,
    *("cp1250", "cp1251", "cp1253", "cp1254", "iso8859-9", "mac-roman", "cp850"),
    *("cp1255", "cp1256", "cp932", "cp949", "gb18030"),
)
ENCODINGS = (
    *_GUESSED_ENCODINGS,
    *("cp1257", "cp1258", "cp437", "cp852", "cp866", "cp950", "koi8-r"),
    *("iso8859-1", "iso8859-2", "iso8859-15", "shift_jis", "big5"),
)

_ZIP = b"PK\x03\x04"
# Old Office files, PDF, and the rich text that some editors save by default.
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_NEARLY_ALL = 0.8
_NUMBERED = re.compile(r"^\d+ | \d+$")
_BRACKETS = re.compile(r"[(\[]\w[^()\[\]]*+[)\]]")


@dataclass(frozen=True)
class Layout:
    """How a file was read, whether that was guessed or chosen."""

    table: Table
    encoding: str | None
    """None where it makes no difference."""
    columns: Columns
    """Of the first sheet that is used."""


@dataclass(frozen=True)
class Reading:
    phrases: Sequence[Entry]
    problems: Sequence[Problem]
    """The entries that were left out, each with its reason."""
    warnings: Sequence[Refusal] = ()
    """What the owner should look at, although nothing was left out for it."""
    layout: Layout | None = None


def read(data: bytes, choices: Choices = GUESS_ALL) -> Reading:
    if len(data) > MAX_BYTES:
        raise Refusal("too_large", "a pack may be {limit} MB at most", limit=MAX_BYTES // 1024**2)
    if choices.format == "rows":
        return Reading(*checked(exact.entries(data)))
    table, encoding = _table(data, choices)
    if not table.sheets:
        return Reading((), ())
    used, left_out = _columns(table, choices)
    headless = Refusal("headless", "this sheet is left out, since it lacks the others' header")
    phrases, problems = checked(
        chain(
            *(entries.of(table, each) for each in used),
            *(entries.of(table, each, headless) for each in left_out),
        )
    )
    warnings = [*table.warnings, *(w for each in used for w in each.warnings), *_warnings(phrases)]
    if encoding and not choices.encoding and encoding not in WESTERN:
        warnings.append(_unusual(encoding))
    distinct = list({str(each): each for each in warnings}.values())
    return Reading(
        phrases, problems, distinct, Layout(table, None if data.isascii() else encoding, used[0])
    )


def nothing_to_play() -> Refusal:
    return Refusal("bad_pack", "there is no phrase in this that can be played")


def _table(data: bytes, choices: Choices) -> tuple[Table, str | None]:
    if data.startswith(_ZIP):
        # It takes a moment to import, and few packs need it.
        from tidehall.phrases.reading import workbook

        return workbook.table(data), None
    encoding = _codec(choices.encoding or encoding_of(data, _GUESSED_ENCODINGS))
    content = data.decode(encoding, "replace").rstrip("\0").removeprefix("\N{BYTE ORDER MARK}")
    if data.startswith(_OTHER_FORMATS) or "\0" in content:
        raise Refusal("bad_pack", "this kind of file cannot be read; save it as text, CSV or xlsx")
    if not choices.separator and (json := json_file.within(content)):
        return json_file.table(json), encoding
    return text.table(content, choices), encoding


def _codec(name: str) -> str:
    """Python's own name for it. Some of its codecs are slow, or not for text."""
    with suppress(LookupError, ValueError):
        if (known := codecs.lookup(name).name) in ENCODINGS:
            return known
    raise Refusal(
        "bad_request",
        "{name} is not among the encodings: {known}",
        name=fields.quoted(name),
        known=", ".join(sorted(ENCODINGS)),
    )


def _columns(table: Table, choices: Choices) -> tuple[list[Columns], list[Columns]]:
    """Of the sheets that are used, and of those that lack a header which others have."""
    found, lacking, refusals = [], [], []
    for sheet in paced(table.sheets):
        try:
            found.append(columns.of(sheet, choices))
        except Refusal as refusal:
            refusals.append(refusal)
            lacking.append(columns.of(sheet, GUESS_ALL))
    if not found:
        raise refusals[0]
    best = max(each.certainty for each in found)
    used = [each for each in found if each.certainty == best]
    return used, [each for each in found if each.certainty < best] + lacking


def _unusual(encoding: str) -> Refusal:
    return Refusal(
        "encoding_guessed",
        "the encoding was taken to be {name}; if letters look wrong, choose another",
        name=encoding,
    )


def _warnings(phrases: Sequence[Entry]) -> Iterator[Refusal]:
    if bracketed := next((each for each in paced(phrases) if _BRACKETS.search(each.phrase)), None):
        yield Refusal(
            "brackets",
            "words in brackets would have to be guessed too, as in {phrase}",
            phrase=fields.quoted(bracketed.phrase),
        )
    if len(phrases) < 3:
        return
    sample = [each.phrase for each in phrases[:: len(phrases) // 100 + 1]]
    for mark in (",", ";", ":", "|", " - ", "="):
        if sum(mark in each for each in sample) > _NEARLY_ALL * len(sample):
            yield Refusal(
                "separator",
                "nearly every phrase has {mark} in it; if that divides columns, choose it as the"
                " separator",
                mark=fields.quoted(mark.strip()),
            )
    if sum(bool(_NUMBERED.search(each)) for each in sample) > _NEARLY_ALL * len(sample):
        yield Refusal(
            "numbers", "nearly every phrase begins or ends with a number, which must be guessed too"
        )
