"""Drawing a game's phrase from the built-in ones."""

import pytest

from tests.direct import refused
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.state import PhraseChoice
from tidehall.phrases import built_in


def deal(person, language, category):
    options = ConfluxOptions(phrases=PhraseChoice(language, (category,)))
    return person.house.deal(person.start(options, "A", "B")).phrase


@pytest.mark.both_databases
def test_no_phrase_comes_again_until_all_that_were_chosen_have(house, ada):
    proverb, children = deal(ada, "en", "proverbs"), built_in.category("de", "children")
    assert sorted(deal(ada, "de", "children") for _ in children) == sorted(children)
    assert deal(ada, "de", "children") in children
    assert (proverb,) in house.sql("SELECT phrase FROM played_phrases")


def test_an_unknown_category_is_refused(ada):
    with refused("bad_request"):
        deal(ada, "en", "songs")
