"""Requests that arrive at the same instant, some of them through a second process."""

import pytest

from tests.direct import CONFLUX, DAILY_FLUT, SMALL_DAILY_FLUT
from tidehall.house.flut import rankings
from tidehall.house.flut.news import stories
from tidehall.house.games import seating

# The two databases lock in different ways.
pytestmark = pytest.mark.both_databases


@pytest.fixture
def other(house):
    return house.another_process()


@pytest.fixture
def bo(other):
    return other.guest("Bo")


def test_of_many_answers_to_one_position_only_one_lands(house, other, ada):
    game, tabs = ada.start(CONFLUX, "Ada", "Bo"), [ada, ada.through(other)] * 5
    picks = [tab.moving(game, "pick", square=n, seq=0) for n, tab in enumerate(tabs, 1)]
    assert sorted(house.at_once(*picks)) == ["ok"] + ["stale"] * 9


def test_different_buckets_at_the_same_instant_both_land(house, ada, bo):
    game = ada.open(DAILY_FLUT, bo)
    fillings = ada.moving(game, "fill", bucket="a1"), bo.moving(game, "fill", bucket="b1")
    assert house.at_once(*fillings) == ["ok", "ok"]
    assert ada.show(game).owners[0] == "01..."


def test_on_the_same_bucket_one_is_refused_and_keeps_the_turn(house, ada, bo):
    game = ada.open(DAILY_FLUT, bo)
    outcomes = house.at_once(*(each.moving(game, "fill", bucket="a1") for each in (ada, bo)))
    assert sorted(outcomes) == ["not_your_bucket", "ok"]
    assert ada.show(game).due == (outcomes.index("not_your_bucket"),)


def test_twenty_parallel_requests_spend_one_turn(house, other, ada, bo):
    game, tabs = ada.open(DAILY_FLUT, bo), [ada, ada.through(other)] * 10
    fillings = [tab.moving(game, "fill", bucket=game.legal[n]) for n, tab in enumerate(tabs)]
    assert sorted(house.at_once(*fillings)) == ["not_your_turn"] * 19 + ["ok"]


def test_two_people_never_get_one_seat(house, other, ada):
    game = ada.open(DAILY_FLUT)
    joins = [
        each.core.write(seating.join, each.guest(f"Rival {n}").account, game.id)
        for n, each in enumerate([house, other] * 3)
    ]
    assert sorted(house.at_once(*joins)) == ["ok"] + ["table_full"] * 5


def test_a_game_that_two_players_end_at_once_is_scored_once(house, clock, ada, bo):
    game = ada.open(SMALL_DAILY_FLUT, bo)
    for hers, his in [("a1", "c3")] * 3 + [("a3", "c1")] * 3:
        bo.fill(ada.fill(game, hers), his)
        clock.advance(days=1)
    resignations = [each.moving(game, "resign") for each in [ada, bo] * 4]
    assert sorted(house.at_once(*resignations)) == ["game_over"] * 7 + ["ok"]
    assert len(house.read(stories.read, "daily", 0, 10)) == 1
    ranked = house.read(rankings.read_rankings, "daily", 0, None)
    assert [(row.points, row.games) for row in ranked] == [(5, 1), (1, 1)]
