"""From a file's bytes to its phrases, and what is wrong with the rest."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tidehall.conflux.phrases import LETTER_COUNTS, MAX_LENGTH, count_letters, usual_spellings
from tidehall.decoding import WESTERN, encoding_of
from tidehall.errors import Refusal
from tidehall.phrases.reading import text
from tidehall.phrases.reading.tables import Entry
from tidehall.rules import fields

MAX_BYTES = 2 * 1024 * 1024
MAX_PHRASES = 5000
MAX_CATEGORIES = 200
MAX_CATEGORY_LENGTH = 60

_ENCODINGS = (*WESTERN, "cp1250", "cp1251", "cp1253", "cp1254", "iso8859-9", "mac-roman", "cp850")
_ZIP = b"PK\x03\x04"
# Old Office files, PDF, and the rich text that some editors save by default.
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_IN_QUOTES = re.compile(r'"([^"]*)"')


@dataclass(frozen=True)
class Reading:
    phrases: tuple[Entry, ...]
    problems: tuple[tuple[Entry, Refusal], ...]
    """The entries that were left out, each with its reason."""


def read(data: bytes) -> Reading:
    if len(data) > MAX_BYTES:
        raise Refusal("too_large", "a pack may be {limit} MB at most", limit=MAX_BYTES // 1024**2)
    if data.startswith(_ZIP):
        # It takes a moment to import, and few packs need it.
        from tidehall.phrases.reading import workbook

        return _checked(workbook.entries(data))
    written = data.decode(encoding_of(data, _ENCODINGS), "replace").rstrip("\0")
    if data.startswith(_OTHER_FORMATS) or "\0" in written:
        raise Refusal("bad_pack", "this kind of file cannot be read; save it as text, CSV or xlsx")
    return _checked(text.entries(written))


def _checked(entries: Sequence[Entry]) -> Reading:
    written = [entry for entry in entries if entry.phrase.strip()]
    if len(written) > MAX_PHRASES:
        raise Refusal("too_large", "a pack may have {limit} phrases at most", limit=MAX_PHRASES)
    kept, problems = [], []
    first: dict[str, Entry] = {}
    categories: dict[str, str] = {}
    for raw in written:
        entry = replace(raw, phrase=_tidied(raw.phrase), category=_tidied(raw.category))
        fault = _fault(entry)
        spellings = set() if fault else usual_spellings(entry.phrase)
        if earlier := next((first[each] for each in spellings if each in first), None):
            fault = Refusal("repeated", "repeats {place}", place=place_of(earlier))
        if fault:
            problems.append((replace(entry, phrase=entry.phrase[:MAX_LENGTH]), fault))
            continue
        first |= dict.fromkeys(spellings, entry)
        category = categories.setdefault(entry.category.casefold(), entry.category)
        kept.append(replace(entry, category=category))
    if len(categories) > MAX_CATEGORIES:
        raise Refusal(
            "too_large", "a pack may have {limit} categories at most", limit=MAX_CATEGORIES
        )
    return Reading(tuple(kept), tuple(problems))


def nothing_to_play() -> Refusal:
    return Refusal("bad_pack", "there is no phrase in this that can be played")


def place_of(entry: Entry) -> Refusal:
    """Where an entry stands, in words that can still be translated."""
    if entry.sheet:
        sheet = fields.quoted(entry.sheet)
        return Refusal("place", "line {line} of {sheet}", line=entry.line, sheet=sheet)
    return Refusal("place", "line {line}", line=entry.line)


def _fault(entry: Entry) -> Refusal | None:
    count, least, most = count_letters(entry.phrase), LETTER_COUNTS[0], LETTER_COUNTS[-1]
    if entry.fault:
        return entry.fault
    if entry.phrase.endswith(":"):
        return Refusal("heading", "ends in a colon, so it was taken for a heading")
    if "\N{REPLACEMENT CHARACTER}" in entry.phrase:
        return Refusal("garbled", "a character was lost when the file was saved")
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
    if len(entry.phrase) > MAX_LENGTH:
        return Refusal("too_long", "too long: over {limit} characters", limit=MAX_LENGTH)
    if len(entry.category) > MAX_CATEGORY_LENGTH:
        return Refusal(
            "too_long", "its category is over {limit} characters", limit=MAX_CATEGORY_LENGTH
        )
    return None


def _tidied(cell: str) -> str:
    words = " ".join(_COLOUR.sub("", cell).translate(fields.PLAIN_MARKS).split())[: 4 * MAX_LENGTH]
    visible = "".join(c for c in words if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    tidy = unicodedata.normalize("NFC", visible).strip()
    quoted = _IN_QUOTES.fullmatch(tidy)
    return quoted[1].strip() if quoted else tidy
