"""Checked reading of the values that records and moves are made of."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar

from tidehall.errors import BadRecord

Fields = Mapping[str, Any]
_Choice = TypeVar("_Choice")
_T = TypeVar("_T")

_RFC_3339 = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)", re.ASCII)
_QUOTED_LENGTH = 40

PLAIN_MARKS = str.maketrans(
    dict.fromkeys("“”„‟", '"')
    | dict.fromkeys("‘’‚‛ʼ´`", "'")  # noqa: RUF001 (these are the look-alikes)
    | {"\N{NO-BREAK SPACE}": " "}
)


def quoted(value: object) -> str:
    """A value as an error may show it: short, on one line, without control characters."""
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    written = json.dumps(value, ensure_ascii=False, default=str)
    shown = "".join(c if c.isprintable() else "?" for c in written[:_QUOTED_LENGTH])
    ending = '..."' if isinstance(value, str) else "..."
    return shown + (ending if len(written) > _QUOTED_LENGTH else "")


def required(fields: Fields, key: str) -> Any:
    if key not in fields:
        raise BadRecord('"{key}" is missing', key=key)
    return fields[key]


def whole_number(key: str, value: object, allowed: range | None = None) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise BadRecord('"{key}" must be a whole number, not {value}', key=key, value=quoted(value))
    if allowed is not None and value not in allowed:
        raise BadRecord(
            '"{key}" must be from {least} to {most}, not {value}',
            key=key,
            least=allowed[0],
            most=allowed[-1],
            value=quoted(value),
        )
    return value


def one_of(key: str, value: object, choices: Sequence[_Choice]) -> _Choice:
    for choice in choices:
        # Comparing types keeps 1 from passing for true.
        if type(value) is type(choice) and value == choice:
            return choice
    raise BadRecord(
        '"{key}" must be one of {choices}, not {value}',
        key=key,
        choices=", ".join(map(quoted, choices)),
        value=quoted(value),
    )


def text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise BadRecord('"{key}" must be text, not {value}', key=key, value=quoted(value))
    # JSON can spell half a surrogate pair, which no file or database will take.
    return value.encode(errors="replace").decode()


def items(key: str, value: object) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise BadRecord('"{key}" must be a list, not {value}', key=key, value=quoted(value))
    return value


def moment(key: str, value: object) -> datetime:
    """An RFC 3339 time or an aware datetime, in UTC, where sums are elapsed time."""
    try:
        if isinstance(value, str) and _RFC_3339.fullmatch(value.upper()):
            value = datetime.fromisoformat(value.upper())
        # The first and last year leave no room to work out the next turn.
        if isinstance(value, datetime) and value.tzinfo and 1 < value.year < 9999:
            return value.astimezone(UTC)
    except ValueError:
        pass
    raise BadRecord(
        '"{key}" must be a time with a zone, such as 2027-01-05T20:00:00Z, not {value}',
        key=key,
        value=quoted(value),
    )


def write_moment(at: datetime) -> str:
    precision = "microseconds" if at.microsecond % 1000 else "milliseconds"
    written = at.astimezone(UTC).isoformat(timespec=precision if at.microsecond else "seconds")
    return written.replace("+00:00", "Z")


def printable(text: str) -> str:
    """Text from outside, which must not be able to drive a terminal."""
    return "".join(c if c.isprintable() else "?" for c in text)


def with_plain_marks(text: str) -> str:
    # On a megabyte, `translate` would keep all other threads waiting for a tenth of a second.
    for mark, plain in PLAIN_MARKS.items():
        text = text.replace(chr(mark), plain)
    return text


def parsed(text: str, parse: Callable[[str], _T]) -> _T:
    """Text that does not parse gets a second try, without what a word processor puts in."""
    try:
        return parse(text)
    except ValueError as fault:
        if (plain := with_plain_marks(text)) == text:
            raise
        try:
            return parse(plain)
        except ValueError:
            raise fault from None
