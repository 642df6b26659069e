"""Working out reviews in a house, and keeping them."""

import asyncio

import pytest

from tests.direct import SMALL_DAILY_FLUT, SMALL_FLUT, refused
from tests.house.flut.asking import asker
from tidehall.bots.flut import review as reviewing
from tidehall.house.flut.coach import review_views, reviews
from tidehall.house.flut.coach.review_views import Review
from tidehall.house.flut.coach.reviews import ReviewProgress
from tidehall.house.flut.kind import FlutOptions


def review(house, game, wait=None):
    return house.run(review_views.review(house.core, game.id, asker(), wait))


def short_game(person):
    return person.resign(person.fill(person.start(SMALL_FLUT, "Ada", "Al"), "a1"), seat=1)


def endless(*_):
    while True:
        yield 0.25


def test_a_review_finds_the_move_that_lost_the_game(house, ada):
    game = ada.start(FlutOptions(4, 4), "Ada", "Bo")
    game = ada.resign(ada.fill(game, "b2", "c2", "b2", "c2", "b2"), seat=1)
    found = review(house, game)
    assert len(found.moments) == game.seq + 1
    assert found.moments[-1].chances == (1, 0)
    point = max(found.turning_points, key=lambda each: each.chance_better - each.chance_played)
    assert (point.move, point.seat, point.played) == (4, 1, "c2")
    assert found.moments[3].best == point.better != "c2"
    assert found.moments[4].chances[0] > found.moments[3].chances[0]


def test_a_daily_game_of_three_with_a_resignation_is_reviewed(house, ada, bo, cy):
    game = cy.resign(cy.fill(ada.open(SMALL_DAILY_FLUT, bo, cy), "b2"))
    moments = review(house, house.fill_to_the_end(game, ada, bo)).moments
    assert all(sum(each.chances) == pytest.approx(1, abs=0.01) for each in moments)
    assert {each.chances[2] for each in moments[2:]} == {0}


def test_a_review_is_worked_out_once_even_if_the_first_to_ask_hangs_up(house, ada, monkeypatch):
    game, real, started, gone = short_game(ada), reviewing.steps, [], []

    def held_back(*arguments):
        started.append(arguments)
        while not gone:
            yield 0
        return (yield from real(*arguments))

    async def hang_up():
        asking = asyncio.create_task(review_views.review(house.core, game.id, asker()))
        while not started:
            await asyncio.sleep(0)
        gone.append(asking.cancel())

    monkeypatch.setattr(reviewing, "steps", held_back)
    house.run(hang_up())
    assert review(house, game) == review(house, game, wait=0)
    assert len(started) == 1


def test_a_long_review_tells_its_progress_and_lets_a_short_one_pass(house, ada, monkeypatch):
    long, short = short_game(ada), short_game(ada)
    with monkeypatch.context() as patched:
        patched.setattr(reviewing, "steps", endless)
        assert isinstance(review(house, long, wait=0), ReviewProgress)
    assert isinstance(review(house, short), Review)
    assert review(house, long, wait=0) == ReviewProgress(0.25)


def test_a_review_that_failed_is_tried_afresh(house, ada, monkeypatch):
    def failing(*_):
        yield 0.5
        raise MemoryError

    game = short_game(ada)
    with monkeypatch.context() as patched:
        patched.setattr(reviewing, "steps", failing)
        with pytest.raises(MemoryError):
            review(house, game)
    assert isinstance(review(house, game), Review)


def test_a_busy_coach_takes_no_more_games_but_still_answers_for_its_own(house, ada, monkeypatch):
    first, second = short_game(ada), short_game(ada)
    monkeypatch.setattr(reviews, "_MAX_WAITING", 1)
    monkeypatch.setattr(reviewing, "steps", endless)
    review(house, first, wait=0)
    with refused("too_many"):
        review(house, second)
    assert isinstance(review(house, first, wait=0), ReviewProgress)
