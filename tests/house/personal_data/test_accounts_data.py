"""Handing over all that the house holds about an account, and erasing it."""

import json

import pytest

from tests.direct import (
    BOT,
    CONFLUX,
    DAILY_FLUT,
    FLUT,
    HOST,
    OPEN,
    SMALL_FLUT,
    names,
    refused,
)
from tests.serving import serve
from tidehall.house import personal_data, walls
from tidehall.house.accounts import accounts
from tidehall.house.flut import audit as flut_audit
from tidehall.house.flut import forgetting, rankings
from tidehall.house.games import lists
from tidehall.house.games.players import Player
from tidehall.house.personal_data import erasing, exporting
from tidehall.store.tables import metadata
from tidehall.web import encoding


@pytest.mark.both_databases
def test_an_export_holds_games_and_posts_but_no_running_games_secrets(house, ada, bo):
    ada.fill(ada.open(FLUT, bo), "c3")
    conflux = ada.open(CONFLUX, bo)
    ada.write(walls.write, None, "Hello")
    export = ada.export()
    assert [record["moves"][0]["bucket"] for record in export["records"]] == ["c3"]
    assert [post["text"] for post in export["posts"]] == ["Hello"]
    assert export["unfinished_conflux"] == [json.loads(encoding.encoded(conflux))]
    assert house.deal(conflux).phrase not in str(export)


def test_an_export_holds_challenges_sent_and_got(ada, bo):
    game = ada.start(FLUT, HOST, Player("invited", "Bo"))
    (sent,), (got,) = (each.export()["challenges"] for each in (ada, bo))
    assert (sent["sent"], got["sent"], got["game_id"]) == (True, False, game.id)


def test_an_export_holds_ones_place_in_the_houses_scores(ada, bo):
    bo.resign(ada.open(CONFLUX, bo))
    (reign,) = ada.export()["house_scores"]["reigns"]
    assert (reign["ledger"], reign["wins"]) == ("live", 1)


def test_erasing_an_account_resigns_its_games_and_leaves_its_name_nowhere(house, ada, bo, cy):
    ada.resign(ada.start(CONFLUX, "Ada", BOT))
    bo.resign(ada.open(CONFLUX, bo))
    running, waiting = ada.open(DAILY_FLUT, bo), cy.open(FLUT, ada, seats=3)
    ada.write(walls.write, None, "Goodbye")
    ada.write(personal_data.erase)

    with refused("unauthorized"):
        house.read(accounts.by_token, ada.token)
    with refused("banned"):
        house.read(accounts.current, ada.id)
    assert bo.show(running).winners == (1,)
    assert names(cy.show(waiting)) == ["Cy", None, None]
    for table in metadata.tables:
        values = {str(value) for row in house.sql(f"SELECT * FROM {table}") for value in row}
        assert not values & {"Ada", "ada", "Goodbye"}, table
    assert house.read(lists.all_ids, house.guest("Ada").id) == []


def test_an_erased_account_leaves_the_own_scores_of_those_it_met_beside_a_bot(house, ada, bo):
    first, second = (bo.join(ada.start(SMALL_FLUT, HOST, OPEN, BOT)) for _ in range(2))
    house.fill_to_the_end(first, ada, bo)
    ada.write(personal_data.erase)
    house.fill_to_the_end(second, bo)
    ranked = house.read(rankings.read_rankings, bo.ledger, 0, None)
    assert {(each.name, each.games) for each in ranked} == {("Bo", 2), ("Guppy", 2)}
    assert house.faults() == []


def test_the_home_account_cannot_be_erased(house):
    home = house.write(accounts.home)
    with refused("forbidden"):
        house.write(personal_data.erase, home)


