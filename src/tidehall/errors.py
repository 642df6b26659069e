"""Refusals: a code for programs, and a sentence for people that can still be translated."""

from collections.abc import Callable
from datetime import datetime
from typing import Any


class Refusal(Exception):
    """Something Tidehall will not do. `template` is a gettext message with `{named}` values."""

    # Tracebacks show the name under which these classes are exported.
    __module__ = "tidehall"

    def __init__(self, code: str, template: str, /, **values: object) -> None:
        super().__init__(code, template)
        self.code = code
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.message()

    def message(self, translate: Callable[[str], str] = str) -> str:
        values = {name: _worded(value, translate) for name, value in self.values.items()}
        return translate(self.template).format(**values)

    def as_json(self, translate: Callable[[str], str] = str) -> dict[str, Any]:
        return {"error": self.code, "message": self.message(translate)}


def worded_moment(at: datetime, gettext: Callable[[str], str]) -> str:
    return at.strftime(gettext("%Y-%m-%d %H:%M %Z"))


def _worded(value: object, gettext: Callable[[str], str]) -> object:
    if isinstance(value, datetime):
        return worded_moment(value, gettext)
    return value.message(gettext) if isinstance(value, Refusal) else value


class IllegalMove(Refusal):
    """A well-formed move that the rules forbid. In a replay, `move` is its number, from 1."""

    __module__ = "tidehall"
    move: int | None = None

    def as_json(self, translate: Callable[[str], str] = str) -> dict[str, Any]:
        return super().as_json(translate) | ({"move": self.move} if self.move else {})


class BadRecord(Refusal, ValueError):
    """A record, a game's options or a move that is not well formed."""

    __module__ = "tidehall"

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__("bad_record", template, **values)
        self.args = (template,)
