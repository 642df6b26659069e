"""The one way to make a move."""

import pytest

from tests.direct import BOT, CONFLUX, DAILY_FLUT, FLUT, refused
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.games import moves, records


def test_two_guests_play_a_game_to_its_end(house, ada, bo):
    game = ada.open(FlutOptions(3, 4, "diagonal", borders=False))
    assert (game.due, game.legal) == ((), ())
    with refused("not_your_turn"):
        ada.fill(game, "a1")
    assert house.fill_to_the_end(bo.join(game), ada, bo).over
    record = house.read(records.public, game.id)
    assert (record.players, record.replay()) == (("Ada", "Bo"), house.load(game).position)


def test_nobody_moves_for_anothers_seat_or_a_bots(ada, bo):
    game = ada.start(FLUT, "Ada", BOT)
    with refused("forbidden"):
        bo.fill(game, "a1")
    with refused("forbidden"):
        ada.resign(game, seat=1)


def test_the_rules_refusals_keep_their_codes(ada):
    game = ada.fill(ada.start(FLUT, "Ada", "Bo"), "a1")
    with refused("not_your_bucket"):
        ada.fill(game, "a1")
    with refused("off_board"):
        ada.fill(game, "z9")
    with refused("bad_record"):
        ada.pick(game, 1)


@pytest.mark.both_databases
def test_a_repeated_request_key_moves_once_for_each_player(ada, bo):
    game = ada.open(FLUT, bo)
    sent = (ada, "a1"), (ada, "a2"), (bo, "e5"), (bo, "e4")
    replies = [each.move(game, "fill", bucket=bucket, request_key="k") for each, bucket in sent]
    assert [reply.seq for reply in replies] == [1, 1, 2, 2]


def test_an_empty_request_key_is_no_key(ada):
    game = ada.start(FLUT, "Ada", "Bo")
    replies = [ada.move(game, "fill", bucket=bucket, request_key="") for bucket in ("a1", "b1")]
    assert [reply.seq for reply in replies] == [1, 2]


def test_daily_seats_are_due_together_and_again_the_next_day(ada, clock):
    game = ada.start(DAILY_FLUT, "Ada", "Bo")
    assert game.due == (0, 1)
    assert ada.fill(game, "a1", "b1").due == ()
    clock.advance(hours=12)
    assert ada.show(game).due == (0, 1)


def test_a_clock_that_is_set_back_does_not_spoil_the_log(house, ada, clock):
    game = ada.pick(ada.start(CONFLUX, "Ada", "Bo"), 1)
    clock.advance(hours=-1)
    ada.resign(game)
    assert house.read(records.public, game.id).replay().over


def test_a_position_that_cannot_be_read_is_rebuilt_from_the_log(house, ada):
    game = ada.fill(ada.start(FLUT, "Ada", "Bo"), "a1", "b1", "a1")
    house.sql("UPDATE games SET position = '{}'")
    assert ada.show(game) == game


def test_past_the_move_limit_one_can_still_resign(ada, monkeypatch):
    monkeypatch.setattr(moves, "MAX_MOVES", 1)
    game = ada.pick(ada.start(CONFLUX, "Ada", "Bo"), 1)
    with refused("too_many"):
        ada.pick(game, 2)
    assert ada.resign(game).over
