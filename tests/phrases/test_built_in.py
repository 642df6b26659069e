from difflib import SequenceMatcher
from itertools import combinations
from random import Random

import pytest

from tidehall.conflux.deal import Deal
from tidehall.conflux.guesses import is_right
from tidehall.conflux.phrases import letters
from tidehall.phrases import built_in
from tidehall.phrases.reading import pack_file


@pytest.mark.parametrize(("language", "least"), [("en", 600), ("de", 200)])
def test_there_are_enough_phrases_and_all_can_be_played(language, least):
    found = pack_file.read("\n".join(built_in.phrases(language)).encode())
    assert found.problems == ()
    assert len(found.phrases) >= least
    assert min(len(built_in.category(language, name)) for name in built_in.CATEGORIES) >= 30


@pytest.mark.parametrize("language", built_in.LANGUAGES)
def test_no_phrase_is_nearly_another(language):
    def alike(one, other):
        if one in other or other in one:
            return min(len(one), len(other)) > 0.6 * max(len(one), len(other))
        shared = len(set(one) & set(other)) >= len(set(one) | set(other)) - 3
        return shared and SequenceMatcher(None, one, other).ratio() > 0.85

    spelled = map(letters, built_in.phrases(language))
    assert [pair for pair in combinations(spelled, 2) if alike(*pair)] == []


@pytest.mark.parametrize("language", built_in.LANGUAGES)
def test_each_other_spelling_is_needed_and_solves(language):
    for phrase in built_in.phrases(language):
        also = built_in.other_spellings(phrase, language)
        without, deal = (Deal.drawn(phrase, Random(0), language, each) for each in ((), also))
        assert [each for each in also if is_right(without, each, 2)] == []
        assert all(is_right(deal, each, 2) for each in also)
    assert built_in.other_spellings("Mount Everest") == ("Mt Everest",)
