"""Handing over all that the house holds about an account, and erasing it."""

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
from tidehall.house import personal_data, walls
from tidehall.house.accounts import accounts
from tidehall.house.flut import rankings
from tidehall.house.games import lists
from tidehall.store.tables import metadata


@pytest.mark.both_databases
def test_an_export_holds_games_and_posts_but_no_running_games_secrets(house, ada, bo):
    ada.fill(ada.open(FLUT, bo), "c3")
    conflux = ada.open(CONFLUX, bo)
    ada.write(walls.write, None, "Hello")
    export = ada.read(personal_data.export)
    assert [record["moves"][0]["bucket"] for record in export["records"]] == ["c3"]
    assert [post.text for post in export["posts"]] == ["Hello"]
    assert export["unfinished_conflux"] == [conflux]
    assert house.deal(conflux).phrase not in str(export)


def test_an_export_holds_ones_place_in_the_houses_scores(ada, bo):
    bo.resign(ada.open(CONFLUX, bo))
    (reign,) = ada.read(personal_data.export)["house_scores"]["reigns"]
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
    assert house.read(lists.all_games, house.guest("Ada").id) == []


def test_an_erased_account_leaves_the_own_scores_of_those_it_met_beside_a_bot(house, ada, bo):
    first, second = (bo.join(ada.start(SMALL_FLUT, HOST, OPEN, BOT)) for _ in range(2))
    house.fill_to_the_end(first, ada, bo)
    ada.write(personal_data.erase)
    house.fill_to_the_end(second, bo)
    ranked = house.read(rankings.read_rankings, bo.ledger, 0, None)
    assert {(each.name, each.games) for each in ranked} == {("Bo", 2), ("Pebble", 2)}
    assert house.faults() == []


def test_the_home_account_cannot_be_erased(house):
    home = house.write(accounts.home)
    with refused("forbidden"):
        house.write(personal_data.erase, home)
