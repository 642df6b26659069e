"""A calendar day as people type it, and written so that day and month cannot be confused."""

import re
from contextlib import suppress
from datetime import date, timedelta

from tidehall.i18n.messages import _

_LEAST_LETTERS = 2
_CENTURY = 2000
# Without a year, 29 February may be this far away.
_YEARS_AHEAD = 5


def _months() -> list[str]:
    return _(
        "January February March April May June July August September October November December"
    ).split()


def _weekdays() -> list[str]:
    return _("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()


def written(day: date) -> str:
    weekday, month = _weekdays()[day.weekday()], _months()[day.month - 1]
    return _(
        "{weekday}, {day} {month} {year}", weekday=weekday, day=day.day, month=month, year=day.year
    )


def meant_by(typed: str, today: date, earliest: date) -> date | None:
    """Without a year, and for a weekday, it is the first such day from `earliest` on."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", typed.lower()))
    digits = re.findall(r"[0-9]+", typed)
    numbers = [int(each) for each in digits]
    if len(words) == 1 and not numbers:
        return _named(words[0], today, earliest)
    # A weekday before a date adds nothing.
    if words and _begun(words[0], _weekdays()) is not None:
        words = words[1:]
    if len(words) == 1 and (month := _begun(words[0], _months())) is not None:
        return _dated(earliest, month + 1, *numbers) if len(numbers) in (1, 2) else None
    if words or len(numbers) not in (2, 3):
        return None
    first, second, *year = numbers
    if year and len(digits[0]) == 4:
        return _dated(earliest, second, year[0], first)
    # The translation says in which order a language writes a day with slashes.
    day_first = "." in typed or _("%m/%d").startswith("%d") or first > 12
    return _dated(earliest, *((second, first) if day_first else (first, second)), *year)


def _named(word: str, today: date, earliest: date) -> date | None:
    if (days := _begun(word, [_("today"), _("tomorrow")], least=3)) is not None:
        return today + timedelta(days)
    if (weekday := _begun(word, _weekdays())) is not None:
        return earliest + timedelta((weekday - earliest.weekday()) % 7)
    return None


def _begun(word: str, names: list[str], least: int = _LEAST_LETTERS) -> int | None:
    """The place of the only name that begins so. Some boards cannot pass on an umlaut."""
    word = word.replace("ae", "ä")
    found = [place for place, name in enumerate(names) if name.lower().startswith(word)]
    return found[0] if len(found) == 1 and len(word) >= least else None


def _dated(earliest: date, month: int, day: int, year: int | None = None) -> date | None:
    if year is not None:
        with suppress(ValueError, OverflowError):
            return date(year + _CENTURY if year < 100 else year, month, day)
        return None
    years = range(earliest.year, earliest.year + _YEARS_AHEAD)
    days = (_dated(earliest, month, day, each) for each in years)
    return next((each for each in days if each and each >= earliest), None)
