from difflib import SequenceMatcher
from itertools import combinations

import pytest

from tidehall import phrasebook
from tidehall.conflux.phrases import letters
from tidehall.packs import reading


@pytest.mark.parametrize(("language", "least"), [("en", 600), ("de", 200)])
def test_there_are_enough_phrases_and_all_can_be_played(language, least):
    found = reading.read("\n".join(phrasebook.built_in(language)).encode())
    assert found.problems == ()
    assert len(found.phrases) >= least
    assert min(len(phrasebook.category(language, name)) for name in phrasebook.CATEGORIES) >= 30


@pytest.mark.parametrize("language", phrasebook.LANGUAGES)
def test_no_phrase_is_nearly_another(language):
    def alike(one, other):
        if one in other or other in one:
            return min(len(one), len(other)) > 0.6 * max(len(one), len(other))
        shared = len(set(one) & set(other)) >= len(set(one) | set(other)) - 3
        return shared and SequenceMatcher(None, one, other).ratio() > 0.85

    spelled = map(letters, phrasebook.built_in(language))
    assert [pair for pair in combinations(spelled, 2) if alike(*pair)] == []
