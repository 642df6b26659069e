"""A game's mode, clock and rating are decided when it is made, and stored with it."""

from datetime import timedelta

import pytest

from tests.direct import BOT, CONFLUX, DAILY_FLUT, FLUT, HOST, OPEN, SMALL_FLUT
from tidehall.house.games import creating, rematch, seating
from tidehall.house.games.hosted_game import Seat, Terms

FORTNIGHT = timedelta(days=14).total_seconds()


@pytest.mark.parametrize(
    ("options", "players", "terms"),
    [
        (FLUT, ["Ada", "Bo"], Terms("local")),
        (DAILY_FLUT, ["Ada", "Bo"], Terms("local", "daily")),
        (CONFLUX, [HOST, BOT], Terms("local")),
        (FLUT, [HOST, OPEN], Terms("online", "live", 120, rated=True, listed=True)),
        (CONFLUX, [HOST, OPEN], Terms("online", "live", 120, rated=True, listed=True)),
        (DAILY_FLUT, [HOST, OPEN], Terms("online", "daily", FORTNIGHT, rated=True, table=1)),
    ],
)
def test_a_new_game_gets_the_usual_terms_and_keeps_them_under_other_settings(
    house, ada, options, players, terms
):
    game = ada.start(options, *players)
    house.restart(move_seconds=5, absence_days=1)
    assert house.load(game).terms == terms


def test_a_changed_move_clock_holds_for_new_games_only(house, clock, ada, bo):
    running, waiting, finished = ada.open(FLUT, bo), ada.open(FLUT), ada.resign(ada.open(FLUT, bo))
    house.restart(move_seconds=30)
    clock.advance(seconds=100)
    ada.act(rematch.ask, finished)
    games = ada.fill(running, "a1"), bo.join(waiting), ada.open(FLUT, bo)
    games += (bo.act(rematch.ask, finished),)
    left = [max(filter(None, game.deadlines)) - game.clock_starts for game in games]
    assert [each.total_seconds() for each in left] == [120, 120, 30, 120]


def test_a_daily_game_keeps_its_fortnight_when_the_house_allows_less(house, ada, bo):
    game = ada.open(DAILY_FLUT, bo)
    house.restart(absence_days=2)
    ada.fill(game, "a1")
    house.after(days=13)
    assert ada.show(game).timed_out == ()
    house.after(days=1)
    assert ada.show(game).timed_out == (1,)


def test_a_game_without_a_host_is_played_under_the_terms_that_it_was_given(house, ada, bo):
    terms = Terms("online", move_seconds=60, event="spring cup")
    game = house.write(creating.create, FLUT, (Seat("Ada", ada.id), Seat("Bo", bo.id)), terms)
    house.after(seconds=60)
    house.restart()
    assert (house.load(game).terms, ada.show(game).timed_out) == (terms, (0,))


def test_an_unrated_game_stays_unrated_to_its_end_and_in_its_rematch(house, ada, bo):
    seats = Seat("Ada", ada.id), Seat("Bo", bo.id)
    game = house.write(creating.create, SMALL_FLUT, seats, Terms("online", move_seconds=120))
    house.fill_to_the_end(game, ada, bo)
    assert [result.rated for result in house.load(game).results] == [False, False]
    assert not house.load(ada.act(rematch.ask, game)).terms.rated


def test_a_game_stays_online_when_one_account_holds_every_seat(house, ada):
    seats = Seat("Ada", ada.id), Seat("Guppy", ada.id, "easy")
    game = house.write(creating.create, FLUT, seats, Terms("online"))
    assert not ada.show(game).local


def test_filling_a_waiting_game_with_bots_makes_it_local_and_unrated(house, ada):
    game = ada.act(seating.add_bots, ada.open(FLUT))
    house.restart()
    assert house.load(game).terms == Terms("local")


def test_a_waiting_game_that_was_stored_without_a_clock_gets_the_houses(house, ada, bo):
    game = ada.open(FLUT)
    house.sql("UPDATE games SET move_seconds = NULL")
    assert house.load(bo.join(game)).terms.move_seconds == 120
