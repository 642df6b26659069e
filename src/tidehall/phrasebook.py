"""The phrases that come with Tidehall."""

from functools import cache
from importlib.resources import files


@cache
def built_in() -> tuple[str, ...]:
    text = (files("tidehall") / "phrases" / "en.txt").read_text(encoding="utf-8")
    return tuple(text.splitlines())
