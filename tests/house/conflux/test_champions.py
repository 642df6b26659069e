"""Reigns, Winner Continues and the top ten, at one screen."""

import pytest

from tests.direct import CONFLUX, names, refused
from tidehall.house.conflux import champions, saved_game, winner_continues
from tidehall.house.conflux.state import Champion
from tidehall.house.games import lists, local_games
from tidehall.house.games.players import Player


@pytest.fixture
def game(ada):
    return ada.start(CONFLUX, "Ada", "Bo")


def win(host, game, seat, card):
    """Let a seat match one pair and solve."""
    house = host.house
    if game.due != (seat,):
        host.pick(game, house.squares(game, "take")[0], house.squares(game, "half")[0])
    host.move(host.pick(game, *house.squares(game, card)), "solve")
    return host.move(game, "guess", text=house.deal(game).phrase)


def challenge(host, game):
    return host.act(winner_continues.against, game, Player("person", "Cy"))


def top_ten(host):
    reigns = host.house.read(champions.top_ten, host.ledger)
    return [(reign.name, reign.total, reign.reigning) for reign in reigns]


def test_a_champion_adds_each_win_to_one_row(ada, game):
    defence = challenge(ada, win(ada, game, 1, "300"))
    assert names(defence) == ["Cy", "Bo"]
    assert (defence.money, defence.champion) == ((0, 0), Champion(seat=1, total=1300, wins=1))
    assert win(ada, defence, 1, "500").champion == Champion(seat=1, total=2800, wins=2)
    assert top_ten(ada) == [("Bo", 2800, True)]


def test_a_loss_ends_the_reign_and_begins_the_challengers(ada, game):
    win(ada, challenge(ada, win(ada, game, 0, "900")), 1, "100")
    assert top_ten(ada) == [("Ada", 1900, False), ("Cy", 1100, True)]


def test_a_draw_ends_the_reign_and_crowns_nobody(house, ada, game):
    game = challenge(ada, win(ada, game, 0, "900"))
    game = ada.pick(game, *house.squares(game, "900"), *house.squares(game, "200"))
    drawn = win(ada, game, 1 - game.due[0], "100")
    assert (drawn.money, drawn.champion) == ((1100, 1100), None)
    with refused("no_champion"):
        challenge(ada, drawn)
    assert top_ten(ada) == [("Ada", 1900, False)]


def test_the_winner_continues_only_once_and_only_after_the_end(ada, game):
    with refused("no_champion"):
        challenge(ada, game)
    challenge(ada, win(ada, game, 0, "100"))
    with refused("no_champion"):
        challenge(ada, game)


def test_a_champion_is_never_renamed_without_the_reign(ada, game):
    defence = challenge(ada, win(ada, game, 0, "100"))
    with refused("name_fixed"):
        ada.act(local_games.rename, defence, {0: "Eve"})
    assert names(ada.act(local_games.rename, defence, {1: "Eve"})) == ["Ada", "Eve"]


def test_two_new_players_end_a_reign_between_games(ada, game):
    won = win(ada, game, 0, "100")
    assert ada.start(CONFLUX, "Ada", "Bo").champion is None
    with refused("no_champion"):
        challenge(ada, won)
    assert top_ten(ada) == [("Ada", 1100, False)]


def test_two_new_players_replace_a_running_game(house, ada, game):
    defence = challenge(ada, win(ada, game, 0, "100"))
    fresh = ada.start(CONFLUX, "Di", "Ed")
    assert ada.show(defence).status == "discarded"
    assert house.read(lists.open_ids, ada.id) == [fresh.id]
    assert top_ten(ada) == [("Ada", 1100, False)]


@pytest.mark.both_databases
def test_resetting_the_top_ten_leaves_the_champion(house, ada, game):
    defence = challenge(ada, win(ada, game, 0, "100"))
    house.write(champions.reset_top_ten, ada.id)
    assert top_ten(ada) == []
    win(ada, defence, 0, "200")
    assert top_ten(ada) == [("Ada", 2300, True)]


def test_resetting_the_saved_game_leaves_the_top_ten(ada, game):
    won = win(ada, game, 0, "100")
    assert ada.view(ada.read(saved_game.find)) == won
    ada.write(saved_game.reset)
    assert ada.read(saved_game.find) is None
    assert top_ten(ada) == [("Ada", 1100, False)]


def test_the_top_ten_drops_the_eleventh(ada):
    for card in ("100", *["500"] * 10):
        win(ada, ada.start(CONFLUX, "Ada", "Bo"), 0, card)
    assert [total for _, total, _ in top_ten(ada)] == [1500] * 10
