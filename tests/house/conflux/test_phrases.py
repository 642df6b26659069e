"""Drawing a game's phrase from the built-in ones."""

import json

import pytest

from tests.direct import CONFLUX, refused
from tidehall.conflux import notation
from tidehall.house.conflux import phrases
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.state import PhraseChoice
from tidehall.house.games import records
from tidehall.phrases import built_in


def deal(person, language, category):
    options = ConfluxOptions(phrases=PhraseChoice(language, (category,)))
    return person.house.deal(person.start(options, "A", "B")).phrase


@pytest.mark.both_databases
def test_no_phrase_comes_again_until_all_that_were_chosen_have(house, ada):
    proverb, things = deal(ada, "en", "proverbs"), built_in.category("de", "things")
    assert sorted(deal(ada, "de", "things") for _ in things) == sorted(things)
    assert deal(ada, "de", "things") in things
    assert (proverb,) in house.sql("SELECT phrase FROM played_phrases")


def test_an_unknown_category_is_refused(ada):
    with refused("bad_request"):
        deal(ada, "en", "songs")


def guess_after_a_match(house, ada, game, text):
    ada.pick(game, *house.squares(game, "900"))
    ada.move(game, "solve")
    return ada.move(game, "guess", text=text).last.kind


@pytest.fixture
def everest(ada, monkeypatch):
    monkeypatch.setattr(phrases, "draw", lambda *_: "Mount Everest")
    return ada.start(CONFLUX, "Ada", "Al")


def test_a_new_game_knows_its_phrases_other_spellings_and_its_record_says_so(house, ada, everest):
    house.restart()
    assert guess_after_a_match(house, ada, everest, "the mt everest") == "right"
    record = house.read(records.public, everest.id).to_json()
    assert (record["matching"], record["also"]) == (2, ["Mt Everest"])


def test_a_game_that_was_stored_without_matching_goes_on_under_the_first_rule(house, ada, everest):
    setup = notation.write_setup(house.load(everest).start)
    del setup["matching"], setup["also"]
    house.sql("UPDATE games SET setup = ?", json.dumps(setup))
    assert guess_after_a_match(house, ada, everest, "the mount everest") == "wrong"
    ada.resign(everest, seat=0)
    assert "matching" not in house.read(records.public, everest.id).to_json()
    assert house.faults() == []


def test_a_game_outlasts_an_upgrade_that_drops_its_phrase(house, ada, everest, monkeypatch):
    monkeypatch.setattr(built_in, "category", lambda language, name: {"The only one left": ()})
    house.restart()
    assert guess_after_a_match(house, ada, everest, "mt everest") == "right"
    assert house.faults() == []


def test_a_played_phrase_that_an_upgrade_drops_holds_up_no_round(house, ada, monkeypatch):
    deal(ada, "de", "food")
    offered = {"Der erste Satz": (), "Der zweite Satz": ()}
    monkeypatch.setattr(built_in, "category", lambda language, name: offered)
    for _round in range(2):
        assert {deal(ada, "de", "food") for _ in offered} == set(offered)
