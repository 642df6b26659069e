"""`admin void` deals with a game however it is damaged, and never deletes its log."""

import json

import pytest

from tests.direct import CONFLUX, DAILY_FLUT, SMALL_FLUT, refused
from tidehall.house.admin import moderation
from tidehall.house.conflux import champions
from tidehall.house.flut import daily_tables, rankings
from tidehall.house.flut.news import stories
from tidehall.house.games import lists, records, rematch


@pytest.fixture(params=["flut", "conflux"])
def game(request, house, ada, bo):
    """A finished game that is in the house's scores."""
    if request.param == "flut":
        game = house.fill_to_the_end(ada.open(SMALL_FLUT, bo), ada, bo)
    else:
        game = ada.beat(ada.open(CONFLUX, bo), bo)
    assert scores(house)
    return house.load(game)


def scores(house):
    return [
        *house.read(rankings.read_rankings, "live", 0, 10),
        *house.read(stories.read, "live", 0, 10),
        *house.read(champions.top_ten, "live"),
    ]


def stored(house, column):
    return json.loads(house.sql(f"SELECT CAST({column} AS TEXT) FROM games")[0][0])


def store(house, column, value):
    house.sql(f"UPDATE games SET {column} = ?", json.dumps(value))


def void_keeping_the_log(house, game):
    log_and_setup = (
        "SELECT seq, CAST(move AS TEXT), at, CAST(setup AS TEXT)"
        " FROM moves JOIN games ON number = game_number ORDER BY seq"
    )
    before = house.sql(log_and_setup)
    number, voided = house.write(moderation.void, game.id)
    assert number == game.number
    assert house.sql(log_and_setup) == before != []
    assert (scores(house), house.faults()) == ([], [])
    return voided


def assert_void_and_whole(house, game):
    voided = void_keeping_the_log(house, game)
    assert (voided.voided, voided.status, voided.position) == (True, "over", game.position)
    assert house.read(records.public, game.id).replay() == game.position


def test_a_field_from_a_newer_release_is_no_damage(house, game):
    for column in ("state", "timing", "position"):
        store(house, column, stored(house, column) | {"handicap": [1, 2]})
    assert house.load(game) == game
    assert_void_and_whole(house, game)


def test_a_field_that_an_older_release_did_not_store_is_no_damage(house, game):
    state = stored(house, "state")
    for missing in state:
        store(house, "state", {key: state[key] for key in state if key != missing})
        assert house.load(game).position == game.position
    store(house, "state", {})
    assert_void_and_whole(house, game)


@pytest.mark.parametrize("column", ["state", "timing", "timed_out", "position"])
def test_a_game_with_damaged_json_is_repaired(house, database, game, column):
    # PostgreSQL stores only well-formed JSON, but does take a number that no program can read.
    house.sql(f"UPDATE games SET {column} = ?", '{"se' if database == "sqlite" else "[1e999]")
    assert_void_and_whole(house, game)


def test_a_state_with_values_of_the_wrong_type_is_reset(house, game):
    store(house, "state", dict.fromkeys(stored(house, "state"), "nonsense"))
    with refused("unreadable"):
        house.load(game)
    assert_void_and_whole(house, game)


@pytest.mark.parametrize("value", [7, "nonsense", [], [[1]], None])
def test_a_damaged_position_is_rebuilt_from_the_log(house, game, value):
    store(house, "position", dict.fromkeys(stored(house, "position"), value))
    assert_void_and_whole(house, game)


def test_a_position_that_disagrees_with_the_log_gives_way_to_it(house, game):
    store(house, "position", stored(house, "position") | {"seq": 1})
    assert "stored position is not what" in house.faults()[0]
    assert_void_and_whole(house, game)


def test_a_game_whose_log_lost_its_end_is_stopped_where_the_log_ends(house, game):
    house.sql("DELETE FROM moves WHERE seq > 2")
    voided = void_keeping_the_log(house, game)
    assert (voided.status, voided.position.seq, voided.results) == ("discarded", 2, ())


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param("UPDATE games SET setup = '[]'", marks=pytest.mark.both_databases),
        "UPDATE games SET kind = 'chess'",
        """UPDATE moves SET move = '{"action": "castle"}' WHERE seq = 2""",
        "UPDATE moves SET move = (SELECT move FROM moves ORDER BY seq DESC LIMIT 1)",
    ],
    ids=["setup", "kind", "malformed move", "illegal move"],
)
def test_a_game_whose_log_cannot_be_replayed_is_taken_out_of_play(house, ada, game, damage):
    house.sql(damage)
    assert void_keeping_the_log(house, game) is None
    assert house.sql("SELECT * FROM results") == house.read(lists.all_ids, ada.id) == []
    with refused("not_found"):
        house.load(game)
    with refused("not_found"):
        house.write(moderation.void, game.id)
    assert len(house.sql("SELECT seq FROM moves")) == game.position.seq


def test_a_running_game_that_is_taken_out_of_play_frees_its_table_and_clock(house, ada, bo):
    game = ada.fill(ada.open(DAILY_FLUT, bo), "a1")
    store(house, "setup", 7)
    assert void_keeping_the_log(house, game) is None
    assert house.read(daily_tables.overview, None, 0, 1)[0].state == "empty"
    assert house.sql("SELECT wake_at FROM games") == [(None,)]
    assert house.read(lists.count_open, ada.id) == 0


def test_a_rematch_that_is_taken_out_of_play_can_be_asked_for_again(house, ada, bo):
    first = bo.resign(ada.open(CONFLUX, bo))
    damaged = ada.act(rematch.ask, first)
    house.sql("UPDATE games SET setup = '[]' WHERE id = ?", damaged.id)
    house.write(moderation.void, damaged.id)
    assert ada.act(rematch.ask, first).id != damaged.id


@pytest.mark.both_databases
def test_a_game_is_named_by_its_id_or_its_number(house, ada, bo):
    game = ada.open(CONFLUX, bo)
    assert house.write(moderation.void, str(game.number))[1].id == game.id
    for unknown in ("2", "9" * 30, "nope"):
        with refused("not_found"):
            house.write(moderation.void, unknown)
