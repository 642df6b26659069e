"""`admin verify` finds each kind of fault, and none in a house that has been through everything."""

import pytest

from tests.direct import CONFLUX, DAILY_FLUT, FLUT, SMALL_FLUT, refused
from tidehall.house import personal_data
from tidehall.house.admin import audit, moderation
from tidehall.house.flut import daily_tables
from tidehall.house.flut.coach import hint_and_undo
from tidehall.house.flut.news import stories
from tidehall.house.games import lists, next_turns
from tidehall.house.games.cache import GameCache


@pytest.fixture
def finished(house, ada, bo, cy):
    """Games 1 to 5, in a house that also has unfinished games of each sort."""
    games = [house.fill_to_the_end(ada.open(SMALL_FLUT, bo), ada, bo)]
    show = ada.open(CONFLUX, bo)
    first, second = (bo, ada) if show.due == (1,) else (ada, bo)
    games += [
        second.resign(first.pick(show, *house.squares(show, "900"))),
        house.fill_to_the_end(ada.open(SMALL_FLUT, bo, cy), ada, bo, cy),
        cy.resign(cy.open(CONFLUX, bo)),
        house.fill_to_the_end(cy.start(SMALL_FLUT, "Cy", "Al"), cy),
    ]
    ada.fill(ada.open(DAILY_FLUT, bo), "c3")
    bo.open(DAILY_FLUT, seats=3)
    ada.pick(ada.start(CONFLUX, "Ada", "Kim"), 1)
    ada.act(hint_and_undo.undo, ada.fill(ada.start(FLUT, "Ada", "Kim"), "a1", "b2"))
    return games


def test_a_lived_in_house_has_no_fault_even_after_a_void_and_a_deleted_account(house, cy, finished):
    assert house.faults() == []
    for game in finished[:2]:
        house.write(moderation.void, game.id)
    cy.write(personal_data.erase)
    assert house.faults() == []


DAMAGE = {
    "DELETE FROM moves WHERE game_number = 1 AND seq > 3": "stored position is not what",
    """UPDATE moves SET move = '{"seat": 0, "action": "resign"}' WHERE seq = 1""": "is illegal",
    "UPDATE games SET status = 'running' WHERE number = 1": "marked as running",
    "UPDATE games SET setup = '[]' WHERE number = 1": "cannot be read",
    "UPDATE rankings SET points = points + 1 WHERE name = 'Ada'": "Rankings of live give Ada",
    "DELETE FROM rankings WHERE name = 'Ada'": "Rankings of live lack",
    "UPDATE results SET place = 2 WHERE game_number = 1": "results are not those of",
    "UPDATE results SET score = 1000 WHERE game_number = 1": "Hall of live is wrong",
    "DELETE FROM results WHERE game_number = 1": "should be in the scores",
    "DELETE FROM news WHERE game_number = 1": "News of live lacks game 1",
    "UPDATE news SET number = 1": "News of live has the wrong number for game 3",
    "DELETE FROM news_counts": "News of live has the wrong number for game 1",
    "UPDATE reigns SET total = total + 100": "top ten of live gives",
    "DELETE FROM reigns": "top ten of live lacks",
}


def test_each_kind_of_damage_is_found(house, finished):
    def damage_and_roll_back(tx, statement):
        tx.parts[GameCache].clear()
        tx.db.exec_driver_sql(statement)
        raise LookupError(audit.verify(tx).faults)

    for statement, fault in DAMAGE.items():
        with pytest.raises(LookupError, match=fault):
            house.write(damage_and_roll_back, statement)


@pytest.mark.both_databases
def test_one_unreadable_game_blocks_nothing_and_can_be_removed(house, ada, bo):
    damaged, sound = (house.fill_to_the_end(ada.open(SMALL_FLUT, bo), ada, bo) for _ in range(2))
    at_a_table, listed = ada.open(DAILY_FLUT, bo), ada.open(FLUT)
    house.sql("UPDATE games SET setup = '7' WHERE id != ?", sound.id)
    with refused("unreadable"):
        ada.fill(at_a_table, "a1")
    assert [story.game_id for story in house.read(stories.read, "live", 0, 10)] == [sound.id]
    assert [game.id for game in house.read(lists.finished_games, ada.id, 0, 10)] == [sound.id]
    assert len(ada.export()["records"]) == 1
    assert house.read(lists.open_games, ada.id) == house.read(next_turns.of_account, ada.id) == []
    assert house.read(lists.lobby, "waiting", 0, 10) == []
    assert len(house.read(daily_tables.overview, ada.id, 0, 10)) == 10
    assert ada.fill(ada.open(DAILY_FLUT, bo), "a1").table == 2
    for game in (damaged, at_a_table, listed):
        assert house.write(moderation.void, game.id) == (game.number, None)
    assert house.faults() == []


def test_removing_every_damaged_game_leaves_no_fault(house, finished):
    house.sql("DELETE FROM moves WHERE game_number = 1 AND seq > 5")
    house.sql("UPDATE games SET setup = '[]' WHERE number = 2")
    house.sql("UPDATE games SET changed_at = ? WHERE number = 3", 2**62)
    for number in (1, 2):
        assert house.write(moderation.void, str(number))[0] == number
    assert house.faults() == []
