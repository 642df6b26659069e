"""Whether a guess is right. A game keeps the rule that it was played under, as its `matching`.

1. The guess has the phrase's letters and digits.
2. Also, nobody who knows the phrase loses on a formality.

A rule must never change, because stored games are replayed by it. A better one gets a new number.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import product, zip_longest
from typing import Literal

from tidehall.conflux.deal import Deal
from tidehall.conflux.phrases import Choices, can_read_alike, is_letter, same_phrase, ways_to_type

Matching = Literal[1, 2]
NEWEST: Matching = 2

_ARTICLES = ("the", "a", "an", "der", "die", "das", "den", "ein", "eine", "einen")

# These come on top of the first rule's ways to type a letter.
_MORE_WAYS = {
    "\N{LATIN SMALL LETTER DOTLESS I}": ("i",),
    "ø": ("oe",),
    "å": ("aa",),
    # A plus is not on the board, so it may be left out.
    "+": ("and", "und", ""),
}

_NUMBER_WORDS = {
    "0": "zero null",
    "1": "one eins ein eine einem einen einer eines",
    "2": "two zwei",
    "3": "three drei",
    "4": "four vier",
    "5": "five fünf fuenf funf",
    "6": "six sechs",
    "7": "seven sieben",
    "8": "eight acht",
    "9": "nine neun",
    "10": "ten zehn",
    "11": "eleven elf",
    "12": "twelve zwölf zwoelf zwolf",
    "13": "thirteen dreizehn",
    "14": "fourteen vierzehn",
    "15": "fifteen fünfzehn fuenfzehn funfzehn",
    "16": "sixteen sechzehn",
    "17": "seventeen siebzehn",
    "18": "eighteen achtzehn",
    "19": "nineteen neunzehn",
    "20": "twenty zwanzig",
    "30": "thirty dreißig dreissig",
    "40": "forty vierzig",
    "50": "fifty fünfzig fuenfzig funfzig",
    "60": "sixty sechzig",
    "70": "seventy siebzig",
    "80": "eighty achtzig",
    "90": "ninety neunzig",
    "100": "hundred ahundred onehundred hundert einhundert",
    "1000": "thousand athousand onethousand tausend eintausend",
}
_DIGITS = {word: digits for digits, words in _NUMBER_WORDS.items() for word in words.split()}

# "1,000" is one number, and so is "22".
_WORD = re.compile(r"\d+(?:[,.]\d+)*|[&+]|[^\d&+,. ]+")


def is_right(deal: Deal, guess: str, matching: Matching) -> bool:
    return same_phrase(deal.phrase, guess) or (matching == 2 and _knows_it(deal, guess))


def _knows_it(deal: Deal, guess: str) -> bool:
    right = [_typed("".join(_words(" ".join(deal.layout))))]
    for spelling in (deal.phrase, *deal.also):
        right += map(_with_numbers, _with_and_without_article(spelling))
    return any(
        can_read_alike(each, _typed("".join(words)))
        for words in _with_and_without_article(guess)
        if any(map(is_letter, "".join(words)))
        for each in right
    )


def _words(text: str) -> list[str]:
    # Symbols go first, or normalising would turn ™ into the letters TM.
    kept = "".join(c for c in text if c == "+" or not unicodedata.category(c).startswith("S"))
    plain = unicodedata.normalize("NFKC", kept).lower()
    unmarked = (c for c in plain if not unicodedata.category(c).startswith("M"))
    spaced = "".join(c if is_letter(c) or c in "&+,." else " " for c in unmarked)
    return [re.sub("[,.]", "", word) for word in _WORD.findall(spaced)]


def _with_and_without_article(text: str) -> Iterator[list[str]]:
    yield (words := _words(text))
    if len(words) > 1 and words[0] in _ARTICLES:
        yield words[1:]


def _with_numbers(words: list[str]) -> list[Choices]:
    """Only a whole word is a number: "stone" is not "st1"."""
    pieces: list[Choices] = []
    for word, following in zip_longest(words, words[1:]):
        if word in ("a", "one") and following in ("hundred", "thousand"):
            # The digits of the next word say it all.
            pieces.append((word, ""))
        elif word in _NUMBER_WORDS:
            pieces.append((word, *_NUMBER_WORDS[word].split()))
        elif word in _DIGITS:
            pieces.append((_DIGITS[word], *map("".join, product(*_typed(word)))))
        else:
            pieces += _typed(word)
    return pieces


def _typed(letters: str) -> list[Choices]:
    return [(*ways_to_type(letter), *_MORE_WAYS.get(letter, ())) for letter in letters]
