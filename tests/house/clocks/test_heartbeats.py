"""No process times out a player whose own server or door could not take their move."""

import subprocess

import pytest

from tests.direct import DAILY_FLUT, FLUT
from tests.house.bbs.calling import caller
from tests.house.clocks.processes import days, door, left, seconds, server


@pytest.fixture
def rain(house):
    return caller(house, "Rain")


@pytest.fixture
def snow(house):
    return caller(house, "Snow")


@pytest.mark.both_databases
def test_a_door_renews_the_clock_of_a_web_player_whose_server_is_down(house, ada, rain):
    server(house)
    game, node = ada.open(FLUT, rain), door(house, rain)
    for _ in range(3):
        node.after(seconds=120)
        node.after(seconds=4)
        assert left(ada, game) == seconds(120)
    back = server(house)
    back.after(seconds=120)
    assert ada.show(game).timed_out == (0,)


def test_a_server_that_dies_just_before_the_deadline_is_not_overlooked(house, ada, bo):
    game, doomed = ada.open(FLUT, bo), server(house)
    doomed.after(seconds=119.9)
    house.after(seconds=0.1)
    house.after(seconds=4)
    assert not ada.show(game).over


def test_a_door_beside_a_running_server_holds_nothing_up(house, ada, rain):
    game, running, node = ada.open(FLUT, rain), server(house), door(house, rain)
    node.after(seconds=120)
    running.catch_up()
    node.after(seconds=0.25)
    assert ada.show(game).timed_out == (0,)


def test_while_the_server_is_down_only_a_door_caller_runs_out_of_a_daily_game(house, ada, bo, rain):
    server(house)
    game, waiting = ada.open(DAILY_FLUT, bo, rain), ada.open(DAILY_FLUT)
    house.after(days=20)
    assert (ada.show(game).timed_out, ada.show(waiting).status) == ((2,), "waiting")
    server(house)
    assert left(ada, game) == days(14)


def test_a_server_that_has_been_gone_for_thirty_days_is_not_waited_for(house, ada, bo):
    server(house)
    game, waiting = ada.open(DAILY_FLUT, bo), ada.open(DAILY_FLUT)
    house.after(days=29)
    assert not ada.show(game).over
    house.after(days=1)
    assert (ada.show(game).timed_out, ada.show(waiting).status) == ((0,), "discarded")


def test_a_caller_with_a_password_may_be_playing_on_the_web(house, rain, snow):
    server(house)
    house.sql("UPDATE accounts SET password_hash = 'set' WHERE id = ?", rain.id)
    game = rain.open(FLUT, snow)
    house.after(hours=1)
    assert not rain.show(game).over


def test_the_private_house_cannot_stand_in_for_the_public_one(house, ada, bo):
    server(house)
    game, private = ada.open(FLUT, bo), server(house, public=False)
    for _ in range(3):
        private.after(minutes=3)
    assert not ada.show(game).over


def test_a_private_house_that_is_down_is_waited_for_too(house, ada, bo):
    server(house, public=False)
    game = ada.open(FLUT, bo)
    house.after(hours=1)
    assert not ada.show(game).over


@pytest.mark.both_databases
def test_when_one_of_two_servers_falls_silent_the_clock_is_renewed_once(house, ada, bo):
    game, doomed, survivor = ada.open(FLUT, bo), server(house), server(house)
    doomed.after(seconds=60)
    survivor.after(seconds=64)
    assert left(ada, game) == seconds(120)
    survivor.after(seconds=120)
    assert ada.show(game).timed_out == (0,)


@pytest.mark.parametrize("options", [FLUT, DAILY_FLUT], ids=["live", "daily"])
@pytest.mark.parametrize("server_is_down", [False, True])
def test_a_caller_who_has_hung_up_runs_out_at_the_next_call(
    house, clock, rain, snow, options, server_is_down
):
    if server_is_down:
        server(house)
    game = rain.open(options, snow)
    door(house, rain).hang_up()
    clock.skip(seconds=house.load(game).timing.allowance)
    door(house, snow).catch_up()
    assert rain.show(game).timed_out == (0,)


def test_a_caller_whose_door_was_killed_has_hung_up(house, rain, snow):
    game, _node = rain.open(FLUT, snow), door(house, rain)
    with subprocess.Popen(["true"]) as ended:
        ended.wait()
    house.sql("UPDATE heartbeats SET pid = ?", ended.pid)
    house.after(seconds=120)
    assert rain.show(game).timed_out == (0,)


def test_a_caller_whose_door_is_frozen_is_waited_for_but_not_for_ever(house, rain, snow):
    game, _node = rain.open(FLUT, snow), door(house, rain)
    running = server(house)
    running.after(hours=1)
    assert left(rain, game) == seconds(120)
    running.after(hours=1)
    assert rain.show(game).timed_out == (0,)


def test_a_caller_who_is_connected_and_does_not_move_runs_out(house, rain, snow):
    game = rain.open(FLUT, snow)
    door(house, rain).after(seconds=120)
    assert rain.show(game).timed_out == (0,)


def test_the_heartbeats_of_past_calls_and_starts_do_not_pile_up(house, clock, rain):
    for _ in range(3):
        door(house, rain).hang_up()
        server(house)
        clock.advance(days=2)
    assert house.sql("SELECT role FROM heartbeats") == [("public",)]
