"""Keeping a name as text in a spreadsheet, which guesses each cell's type even within quotes."""

import unicodedata

import regex

# With their small and full-width forms, and the minus sign.
_SIGNS = r"[-=+@\ufe62\ufe63\ufe66\ufe6b\uff0b\uff0d\uff1d\uff20\u2212]"
# A program that expects another separator than the file's begins a cell in the middle of a name.
_FORMULA = regex.compile(rf'(?<=^|[,;]"*)(?={_SIGNS})')
_CONSTANT = regex.compile(r"true|false|wahr|falsch|#[\p{L}/0]+[!?]|#n/a|#nv")

_MONTH = (
    r"j[aä]n(?:uary?|ner)?|feb(?:ruary?)?|mar(?:ch)?|märz?|mrz|apr(?:il)?|ma[iy]|jun[ei]?|jul[iy]?"
    r"|aug(?:ust)?|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?"
)
_WEEKDAY = (
    r"(?:mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs|ur)?(?:day)?"
    r"|mo|di|mi|do|fr|sa|so|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch"
)
_AFTER_A_DIGIT = r"(?<=\d\s?)(?:e(?=[-+]?\d)|t(?=\d)|[ap]m?)"
# Numbers, money, dates and times, as English and German spreadsheets know them.
_NUMBER_OR_DATE = regex.compile(
    rf"(?=.*\d)(?:(?:{_WEEKDAY})(?=.*\d.*\d|.*(?:{_MONTH})))?"
    rf"(?:[\d\s.,:/%()'’+-]|\p{{Sc}}|(?:{_MONTH}|eur|usd|chf|{_AFTER_A_DIGIT})(?!\p{{L}}))+"
)


def as_text(name: str) -> str:
    """With an apostrophe in front if it would become a formula, a number, a date or TRUE."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    marked = _FORMULA.sub("'", name)
    converted = _CONSTANT.fullmatch(plain) or _NUMBER_OR_DATE.fullmatch(plain)
    return f"'{marked}" if converted and not _FORMULA.match(name) else marked