@pytest.fixture
def short_steps(monkeypatch):
    """Each game, post and story takes a step of its own, and the Hall is soon reached."""
    for name in ("GAMES_LEFT_IN_A_STEP", "POSTS_IN_A_STEP"):
        monkeypatch.setattr(erasing, name, 1)
    monkeypatch.setattr(erasing, "ROWS_IN_A_STEP", 10)
    monkeypatch.setattr(forgetting, "STORIES_IN_A_STEP", 2)
    for module in (rankings, flut_audit):
        monkeypatch.setattr(module, "HALL_POINTS", 12)


@pytest.fixture
def long_past(short_steps, house, ada, bo, cy):
    """Ada's games of every sort. Returns one that Bo is still playing with her."""
    for _ in range(3):
        house.fill_to_the_end(bo.join(ada.start(SMALL_FLUT, HOST, OPEN, BOT)), ada, bo)
        house.fill_to_the_end(bo.start(SMALL_FLUT, "Bo", "Kim"), bo)
    house.fill_to_the_end(ada.start(SMALL_FLUT, "Ada", "Al"), ada)
    ada.beat(ada.open(CONFLUX, bo), bo)
    ada.start(FLUT, "Ada", BOT)
    cy.open(FLUT, ada, seats=3)
    running = ada.open(DAILY_FLUT, bo)
    for wall in (None, running.id):
        ada.write(walls.write, wall, "Goodbye")
    return running


def traces_of_ada(house):
    return [
        table
        for table in metadata.tables
        for row in house.sql(f"SELECT * FROM {table}")
        if {"Ada", "ada", "Al", "Goodbye"} & set(map(str, row))
    ]


@pytest.mark.both_databases
def test_an_erasure_that_is_cut_short_has_closed_the_account_and_is_finished_later(
    house, ada, bo, long_past
):
    progress = ada.write(personal_data.erase)
    with refused("unauthorized"):
        house.read(accounts.by_token, ada.token)
    for _ in range(10):
        progress = ada.write(erasing.step, progress)
    assert progress
    assert traces_of_ada(house)

    house.restart()
    house.run(personal_data.finish_erasing(house.core))
    assert traces_of_ada(house) == []
    assert bo.show(long_past).winners == (1,)
    assert house.faults() == []
    assert house.sql("SELECT count(*) FROM games") == [(9,)]
    assert house.read(erasing._unfinished) == []


def test_scores_added_up_in_steps_are_those_added_up_at_once(house, ada, bo, long_past):
    def scores(tx):
        reads = (rankings.read_rankings, rankings.read_hall)
        entered = [game.state for game in lists.readable(tx, lists.all_ids(tx, bo.id))]
        return [read(tx, bo.ledger, 0, None) for read in reads], entered

    progress = ada.write(personal_data.erase)
    while erasing._STAGES[progress.stage] is not forgetting.leave_others_scores:
        progress = ada.write(erasing.step, progress)
    house.fill_to_the_end(bo.start(SMALL_FLUT, "Bo", "Kim"), bo)
    while progress:
        progress = ada.write(erasing.step, progress)
    in_steps = house.read(scores)
    house.write(rankings.add_up_again, bo.ledger)
    assert in_steps == house.read(scores)
    assert len(in_steps[0][1]) > 1


def test_a_server_finishes_an_erasure_when_it_starts(tmp_path, clock, short_steps, ada, bo):
    game = ada.open(DAILY_FLUT, bo)
    assert ada.write(personal_data.erase)
    with serve(tmp_path, clock, public={}) as served:
        view = served.client(bo.token).wait_until(
            {"id": game.id}, lambda view: view["players"][0]["name"] == "(deleted)"
        )
    assert view["winners"] == [1]


def test_an_export_in_parts_is_one_json_object_with_every_game(house, ada, bo, monkeypatch):
    monkeypatch.setattr(exporting, "GAMES_IN_A_PART", 1)
    ada.fill(ada.open(FLUT, bo), "a1")
    ada.open(CONFLUX, bo)
    ada.fill(ada.open(FLUT, bo), "b2")
    export = ada.export()
    assert [record["moves"][0]["bucket"] for record in export["records"]] == ["a1", "b2"]
    assert (export["name"], export["packs"]) == ("Ada", [])
