"""What is written around phrases: bullets, headings and quotes. And how to say that it is meant."""

import re

from tidehall.conflux.phrases import MAX_LENGTH
from tidehall.errors import Refusal

# Word's bullets come as a letter, or as a private character of a symbol font, before a tab.
BULLET = re.compile(r"\s*+(?:[•◦▪·*–\uf000-\uf0ff-]\s+|[o§]\t)")
NUMBER = re.compile(r"\s*+(?:\(?\d{1,5}[.)](?!\d)\s*|\(?[a-z][.)]\s+)")

_BANNER_MARKS = "*=-_~#/ "
_BANNER = re.compile(r"##|//|([*=_~-])\1.*\1\1$|([=~]) .* \2$|\[[^\]]*\]$")
_WEB = re.compile(r"</?[a-zA-Z!?][^<>]*+>|&(?:[a-zA-Z]{2,6}|#x?\w{2,5});|https?://")
# UTF-8 that was once read as Windows-1252 or Mac Roman.
_GARBLED = re.compile(r"Ã[¡-¿Ÿ„–œ]|â€|√[§∂º©]")
_IN_QUOTES = re.compile(r'"([^"]*)"')
_FORMULA_STARTS = ("=", "+", "-", "@")


def heading(line: str) -> str:
    """The words of a line that looks like a heading, and otherwise nothing."""
    line = line.strip()
    if len(line) > MAX_LENGTH or not (line.endswith(":") or _BANNER.match(line)):
        return ""
    return line.strip(_BANNER_MARKS + "[]:")


def doubt(cell: str) -> Refusal | None:
    """Why a cell of a file is probably no phrase. Its owner can still keep it."""
    if cell.endswith(":"):
        return Refusal("heading", "ends in a colon, so it was taken for a heading")
    if heading(cell):
        return Refusal("heading", "looks like a heading")
    if _WEB.search(cell):
        return Refusal("markup", "has HTML or a web address in it")
    if _GARBLED.search(cell):
        return Refusal("misencoded", "some of its letters look garbled; try another encoding")
    return None


def unquoted(cell: str) -> str:
    quoted = _IN_QUOTES.fullmatch(cell)
    return quoted[1].strip() if quoted else cell


def as_text(cell: str) -> str:
    """With an apostrophe in front if a spreadsheet would take it for a formula."""
    return f"'{cell}" if cell.startswith((*_FORMULA_STARTS, '"')) else cell


def escaped(text: str) -> str:
    """With an apostrophe in front if a spreadsheet or our reader would not take it as it is."""
    return f"'{text}" if _is_special(text) else text


def unescaped(cell: str) -> str | None:
    """None unless `escaped` would have put the apostrophe there, which it does not in 'Tis."""
    return cell[1:] if cell.startswith("'") and _is_special(cell) else None


def _is_special(text: str) -> bool:
    bare = text.lstrip("'")
    return bare.startswith((*_FORMULA_STARTS, "#")) or unquoted(bare) != bare or bool(doubt(bare))
