"""The Rankings, News and Hall of an account's own games."""

import pytest

from tests.direct import BOT, FLUT, HOST, OPEN, SMALL_FLUT
from tidehall.house.flut import rankings
from tidehall.house.flut.news import stories


def ranked(person, ledger=None):
    rows = person.house.read(rankings.read_rankings, ledger or person.ledger, 0, None)
    return {row.name: (row.points, row.games) for row in rows}


def finish(person, *names):
    return person.house.fill_to_the_end(person.start(SMALL_FLUT, *names), person)


def test_a_finished_game_is_credited_by_name_and_reported(house, ada):
    first, second = finish(ada, "Ada", "Bo"), finish(ada, "ada", "Cy")
    assert ranked(ada) == {
        "ada": (first.points[0] + second.points[0], 2),
        "Bo": (first.points[1], 1),
        "Cy": (second.points[1], 1),
    }
    latest, earlier = house.read(stories.read, ada.ledger, 0, 10)
    assert (latest.game_id, earlier.game_id) == (second.id, first.id)
    assert (latest.winners, latest.losers) == (second.winners, second.losers)


def test_each_account_has_its_scores_to_itself(ada, cy):
    finish(cy, "Ada", "Bo")
    assert ranked(ada) == {}


def test_a_game_of_two_people_and_a_bot_feeds_each_accounts_own_scores(house, ada, bo):
    house.fill_to_the_end(bo.join(ada.start(SMALL_FLUT, HOST, OPEN, BOT)), ada, bo)
    assert set(ranked(ada)) == set(ranked(bo)) == {"Ada", "Bo", "Guppy"}
    assert ranked(ada, "live") == {}


def test_an_early_resignation_counts_nowhere(house, ada):
    game = ada.resign(ada.start(FLUT, "Ada", "Bo"))
    assert (game.over, game.counted) == (True, False)
    assert (ranked(ada), house.read(stories.read, ada.ledger, 0, 10)) == ({}, [])


def test_a_resignation_counts_once_a_third_of_the_buckets_are_full(ada):
    game = ada.start(SMALL_FLUT, "Ada", "Bo")
    game = ada.fill(game, "a1", "c3", "a1", "c3", "a1", "c3", "a3", "c1", "a3", "c1", "a3")
    assert "".join(game.levels).count("3") == 3
    assert ada.resign(game).counted
    assert ranked(ada) == {"Ada": (5, 1), "Bo": (0, 1)}


@pytest.mark.both_databases
def test_all_who_reach_1000_enter_the_hall_and_every_score_restarts(house, ada):
    points = finish(ada, "Ada", "Bo").points
    finish(ada, "Cy", "Di")
    for name, gain in zip(("Ada", "Bo"), points, strict=True):
        house.sql("UPDATE rankings SET points = ? WHERE name = ?", 1000 - gain, name)
    assert finish(ada, "Ada", "Bo").entered_hall == (0, 1)
    hall = house.read(rankings.read_hall, ada.ledger, 0, None)
    assert {(row.name, row.points, row.games) for row in hall} == {
        ("Ada", 1000, 2),
        ("Bo", 1000, 2),
    }
    assert ranked(ada) == {}
