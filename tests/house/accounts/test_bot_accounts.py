"""The accounts of other people's programs."""

import pytest

from tests.direct import CONFLUX, DAILY_FLUT, FLUT, OPEN, SMALL_FLUT, refused
from tidehall.house.conflux import champions, winner_continues
from tidehall.house.flut import rankings
from tidehall.house.games import rematch
from tidehall.house.games.views import Seated


def test_a_bot_account_is_marked_and_stays_out_of_the_houses_scores(house, ada, robby):
    game = house.fill_to_the_end(ada.open(SMALL_FLUT, robby), ada, robby)
    assert [player.bot for player in game.players] == [None, "program"]
    assert house.read(rankings.read_rankings, "live", 0, None) == []
    assert len(house.read(rankings.read_rankings, ada.ledger, 0, None)) == 2
    assert ada.act(rematch.ask, game).status == "waiting"
    assert robby.act(rematch.ask, game).players[0] == Seated("Robby", "program", True, None, False)


def test_a_bot_account_that_falls_silent_loses_on_time(house, ada, robby):
    game = ada.fill(ada.open(FLUT, robby), "a1")
    house.after(minutes=3)
    assert ada.show(game).timed_out == (1,)


def test_a_bot_cannot_spoil_a_daily_table_of_people_but_can_open_its_own(ada, robby):
    game = ada.open(DAILY_FLUT)
    with refused("forbidden"):
        robby.join(game)
    assert robby.open(DAILY_FLUT, ada).status == "running"


@pytest.mark.parametrize("loser", [0, 1])
def test_a_conflux_win_against_or_by_a_bot_account_is_the_winners_own(house, ada, bo, robby, loser):
    players = [ada, robby]
    game = players[1 - loser].beat(ada.open(CONFLUX, robby), players[loser])
    reigns = [len(house.read(champions.top_ten, each.ledger)) for each in players]
    assert reigns == [loser, 1 - loser]
    # A reign that began there adds nothing to the house's.
    defence = players[1 - loser].act(winner_continues.against, game, OPEN)
    assert (bo.join(defence).champion is None) == (players[loser] is robby)
    assert (house.read(champions.top_ten, "live"), house.faults()) == ([], [])


def test_a_bot_account_cannot_challenge_a_champion_of_the_house(ada, bo, robby):
    defence = ada.act(winner_continues.against, bo.resign(ada.open(CONFLUX, bo)), OPEN)
    with refused("forbidden"):
        robby.join(defence)
