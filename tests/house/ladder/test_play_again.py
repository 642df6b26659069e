"""What is offered after a game against the computer, and taking it."""

import pytest

from tests.direct import CONFLUX, HOST, SMALL_FLUT, names, refused
from tests.house.ladder.playing import bot, lose, offer, win, won
from tidehall import Refusal
from tidehall.bots.flut import kernel
from tidehall.house.admin import moderation
from tidehall.house.ladder import opponents, play_again
from tidehall.house.ladder.opponents import AfterGame


@pytest.mark.both_databases
def test_a_win_offers_the_next_level_and_only_on_the_latest_game(house, ada, bo):
    old = win(ada, "beginner")
    assert offer(ada, old) == "Guppy"
    top = win(ada, "master")
    assert (offer(ada, old), offer(ada, top)) == (None, "the top")
    assert house.read(opponents.after, ada.id, old.id).opponent.wins == 1
    assert house.read(opponents.after, bo.id, top.id) == AfterGame()
    house.write(moderation.void, top.id)
    assert offer(ada, top) is None


def test_three_losses_running_offer_the_level_below(ada):
    lose(ada, "medium")
    win(ada, "medium")
    assert [offer(ada, lose(ada, "medium")) for _ in range(4)] == [None, None, "Guppy", "Guppy"]
    assert [offer(ada, lose(ada, "beginner")) for _ in range(3)] == [None] * 3


def test_a_level_that_does_not_run_is_not_offered(house, ada, monkeypatch):
    def refuse():
        raise Refusal("no_engine", "not on this machine")

    monkeypatch.setattr(kernel, "check", refuse)
    game = ada.start(SMALL_FLUT, HOST, bot("easy"))
    while house.fill_to_the_end(game, ada).winners != ada.house.load(game).seats_of(ada.id):
        game = ada.act(play_again.start, game)
    assert offer(ada, game) is None
    ladder = house.read(opponents.of_game, ada.id, "flut")
    assert [each.name for each in ladder if each.available] == ["Shrimp", "Guppy"]
    assert offer(ada, win(ada, "easy")) == "Otter"


def test_the_next_level_has_the_same_board_and_is_started_once(house, ada):
    game = won(ada, ada.start(SMALL_FLUT, "Kid", bot("easy"), bot("easy", "Rex")))
    harder = ada.act(play_again.start, game, "medium")
    assert (names(harder), harder.width) == (["Kid", "Otter", "Otter 2"], 3)
    assert {ada.act(play_again.start, game, level).id for level in ("medium", None)} == {harder.id}
    assert names(ada.act(play_again.start, won(ada, harder))) == ["Otter", "Otter 2", "Kid"]


def test_a_reign_climbs_the_ladder_and_a_bots_ends_when_it_is_left(house, ada):
    first = win(ada, "easy")
    second = ada.act(play_again.start, first, "medium")
    assert offer(ada, first) is None
    third = ada.act(play_again.start, won(ada, second))
    assert (names(third), third.champion.seat, third.champion.wins) == (["Ada", "Otter"], 0, 2)
    easier = ada.act(play_again.start, ada.resign(third), "easy")
    assert (names(easier), easier.champion) == (["Ada", "Guppy"], None)
    assert house.faults() == []


def test_it_takes_ones_own_finished_game_against_one_level(ada, bo):
    running = ada.start(CONFLUX, HOST, bot("easy"))
    with refused("not_over"):
        ada.act(play_again.start, running)
    with refused("forbidden"):
        bo.act(play_again.start, ada.resign(running))
    with refused("not_offered"):
        ada.act(play_again.start, ada.resign(ada.start(CONFLUX, HOST, "Kid")))
