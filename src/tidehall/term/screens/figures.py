"""Points with fractions, as tournaments and the boards' league give them."""

from collections.abc import Sequence

from tidehall.i18n.messages import catalogue, ngettext


def number(value: float, decimals: int) -> str:
    # Imported late, since a door starts anew for each caller.
    from babel.numbers import format_decimal

    return format_decimal(value, f"{0:.{decimals}f}", locale=catalogue.get().language)


def decimals_for(values: Sequence[float]) -> int:
    """Tables of two give halves, and bigger ones also thirds and fifths."""
    if any(each % 0.5 for each in values):
        return 2
    return 1 if any(each % 1 for each in values) else 0


def points(value: float) -> str:
    shown = number(value, decimals_for([value]))
    return ngettext("{points} point", "{points} points", 1 if value == 1 else 2, points=shown)
