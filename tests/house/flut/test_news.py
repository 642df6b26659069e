"""The News numbers each ledger's games, and tells their stories."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import tidehall
from tests.direct import CONFLUX, SMALL_FLUT
from tidehall.house import personal_data, renaming
from tidehall.house.admin import moderation
from tidehall.house.flut import rankings, seasons
from tidehall.house.flut.news import stories, story_facts, streaks
from tidehall.house.flut.news.story_facts import Fact
from tidehall.i18n.messages import CATALOGUES, catalogue
from tidehall.term.screens import story_words

SOURCE = Path(tidehall.__file__).parent


def beat(winner, loser):
    """The first seat wins a small game in which both fill the first bucket that they can."""
    return winner.house.fill_to_the_end(winner.open(SMALL_FLUT, loser), winner, loser)


def at_one_screen(person, winner, loser):
    return person.house.fill_to_the_end(person.start(SMALL_FLUT, winner, loser), person)


def numbers(house, ledger="live"):
    return [story.news_number for story in house.read(stories.read, ledger, 0, 10)]


def streaks_in(house, ledger="live", offset=0, limit=10):
    return [
        (fact.kind, story.players[fact.seat], fact.count)
        for story in house.read(stories.read, ledger, offset, limit)
        for fact in story.facts
        if fact.kind.startswith("streak")
    ]


@pytest.mark.both_databases
def test_each_ledger_numbers_its_own_games_for_good(house, ada, bo):
    first = beat(ada, bo)
    bo.resign(ada.open(CONFLUX, bo))
    bo.resign(ada.open(SMALL_FLUT, bo))
    at_one_screen(ada, "Ada", "Kim")
    second = beat(ada, bo)
    assert (numbers(house), numbers(house, ada.ledger)) == ([2, 1], [1])
    assert house.read(stories.read, "live", 0, 1)[0].number == second.number == 5

    house.write(moderation.void, first.id)
    assert numbers(house) == [2]
    house.write(moderation.void, second.id)
    house.write(seasons.start_next, "live")
    beat(ada, bo)
    ada.write(personal_data.erase)
    assert (numbers(house), house.faults()) == ([3], [])
    assert house.sql("SELECT ledger FROM news_counts") == [("live",)]


def test_a_streak_follows_its_ledgers_games(house, ada, bo, cy, monkeypatch):
    first = beat(ada, bo)
    beat(cy, bo)
    beat(ada, cy)
    house.write(seasons.start_next, "live")
    at_one_screen(ada, "Kim", "Ada")
    beat(ada, bo)
    beat(bo, ada)
    told = [("streak_ended", "Ada", 3), ("streak", "Ada", 3)]
    assert streaks_in(house) == told
    assert [streaks_in(house, "live", offset, 1) for offset in (0, 1)] == [told[:1], told[1:]]
    story = house.read(stories.read, "live", 0, 1)[0]
    assert story_words.headline(story) == "Bo ends Ada’s winning streak"
    assert story_words.sentences(story).startswith("Ada had won 3 games in a row. ")

    with monkeypatch.context() as patched:
        patched.setattr(streaks, "STORIES_LOOKED_BACK", 3)
        assert streaks_in(house) == streaks_in(house, "live", 1, 1) == told[1:]
    house.write(moderation.void, first.id)
    assert streaks_in(house) == []


def test_a_streak_takes_a_new_name_along_and_goes_with_a_deleted_account(house, ada, bo):
    for _ in range(2):
        beat(ada, bo)
        at_one_screen(ada, "Ada", "Kim")
    ada.write(renaming.begin, "Zoe", ada.read(renaming.namesakes, "Zoe"))
    house.run(renaming.finish(house.core))
    ada.account = replace(ada.account, name="Zoe")
    beat(ada, bo)
    at_one_screen(ada, "zoe", "Kim")
    assert streaks_in(house) == [("streak", "Zoe", 3)]
    assert streaks_in(house, ada.ledger) == [("streak", "zoe", 3)]
    house.sql("UPDATE results SET won = true WHERE game_number = 2")
    assert streaks_in(house, ada.ledger) == []
    ada.write(personal_data.erase)
    assert streaks_in(house) == []


def test_a_log_is_replayed_once_and_a_damaged_one_tells_nothing(house, ada, bo, monkeypatch):
    damaged, _sound = beat(ada, bo), beat(ada, bo)
    house.sql("DELETE FROM moves WHERE game_number = ? AND seq = 1", damaged.number)
    told = house.read(stories.read, "live", 0, 10)
    assert [bool(story.facts) for story in told] == [True, False]
    assert (story_words.headline(told[1]), story_words.sentences(told[1])) == ("Ada beats Bo", "")
    monkeypatch.delattr(story_facts, "of_moves")
    assert house.read(stories.read, "live", 0, 10) == told


def test_the_hall_and_a_time_out_are_news_in_either_language(house, ada, bo, monkeypatch):
    monkeypatch.setattr(rankings, "HALL_POINTS", 5)
    game = ada.open(SMALL_FLUT, bo)
    for own, other in (("a1", "b1"), ("a2", "b1"), ("a1", "c3"), ("a2", "c3")):
        bo.fill(ada.fill(game, own), other)
    ada.fill(game, "a1")
    house.after(minutes=10)
    (story,) = house.read(stories.read, "live", 0, 10)
    assert story.facts[:2] == (Fact("hall", 0), Fact("timeout", 1, move=10))
    assert story_words.headline(story) == "Ada wins a place in the Hall of Flut"
    english = catalogue.set(CATALOGUES.best(["de"]))
    german = story_words.sentences(story)
    catalogue.reset(english)
    assert german.endswith("Bei Zug 10 lief für Bo die Zeit ab.")


def test_the_browser_and_the_text_screen_use_the_same_words():
    def words(path):
        return re.findall(r'\b[_t]\(\s*"(.+?)"', (SOURCE / path).read_text())

    in_the_browser = words("web/static/js/flut/stories.js")
    assert len(in_the_browser) > 20
    assert in_the_browser == words("term/screens/story_words.py")
