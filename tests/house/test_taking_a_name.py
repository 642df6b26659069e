"""Someone who has won as Player 1 takes a name, and the scores follow."""

import pytest

from tests.direct import BOT, CONFLUX, SMALL_FLUT, names, refused
from tests.house.admin.playing import played_out
from tests.house.conflux.test_champions import challenge, top_ten, win
from tidehall.house.conflux import champions
from tidehall.house.flut import audit, rankings
from tidehall.house.games import rematch
from tidehall.house.renaming import rename_players


def flut_won(host, *players):
    """The first seat wins this game."""
    game = played_out(host, host.start(SMALL_FLUT, *players))
    assert game.winners == (0,)
    return game


def ranked(host):
    rows = host.house.read(rankings.read_rankings, host.ledger, 0, None)
    return {row.name: row.games for row in rows}


@pytest.mark.parametrize(
    ("name", "asked"),
    [("Player 1", (0,)), ("Spieler 2", (0,)), ("Home", (0,)), ("Ada", ()), ("Agent 7", ())],
)
def test_only_a_winner_with_a_default_name_is_asked(ada, bo, name, asked):
    game = ada.start(CONFLUX, name, "Player 3")
    assert game.unnamed == ()
    assert win(ada, game, 0, "100").unnamed == asked
    assert bo.show(game).unnamed == ()


def test_nobody_is_asked_when_a_bot_wins_or_the_game_is_not_scored(ada):
    lost = ada.resign(ada.start(CONFLUX, "Player 1", BOT), seat=0)
    early = ada.resign(ada.start(SMALL_FLUT, "Player 1", "Bo"), seat=1)
    for game in (lost, early):
        assert game.unnamed == ()
        for seat in (0, 1):
            with refused("name_fixed"):
                ada.act(rename_players, game, {seat: "Eve"})


@pytest.mark.both_databases
def test_the_name_goes_on_the_whole_reign_and_on_no_other(house, ada):
    win(ada, ada.start(CONFLUX, "Player 1", "Bo"), 0, "900")
    first = win(ada, ada.start(CONFLUX, "Player 1", "Bo"), 0, "100")
    defence = challenge(ada, win(ada, challenge(ada, first), 0, "200"))
    assert ada.act(rename_players, first, {0: "Eve"}).unnamed == ()
    assert names(ada.show(defence)) == ["Eve", "Cy"]
    win(ada, defence, 0, "300")
    assert top_ten(ada) == [("Eve", 3600, True), ("Player 1", 1900, False)]
    assert house.faults() == []


@pytest.mark.both_databases
def test_a_reign_that_has_ended_is_named_from_the_top_ten(house, ada):
    win(ada, challenge(ada, win(ada, ada.start(CONFLUX, "Bo", "Player 2"), 1, "900")), 0, "100")
    unnamed, named = (row.unnamed for row in house.read(champions.top_ten, ada.ledger))
    assert named is None
    ada.write(rename_players, unnamed.game_id, {unnamed.seat: "Eve"})
    assert top_ten(ada) == [("Eve", 1900, False), ("Cy", 1100, True)]
    assert house.faults() == []


def test_in_flut_the_loser_is_asked_after_the_winner(house, ada):
    game = flut_won(ada, "Player 1", "Player 2")
    assert game.unnamed == (0, 1)
    assert ada.act(rename_players, game, {0: "Eve"}).unnamed == (1,)
    assert ada.act(rename_players, game, {1: "Al"}).unnamed == ()
    assert ranked(ada) == {"Eve": 1, "Al": 1}
    with refused("name_fixed"):
        ada.act(rename_players, game, {1: "Bo"})
    assert house.faults() == []


def test_a_second_tab_can_repeat_the_name_but_not_replace_it(ada, bo):
    game = win(ada, ada.start(CONFLUX, "Player 1", "Bo"), 0, "100")
    with refused("forbidden"):
        bo.act(rename_players, game, {0: "Bob"})
    with refused("bad_name"):
        ada.act(rename_players, game, {0: " "})
    for _ in range(2):
        assert names(ada.act(rename_players, game, {0: "Eve "})) == ["Eve", "Bo"]
    with refused("name_fixed"):
        ada.act(rename_players, game, {0: "Al"})


def test_a_champion_corrects_their_name_but_takes_no_opponents(house, ada):
    defence = challenge(ada, win(ada, ada.start(CONFLUX, "Adda", "Bo"), 0, "100"))
    for opponent in ("bo", "Cy"):
        with refused("name_taken"):
            ada.act(rename_players, defence, {0: opponent})
    assert names(ada.act(rename_players, defence, {0: "Ada", 1: "Di"})) == ["Ada", "Di"]
    assert top_ten(ada) == [("Ada", 1100, True)]
    assert house.faults() == []


@pytest.mark.both_databases
def test_the_name_takes_over_its_row_of_the_rankings_and_a_running_rematch(house, ada):
    flut_won(ada, "Bo", "Player 1")
    against_eve = flut_won(ada, "Player 1", "Eve")
    game = flut_won(ada, "Player 1", "Bo")
    following = ada.act(rematch.ask, game)
    ada.act(rename_players, game, {0: "Eve"})
    assert ranked(ada) == {"Eve": 3, "Bo": 2, "Player 1": 1}
    assert names(ada.show(against_eve)) == ["Player 1", "Eve"]
    assert names(ada.show(following)) == ["Bo", "Eve"]
    assert house.faults() == []


def test_the_name_enters_the_hall_and_earlier_entries_stay(house, ada, monkeypatch):
    for module in (rankings, audit):
        monkeypatch.setattr(module, "HALL_POINTS", 12)
    _, old, _, latest = (flut_won(ada, "Player 1", "Bo") for _ in range(4))
    with refused("name_fixed"):
        ada.act(rename_players, old, {0: "Eve"})
    assert ada.act(rename_players, latest, {0: "Eve"}).entered_hall == (0,)
    hall = house.read(rankings.read_hall, ada.ledger, 0, None)
    assert [(row.name, row.games) for row in hall] == [("Eve", 2), ("Player 1", 2)]
    assert house.faults() == []
