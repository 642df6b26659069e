"""The turns of the house's own bots."""

import asyncio
from threading import Event

import pytest

from tests.direct import BOT, CONFLUX, DAILY_FLUT, FLUT, HOST, SMALL_FLUT, names, refused
from tests.serving import PATIENCE
from tidehall.bots.flut import choosing
from tidehall.bots.levels import LEVELS
from tidehall.house.bots import turns
from tidehall.house.clocks import sweeper
from tidehall.house.flut.coach import hint_and_undo
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.games import moves
from tidehall.house.games.players import Player

MASTER = Player("bot", level="master")


class HeldThinking:
    """Bots begin to think, and go on until the test lets them finish."""

    def __init__(self, house):
        self._house, self._choose = house, choosing.choose
        self._began, self.finish = Event(), Event()

    def choose(self, *arguments, **more):
        self._began.set()
        assert self.finish.wait(PATIENCE)
        return self._choose(*arguments, **more)

    def begin(self):
        self._house.run(sweeper.sweep(self._house.core))
        assert self._house.run(asyncio.to_thread(self._began.wait, PATIENCE))


@pytest.fixture
def thinking(house, monkeypatch):
    held = HeldThinking(house)
    monkeypatch.setattr(choosing, "choose", held.choose)
    yield held
    held.finish.set()


@pytest.mark.parametrize("options", [FLUT, CONFLUX], ids=["flut", "conflux"])
def test_bots_play_a_game_to_its_end_unattended(house, ada, options):
    game = ada.start(options, BOT, BOT)
    with house.sweeping(), house.watching(game) as changes:
        assert next(each for each in changes if each.status == "over").position.seq > 10
    assert names(game) == ["Guppy", "Guppy 2"]


@pytest.mark.parametrize("pace", ["live", "daily"])
def test_all_five_levels_play_a_game_together(house, ada, pace):
    bots = (Player("bot", level=level) for level in LEVELS)
    game = ada.start(FlutOptions(4, 4, pace=pace), HOST, *bots)
    assert [player.bot for player in game.players] == [None, *LEVELS]
    assert house.fill_to_the_end(ada.resign(game), ada).over


@pytest.mark.parametrize("level", ["beginner", "master"])
def test_a_conflux_bot_plays_at_its_level(house, ada, level):
    game = ada.start(CONFLUX, *[Player("bot", level=level)] * 2)
    house.catch_up()
    game = ada.show(game)
    assert (game.over, game.seq < 34) == (True, level == "master")


def test_a_bot_waits_its_pause_and_moves_after_a_restart(house, ada):
    house.restart(bot_pace=1)
    game = ada.start(FLUT, BOT, "Ada")
    house.catch_up()
    assert ada.show(game).seq == 0
    house.restart()
    house.after(seconds=1)
    assert ada.show(game).due == (1,)


def test_a_hurried_bot_skips_the_one_pause_however_often_it_is_asked(house, ada):
    house.restart(bot_pace=1)
    game = ada.start(CONFLUX, BOT, BOT)
    for seen, made in (1, 0), (0, 1), (0, 1), (1, 2):
        ada.write(turns.hurry, game.id, seen)
        ada.write(turns.hurry, game.id, seen)
        house.catch_up()
        assert ada.show(game).seq == made
    assert house.faults() == []


def test_a_bot_is_hurried_only_in_a_live_game_of_ones_own(ada, bo):
    for game in (
        bo.start(CONFLUX, HOST, BOT),
        ada.open(CONFLUX, bo),
        ada.start(DAILY_FLUT, HOST, BOT),
    ):
        with refused("forbidden"):
            ada.write(turns.hurry, game.id, 0)


def test_at_the_move_limit_a_bot_resigns(house, ada, monkeypatch):
    monkeypatch.setattr(moves, "MAX_MOVES", 1)
    game = ada.fill(ada.start(FLUT, HOST, BOT), "a1")
    house.catch_up()
    assert ada.show(game).winners == (0,)


def test_while_bots_think_people_move_and_deadlines_fire(house, clock, ada, bo, thinking):
    games = [ada.fill(ada.start(FLUT, HOST, MASTER), "a1") for _ in range(3)]
    thinking.begin()
    between_people = ada.fill(ada.open(FLUT, bo), "a1")
    clock.advance(minutes=3)
    house.run(sweeper.sweep(house.core))
    assert ada.show(between_people).timed_out == (1,)
    assert [ada.show(game).seq for game in games] == [1, 1, 1]
    thinking.finish.set()
    house.catch_up()
    assert [ada.show(game).seq for game in games] == [2, 2, 2]


def test_a_reply_to_a_move_that_was_taken_back_is_dropped(house, ada, thinking):
    game = ada.fill(ada.start(SMALL_FLUT, HOST, BOT), "a1")
    thinking.begin()
    ada.act(hint_and_undo.undo, game)
    thinking.finish.set()
    house.catch_up()
    assert ada.show(game).seq == 0


def test_a_restart_picks_up_a_bot_that_was_thinking(house, ada, thinking):
    game = ada.fill(ada.start(FLUT, HOST, MASTER), "a1")
    with house.sweeping():
        thinking.begin()
    thinking.finish.set()
    house.restart()
    assert ada.show(game).seq == 1
    house.catch_up()
    assert ada.show(game).seq == 2


def test_a_second_process_does_not_search_for_a_move_that_the_first_has_claimed(
    house, ada, thinking
):
    game, other = ada.fill(ada.start(FLUT, HOST, MASTER), "a1"), house.another_process()
    thinking.begin()
    other.run(turns.take_turn(other.core, game.id))
    assert ada.show(game).seq == 1
    thinking.finish.set()
    house.catch_up()
    assert ada.show(game).seq == 2
