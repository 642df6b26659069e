"""The phrases that come with Tidehall: a file for each language and category."""

from functools import cache
from importlib.resources import files
from typing import get_args

from tidehall.conflux.phrases import Language

LANGUAGES: tuple[Language, ...] = get_args(Language)
CATEGORIES = ("proverbs", "idioms", "things", "places", "food", "children")


@cache
def category(language: Language, name: str) -> tuple[str, ...]:
    text = (files(__package__) / language / f"{name}.txt").read_text(encoding="utf-8")
    return tuple(text.splitlines())


@cache
def phrases(language: Language = "en") -> tuple[str, ...]:
    return tuple(phrase for name in CATEGORIES for phrase in category(language, name))


def nearest_language(spoken: str) -> Language:
    """A translation of Tidehall need not bring phrases."""
    return next((each for each in LANGUAGES if each == spoken), "en")
