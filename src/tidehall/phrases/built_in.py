"""The phrases that come with Tidehall: a file for each language and category.

A line is a phrase, and then its other spellings, each after a `|`.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import get_args

from tidehall.conflux.phrases import Language

LANGUAGES: tuple[Language, ...] = get_args(Language)
CATEGORIES = ("proverbs", "idioms", "things", "places", "food", "children")


@cache
def category(language: Language, name: str) -> Mapping[str, tuple[str, ...]]:
    """Each phrase with its other spellings."""
    text = (files(__package__) / language / f"{name}.txt").read_text(encoding="utf-8")
    lines = (line.split(" | ") for line in text.splitlines())
    return {phrase: tuple(also) for phrase, *also in lines}


@cache
def phrases(language: Language = "en") -> tuple[str, ...]:
    return tuple(phrase for name in CATEGORIES for phrase in category(language, name))


def other_spellings(phrase: str, language: Language = "en") -> tuple[str, ...]:
    return tuple(each for name in CATEGORIES for each in category(language, name).get(phrase, ()))


def nearest_language(spoken: str) -> Language:
    """A translation of Tidehall need not bring phrases."""
    return next((each for each in LANGUAGES if each == spoken), "en")
