"""Hints and taking back."""

import pytest

from tests.direct import (
    BOT,
    CONFLUX,
    DAILY_FLUT,
    FLUT,
    SMALL_FLUT,
    refused,
)
from tests.house.flut.asking import asker
from tidehall.house.flut import rankings
from tidehall.house.flut.coach import hint_and_undo, review_views
from tidehall.house.games import lists, records, rematch


def hint(person, game):
    return person.house.run(hint_and_undo.hint(person.house.core, person.account, game.id))


def undo(person, game, seq=None):
    return person.act(hint_and_undo.undo, game, seq)


def review(house, game):
    return house.run(review_views.review(house.core, game.id, asker()))


def assert_no_help(person, game, code):
    for helping in (hint, undo):
        with refused(code):
            helping(person, game)


def test_a_hint_is_a_good_move_and_takes_the_game_out_of_the_scores(house, ada):
    # Bo has built b1 up beside Ada's a1, so that she can take both.
    game = ada.fill(ada.start(SMALL_FLUT, "Ada", "Bo"), "a1", "b1", "a1", "b1")
    assert not game.practice
    assert hint(ada, game) == hint_and_undo.Hint(seq=4, seat=0, bucket="a1")
    game = house.fill_to_the_end(game, ada)
    assert (game.practice, game.counted) == (True, False)
    assert house.read(rankings.read_rankings, ada.ledger, 0, None) == []
    notes = house.read(records.public, game.id).notes
    assert (notes["hints"], notes["undos"], notes["counted"]) == (1, 0, False)
    assert not ada.act(rematch.ask, game).practice


def test_there_is_no_hint_while_a_bot_is_to_move(ada):
    game = ada.start(FLUT, BOT, "Ada")
    with refused("not_your_turn"):
        hint(ada, game)


def test_undo_takes_back_ones_own_move_and_the_bots_replies(house, ada):
    game, positions = ada.start(FLUT, "Ada", BOT, BOT), []
    for _ in range(2):
        ada.fill(game, "a1")
        house.catch_up()
        positions.append(house.load(game).position)
    undo(ada, game, seq=6)
    assert house.load(game).position == positions[0]
    with refused("stale"):
        undo(ada, game, seq=6)
    assert undo(ada, game).seq == 0
    with refused("nothing_to_undo"):
        undo(ada, game)
    ada.resign(game)
    house.catch_up()
    assert house.read(records.public, game.id).replay() == house.load(game).position


def test_the_end_can_be_taken_back_only_if_it_is_not_in_the_scores(house, ada):
    ranked = house.fill_to_the_end(ada.start(SMALL_FLUT, "Ada", "Bo"), ada)
    assert_no_help(ada, ranked, "game_over")
    practice = undo(ada, ada.fill(ada.act(rematch.ask, ranked), "a1"))
    over = house.fill_to_the_end(practice, ada)
    reopened = undo(ada, over)
    assert (reopened.status, reopened.seq) == ("running", over.seq - 1)
    assert house.read(lists.open_ids, ada.id) == [over.id]


def test_a_daily_move_that_is_taken_back_gives_the_turn_back(ada):
    game = ada.start(DAILY_FLUT, "Ada", "Bo")
    assert ada.fill(game, "a1").due == (1,)
    assert undo(ada, game).due == (0, 1)


@pytest.mark.parametrize("options", [FLUT, DAILY_FLUT], ids=["live", "daily"])
def test_a_running_game_online_gets_no_help_of_any_kind(house, ada, bo, cy, options):
    game = ada.fill(ada.open(options, bo), "a1")
    for person in (ada, bo, cy):
        assert_no_help(person, game, "forbidden")
    with refused("not_over"):
        review(house, game)
    assert not ada.show(game).practice


def test_nobody_gets_help_in_anothers_game_or_in_conflux(house, ada, bo):
    assert_no_help(bo, ada.start(FLUT, "Ada", "Al"), "forbidden")
    conflux = ada.start(CONFLUX, "Ada", "Al")
    assert_no_help(ada, conflux, "forbidden")
    with refused("not_found"):
        review(house, conflux)


def test_a_copy_of_ones_running_game_online_gets_no_hint(ada, bo):
    online = bo.fill(ada.fill(ada.open(FLUT, bo), "a1"), "c3")
    copy = ada.fill(ada.start(FLUT, "Ada", "Al"), "a1", "c3")
    with refused("forbidden"):
        hint(ada, copy)
    ada.resign(online)
    assert hint(ada, copy).seq == 2
