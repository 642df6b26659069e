import re
from collections import defaultdict
from difflib import SequenceMatcher
from itertools import combinations, pairwise
from random import Random

import pytest

from tidehall.conflux.deal import Deal
from tidehall.conflux.guesses import is_right
from tidehall.conflux.phrases import letters, usual_spellings
from tidehall.phrases import built_in
from tidehall.phrases.reading import pack_file


def without_article(phrase):
    return re.sub("^(the|an?|der|die|das|den|ein|einen?) ", "", phrase, flags=re.IGNORECASE)


@pytest.mark.parametrize(("language", "least"), [("en", 643), ("de", 400)])
def test_there_are_enough_phrases_and_all_can_be_played(language, least):
    found = pack_file.read("\n".join(built_in.phrases(language)).encode())
    assert found.problems == ()
    assert len(found.phrases) >= least
    assert min(len(built_in.category(language, name)) for name in built_in.CATEGORIES) >= 30


def test_no_german_phrase_is_a_single_word_even_after_an_article():
    assert [each for each in built_in.phrases("de") if " " not in without_article(each)] == []


@pytest.mark.parametrize("language", built_in.LANGUAGES)
def test_no_phrase_is_the_beginning_of_another(language):
    for shortened in (str, without_article):
        typed = sorted(min(usual_spellings(shortened(each))) for each in built_in.phrases(language))
        assert [(one, other) for one, other in pairwise(typed) if other.startswith(one)] == []


@pytest.mark.parametrize("language", built_in.LANGUAGES)
def test_no_spelling_of_a_phrase_solves_another(language):
    solved_by = defaultdict(set)
    for phrase in built_in.phrases(language):
        for spelling in (phrase, *built_in.other_spellings(phrase, language)):
            for guess in usual_spellings(spelling) | usual_spellings(without_article(spelling)):
                solved_by[guess].add(phrase)
    assert [phrases for phrases in solved_by.values() if len(phrases) > 1] == []


@pytest.mark.parametrize("language", built_in.LANGUAGES)
def test_no_phrase_is_nearly_another(language):
    alphabets = {each: set(each) for each in map(letters, built_in.phrases(language))}

    def alike(one, other):
        if one in other or other in one:
            return min(len(one), len(other)) > 0.6 * max(len(one), len(other))
        if len(alphabets[one] ^ alphabets[other]) > 3:
            return False
        matcher = SequenceMatcher(None, one, other)
        return matcher.quick_ratio() > 0.85 and matcher.ratio() > 0.85

    assert [pair for pair in combinations(alphabets, 2) if alike(*pair)] == []


@pytest.mark.parametrize("language", built_in.LANGUAGES)
def test_every_phrase_can_be_dealt_and_each_other_spelling_is_needed_and_solves(language):
    for phrase in built_in.phrases(language):
        also = built_in.other_spellings(phrase, language)
        without, deal = (Deal.drawn(phrase, Random(0), language, each) for each in ((), also))
        assert [each for each in also if is_right(without, each, 2)] == []
        assert all(is_right(deal, each, 2) for each in (phrase, *also))
    assert built_in.other_spellings("Mount Everest") == ("Mt Everest",)
