"""Taking and leaving the seats of a game that waits."""

import pytest

from tests.direct import BOT, DAILY_FLUT, FLUT, HOST, OPEN, names, refused
from tidehall import Refusal
from tidehall.house.games import seating
from tidehall.house.live.presence import Visitors


def test_a_full_table_takes_nobody_else(ada, cy):
    game = ada.start(FLUT, "Ada", "Bo")
    with refused("table_full"):
        cy.join(game)


def test_joining_twice_takes_one_seat(ada, bo):
    game = ada.open(FLUT, seats=3)
    assert bo.join(game) == bo.join(game)


def test_one_may_leave_until_the_table_is_full(ada, bo):
    game, full = ada.open(DAILY_FLUT, bo, seats=3), ada.open(DAILY_FLUT, bo)
    assert names(ada.act(seating.leave, game)) == [None, "Bo", None]
    with refused("forbidden"):
        ada.act(seating.leave, game)
    assert bo.act(seating.leave, game).status == "discarded"
    with refused("not_waiting"):
        ada.act(seating.leave, full)


def test_bots_fill_the_seats_only_for_someone_alone_and_free_the_table(ada, bo):
    shared = ada.open(FLUT, bo, seats=3)
    with refused("not_alone"):
        ada.act(seating.add_bots, shared)
    game = ada.act(seating.add_bots, ada.open(DAILY_FLUT, seats=3), "hard")
    assert ([player.bot for player in game.players], game.table) == ([None, "hard", "hard"], None)


def test_a_bot_gives_its_name_up_to_a_person_who_joins(house, ada):
    game = house.guest("Guppy").join(ada.start(FLUT, HOST, BOT, OPEN))
    assert names(game) == ["Ada", "Guppy 2", "Guppy"]


def test_joining_if_there_starts_no_live_game_without_a_player_who_has_left(house, ada, bo, cy):
    live, daily = ada.open(FLUT, seats=3, listed=False), ada.open(DAILY_FLUT)
    for each in (live, daily):
        house.after(minutes=25)
        bo.act(seating.join_if_there, each)
    house.after(minutes=25)
    visitors = house.core.parts[Visitors]
    with visitors.connected(bo.id):
        with pytest.raises(Refusal, match="Ada is not here"):
            cy.act(seating.join_if_there, live)
        with visitors.connected(ada.id):
            assert cy.act(seating.join_if_there, live).status == "running"
