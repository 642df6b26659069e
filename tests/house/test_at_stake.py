"""Asking before an action ends an unfinished game or a reign."""

import pytest

from tests.direct import BOT, CONFLUX, FLUT, HOST, OPEN
from tidehall.house import at_stake
from tidehall.house.at_stake import Loss, WouldEnd
from tidehall.house.conflux import champions, saved_game, winner_continues
from tidehall.house.conflux.state import Champion
from tidehall.house.flut.coach import hint_and_undo
from tidehall.house.games import creating, local_games, rematch, seating, seeking
from tidehall.house.games.players import Player

CY = Player("person", "Cy")
REIGN = Champion(seat=0, total=900, wins=1)


def losses(person, operation, *arguments, agreed=()):
    """What the person is asked about. If that is nothing, the operation has been carried out."""

    def asking(tx, account):
        at_stake.asking_first(tx, account.id, agreed, lambda: operation(tx, account, *arguments))

    try:
        person.write(asking)
    except WouldEnd as question:
        return question.losses
    return []


def won_at_home(ada):
    house, game = ada.house, ada.start(CONFLUX, "Ada", "Bo")
    if game.due != (0,):
        ada.pick(game, house.squares(game, "take")[0], house.squares(game, "half")[0])
    return ada.resign(ada.pick(game, *house.squares(game, "900")), seat=1)


def reigning(house, ledger):
    return [each.name for each in house.read(champions.top_ten, ledger) if each.reigning]


@pytest.fixture
def old(ada):
    return ada.resign(ada.start(CONFLUX, "Di", "Ed"), seat=1)


@pytest.fixture(params=["new game", "rematch", "reset"])
def way(request, ada, old):
    """An operation that replaces the saved game, with its arguments."""
    return {
        "new game": (creating.open_game, CONFLUX, [HOST, BOT]),
        "rematch": (rematch.ask, old.id),
        "reset": (saved_game.reset,),
    }[request.param]


def test_every_way_to_replace_a_defence_names_the_game_and_the_reign(house, ada, way):
    defence = ada.act(winner_continues.against, won_at_home(ada), CY)
    assert losses(ada, *way) == [Loss(defence.id, ("Ada", "Cy"), discarded=True, champion=REIGN)]
    assert (ada.show(defence), reigning(house, ada.ledger)) == (defence, ["Ada"])
    assert losses(ada, *way, agreed=[defence.id]) == []
    assert (ada.show(defence).status, reigning(house, ada.ledger)) == ("discarded", [])


def test_every_way_to_end_a_reign_between_games_names_it(house, ada, way):
    won = won_at_home(ada)
    assert losses(ada, *way) == [Loss(won.id, ("Ada", "Bo"), discarded=False, champion=REIGN)]
    assert ada.show(won).may_continue


def test_so_does_filling_a_waiting_game_with_a_bot(ada):
    won = won_at_home(ada)
    assert [each.game_id for each in losses(ada, seating.add_bots, ada.open(CONFLUX).id)] == [
        won.id
    ]


@pytest.mark.both_databases
def test_discarding_a_defence_names_the_reign(house, ada):
    defence = ada.act(winner_continues.against, won_at_home(ada), CY)
    assert [each.champion for each in losses(ada, local_games.discard, defence.id)] == [REIGN]
    assert (ada.show(defence).status, house.faults()) == ("running", [])


def test_a_yes_from_an_old_tab_does_not_cover_the_game_that_has_begun_since(ada):
    won = won_at_home(ada)
    defence = ada.act(winner_continues.against, won, CY)
    assert [each.game_id for each in losses(ada, saved_game.reset, agreed=[won.id])] == [defence.id]


def test_a_game_is_asked_about_once_a_move_has_been_made(ada):
    ada.start(CONFLUX, "Ada", "Bo")
    assert losses(ada, creating.open_game, CONFLUX, [HOST, BOT]) == []
    begun = ada.pick(ada.start(CONFLUX, "Ada", "Bo"), 1)
    assert losses(ada, saved_game.reset) == [Loss(begun.id, ("Ada", "Bo"), True, None)]


def test_a_game_that_is_taken_back_to_its_start_is_not_lost(ada):
    game = ada.fill(ada.start(FLUT, "Ada", "Bo"), "a1")
    assert (losses(ada, hint_and_undo.undo, game.id, None), ada.show(game).seq) == ([], 0)


def test_what_keeps_a_reign_is_not_asked_about(house, ada, bo):
    won = won_at_home(ada)
    assert losses(ada, creating.open_game, FLUT, [HOST, BOT]) == []
    assert losses(ada, seating.join, bo.open(CONFLUX).id) == []
    assert losses(ada, winner_continues.against, won.id, CY) == []
    assert reigning(house, ada.ledger) == ["Ada"]


def test_a_champion_online_is_asked_before_sitting_down_elsewhere(house, ada, bo, cy):
    won = ada.beat(ada.open(CONFLUX, bo), bo)
    house.after(seconds=1)
    expected = [Loss(won.id, ("Ada", "Bo"), discarded=False, champion=REIGN)]
    # These two only wait, but the reign would end while nobody is there to be asked.
    assert losses(ada, creating.open_game, CONFLUX, [HOST, OPEN]) == expected
    assert losses(ada, seeking.seek, CONFLUX) == expected
    assert losses(ada, seating.join, cy.open(CONFLUX).id) == expected
    assert losses(ada, rematch.ask, won.id) == losses(bo, rematch.ask, won.id) == []
    assert reigning(house, "live") == ["Ada"]
