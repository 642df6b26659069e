from difflib import SequenceMatcher
from itertools import combinations

import pytest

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
