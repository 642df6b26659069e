"""The record against each level."""

from datetime import UTC, datetime
from importlib import import_module

import pytest

from tests.direct import CONFLUX, HOST, SMALL_FLUT
from tests.house.ladder.playing import bot, lose, record, win, won
from tidehall.house import personal_data
from tidehall.house.admin import moderation
from tidehall.house.flut.coach import hint_and_undo
from tidehall.house.games.hosted_game import Result, Seat
from tidehall.house.ladder import records


@pytest.mark.both_databases
def test_results_add_up_by_account_game_and_level_and_a_void_takes_one_out(house, ada, bo):
    first, only = win(ada, "medium"), lose(ada, "hard")
    lose(ada, "medium")
    win(ada, "medium")
    flut = house.fill_to_the_end(ada.start(SMALL_FLUT, bot("easy"), HOST, bot("easy")), ada)
    assert record(ada) == {"medium": (2, 0, 1), "hard": (0, 0, 1)}
    assert record(ada, "flut") == {"easy": (1, 0, 0) if flut.winners == (1,) else (0, 0, 1)}
    assert record(bo) == {}
    for game in (first, only, only):
        house.write(moderation.void, game.id)
    assert record(ada) == {"medium": (1, 0, 1)}
    assert house.faults() == []


@pytest.mark.parametrize(
    ("places", "outcome"), [((1, 2, 2), "wins"), ((1, 1, 3), "draws"), ((2, 1, 3), "losses")]
)
def test_only_first_place_alone_is_a_win(places, outcome):
    seats = Seat("Ada", 1), Seat("Mako", 1, "hard"), Seat("Mako 2", 1, "hard")
    results = (Result(n, 0, n == 1, n > 1, "account:1", False, datetime.now(UTC)) for n in places)
    assert records.entry_for(list(zip(seats, results, strict=True))).outcome == outcome


def test_only_scored_games_alone_against_one_level_count(house, ada):
    house.fill_to_the_end(ada.start(SMALL_FLUT, HOST, bot("easy"), bot("beginner")), ada)
    house.fill_to_the_end(ada.start(SMALL_FLUT, HOST, "Kid", bot("easy")), ada)
    won(ada, ada.start(CONFLUX, bot("easy"), "Ada"))
    ada.resign(ada.start(SMALL_FLUT, HOST, bot("easy")))
    practice = ada.fill(ada.start(SMALL_FLUT, HOST, bot("easy")), "a1")
    for _ in range(2):
        assert house.fill_to_the_end(ada.act(hint_and_undo.undo, practice), ada).over
    assert (record(ada, "flut"), record(ada)) == ({}, {"easy": (1, 0, 0)})
    assert house.faults() == []


def test_it_is_exported_and_erased(house, ada, bo):
    win(ada, "hard")
    lose(bo, "easy")
    assert ada.export()["ladder"]["conflux"]["hard"] == {"wins": 1, "draws": 0, "losses": 0}
    ada.start(CONFLUX, HOST, bot("easy"))
    house.run(personal_data.erase_wholly(house.core, ada.account))
    for table in ("ladder_games", "ladder_records"):
        assert house.sql(f"SELECT account_id FROM {table}") == [(bo.id,)]
    assert house.faults() == []


def test_verify_finds_a_wrong_total_and_a_missing_game(house, ada):
    game = win(ada, "hard")
    house.sql("UPDATE ladder_records SET wins = 2")
    assert house.faults() == [
        f"account {ada.id}: its record on the ladder is not what its games make"
    ]
    house.sql("DELETE FROM ladder_records")
    house.sql("DELETE FROM ladder_games")
    assert house.faults() == [f"game {game.number}: the ladder does not have it as its results do"]


@pytest.mark.both_databases
def test_the_migration_adds_up_earlier_games_as_the_house_does(house, ada, robby):
    lose(ada, "master")
    win(ada, "master")
    win(robby, "easy")
    house.write(moderation.void, win(ada, "easy").id)
    ada.resign(ada.start(SMALL_FLUT, HOST, bot("easy")))
    for others in ([bot("easy")] * 2, [bot("easy"), bot("beginner")], ["Kid", bot("easy")]):
        house.fill_to_the_end(ada.start(SMALL_FLUT, *others, HOST), ada)

    def stored():
        games = "SELECT game_number, account_id, kind, level, outcome FROM ladder_games ORDER BY id"
        return house.sql(games), sorted(house.sql("SELECT * FROM ladder_records"))

    kept = stored()
    house.sql("DELETE FROM ladder_games")
    house.sql("DELETE FROM ladder_records")
    migration = import_module("tidehall.store.migrations.versions.0020_ladder")
    house.write(lambda tx: migration.fill(tx.db))
    assert stored() == kept
    assert len(kept[0]) == 4
