"""Finding a member, a post or a game."""

import pytest

from tests.direct import ADDRESS, BOT, FLUT, HOST
from tidehall.house import personal_data
from tidehall.house.accounts import party_guests
from tidehall.house.admin import listing, moderation


def members(house, search="", offset=0, limit=50):
    found = house.read(listing.members, search, offset, limit)
    return [member.name for member in found.members], found.total


def games(house, search="", offset=0, limit=50):
    return [game.id for game in house.read(listing.latest_games, search, offset, limit)]


@pytest.mark.both_databases
def test_members_are_found_by_any_part_of_their_name(house, ada, bo, cy):
    house.guest("100% Adam")
    house.write(party_guests.add, "Adalbert", ADDRESS)
    cy.write(personal_data.erase)
    assert members(house) == (["100% Adam", "Ada", "Bo"], 3)
    assert members(house, " ADA\0", offset=1, limit=1) == (["Ada"], 2)
    assert members(house, "%") == (["100% Adam"], 1)
    assert members(house, "_") == members(house, "deleted") == ([], 0)


def test_a_name_is_unclear_even_if_its_twin_is_on_another_page(house, ada, bo, cy):
    twin = "Ad\u0430"
    house.sql("UPDATE accounts SET name = ?, name_outline = NULL WHERE name = 'Bo'", twin)
    pages = (house.read(listing.members, "", offset, 1).members for offset in range(3))
    found = [(member.name, member.unclear) for (member,) in pages]
    assert found == [("Ada", True), (twin, True), ("Cy", False)]


@pytest.mark.both_databases
def test_games_between_members_are_found_by_name_id_or_number(house, clock, ada, bo, cy):
    finished, ended_at = bo.resign(ada.open(FLUT, bo)), house.core.now()
    running, stopped = bo.open(FLUT, cy), ada.open(FLUT, cy)
    local = ada.start(FLUT, HOST, BOT)
    ada.open(FLUT)
    clock.advance(seconds=5)
    for game in (finished, stopped):
        house.write(moderation.void, game.id)
    assert games(house) == [stopped.id, running.id, finished.id]
    assert games(house, "ad") == [stopped.id, finished.id]
    assert games(house, "BO", offset=1) == [finished.id]
    assert games(house, f"#{local.number}") == games(house, local.id.upper()) == [local.id]
    assert games(house, "nobody") == games(house, "9" * 30) == []
    (listed,) = house.read(listing.latest_games, finished.id, 0, 1)
    assert (listed.names, listed.voided, listed.at) == (["Ada", "Bo"], True, ended_at)
