"""What the rest of the house makes of a tournament's games."""

from functools import partial

import pytest

from tests.direct import BOT, CONFLUX, HOST, OPEN, names, refused
from tests.house.conflux.test_packs import dealt_from, save
from tests.house.test_renaming import rename
from tests.tournaments import Tournament
from tidehall.house import at_stake, personal_data
from tidehall.house.admin import listing
from tidehall.house.conflux import champions, phrases, winner_continues
from tidehall.house.flut.coach import hint_and_undo
from tidehall.house.games import (
    creating,
    gathering,
    lists,
    local_games,
    own_games,
    rematch,
    results,
)
from tidehall.house.players import of_a_game, pages
from tidehall.house.tournaments import directing


def league(house, *options, **wanted):
    """Of four, not started yet. Ada will meet Di first."""
    cup = Tournament.of(house, 4, *options, format="league", **wanted)
    return cup, *(cup.people[name] for name in ("Ada", "Bo", "Di"))


def first_game(cup):
    cup.do(directing.start)
    return cup.game_of("Ada")


def top_ten(house):
    return [(x.name, x.total, x.wins, x.reigning) for x in house.read(champions.top_ten, "live")]


def test_a_win_in_conflux_is_a_reign_of_one_game_beside_the_winners_own(house):
    cup, ada, bo, di = league(house, CONFLUX)
    own = ada.beat(ada.open(CONFLUX, bo), bo)
    house.after(seconds=1)
    won = ada.beat(first_game(cup), di)
    assert (won.may_continue, won.champion) == (False, None)
    assert top_ten(house) == [("Ada", 900, 1, True), ("Ada", 900, 1, False)]
    for operation, *arguments in ((winner_continues.against, OPEN), (rematch.ask,)):
        with refused("not_offered"):
            ada.act(operation, won, *arguments)
    ada.beat(bo.join(ada.act(winner_continues.against, own, OPEN)), bo)
    assert top_ten(house) == [("Ada", 1800, 2, True), ("Ada", 900, 1, False)]
    house.write(results.void, won.id)
    assert (top_ten(house), house.faults()) == ([("Ada", 1800, 2, True)], [])


def test_a_win_by_a_no_show_is_in_no_list_of_reigns_and_is_not_rated(house):
    cup, ada, *_ = league(house, CONFLUX)
    game = ada.act(gathering.arrive, first_game(cup))
    house.after(minutes=5)
    assert (cup.points()["Ada"], top_ten(house), ada.show(game).champion) == (1, [], None)
    assert house.read(pages.page, "Ada", None).reigns == []
    assert (house.read(of_a_game.read, game.id).why_not, house.faults()) == ("too_short", [])


def test_a_player_cannot_discard_or_rename_it_or_ask_the_coach(house):
    cup, ada, *_ = league(house)
    game = first_game(cup)
    with refused("forbidden"):
        house.run(hint_and_undo.hint(house.core, ada.account, game.id))
    for operation, *more in (
        (local_games.discard,),
        (local_games.rename, {0: "X"}),
        (hint_and_undo.undo,),
    ):
        with refused("forbidden"):
            ada.act(operation, game, *more)


@pytest.mark.parametrize("other", [BOT, OPEN])
def test_starting_another_game_puts_it_at_no_risk(house, other):
    cup, ada, *_ = league(house, CONFLUX)
    game = first_game(cup)

    def start(tx):
        another = partial(creating.open_game, tx, ada.account, CONFLUX, [HOST, other])
        at_stake.asking_first(tx, ada.id, (), another)

    house.write(start)
    assert ada.show(game).status == "running"


def test_a_list_of_games_names_the_tournament_only_to_a_games_players(house):
    cup, ada, bo, _ = league(house)
    game = first_game(cup)
    listed = house.read(lists.open_games, ada.id)
    assert house.read(own_games.rounds_of, ada.id, listed)[game.id].round == 1
    assert house.read(own_games.rounds_of, bo.id, listed) == {}


def test_the_lobby_offers_a_game_by_appointment_once_it_has_begun(house):
    cup, ada, _, di = league(house, occasion="season")
    game = first_game(cup)
    assert house.read(lists.lobby, "running", 0, 10) == []
    house.after(days=2)
    for person in (ada, di):
        person.act(gathering.say_ready, game)
    assert [each.id for each in house.read(lists.lobby, "running", 0, 10)] == [game.id]


def test_an_owner_finds_its_games_by_a_players_name(house):
    game = first_game(league(house)[0])
    assert [each.id for each in house.read(listing.latest_games, "ada", 0, 10)] == [game.id]


@pytest.mark.both_databases
def test_a_new_name_reaches_its_games_and_its_watchers(house):
    cup, ada, *_ = league(house)
    game, before = first_game(cup), cup.view().revision
    rename(ada, "Adele")
    assert (names(ada.show(game)), cup.game_of("Adele").id) == (["Adele", "Di"], game.id)
    assert cup.view().revision > before


@pytest.mark.both_databases
def test_a_deleted_directors_pack_loses_its_name_in_every_game(house, monkeypatch):
    monkeypatch.setattr(phrases, "GAMES_SEARCHED_IN_A_STEP", 2)
    monkeypatch.setattr(phrases, "GAMES_SAVED_IN_A_STEP", 1)
    players = [house.guest(name) for name in ("Ada", "Bo", "Cy", "Di")]
    cups = []
    for director in map(house.guest, ("Olga", "Otto")):
        cups.append(Tournament(director, dealt_from(save(director, name="Family"))))
        cups[-1].join(*players)
        cups[-1].win(first_game(cups[-1]))
    assert house.read(of_a_game.read, cups[0].games()[0].id).why_not == "own_phrases"
    house.run(personal_data.erase_wholly(house.core, cups[0].director.account))
    shown = [[players[0].show(game).pack.name for game in cup.games()] for cup in cups]
    assert (shown, house.faults()) == ([["", ""], ["Family", "Family"]], [])
