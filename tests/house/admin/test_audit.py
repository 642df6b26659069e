"""`admin verify` finds each kind of fault, and none in a house that has been through everything."""

import pytest

from tests.lived_in import furnish, play_out
from tidehall.house.admin import audit, moderation
from tidehall.house.games.cache import GameCache


@pytest.fixture
def people(club):
    return furnish(club)


def test_a_lived_in_house_has_no_fault_even_after_a_void_and_a_deleted_account(club, people):
    assert club.faults() == []
    for game in people.finished[:2]:
        club.run(club.house.write(moderation.void, game["id"]))
    people.cy.ok("DELETE", "/me")
    assert club.faults() == []


DAMAGE = {
    "DELETE FROM moves WHERE game_number = 1 AND seq > 3": "stored position is not what",
    """UPDATE moves SET move = '{"seat": 0, "action": "resign"}' WHERE seq = 1""": "is illegal",
    "UPDATE games SET status = 'running' WHERE number = 1": "marked as running",
    "UPDATE games SET setup = '[]' WHERE number = 1": "cannot be read",
    "UPDATE rankings SET points = points + 1 WHERE name = 'Ada'": "Rankings of live give Ada",
    "DELETE FROM rankings WHERE name = 'Ada'": "Rankings of live lack",
    "UPDATE results SET place = 2 WHERE game_number = 1": "results are not those of",
    "DELETE FROM results WHERE game_number = 1": "should be in the scores",
    "DELETE FROM news WHERE game_number = 1": "News of live lacks game 1",
    "UPDATE reigns SET total = total + 100": "top ten of live gives",
    "DELETE FROM reigns": "top ten of live lacks",
}


def test_each_kind_of_damage_is_found(club, people):
    for statement, fault in DAMAGE.items():

        def damaged(tx, statement=statement):
            tx.parts[GameCache].clear()
            tx.db.exec_driver_sql(statement)
            raise LookupError(audit.verify(tx).faults)

        with pytest.raises(LookupError, match=fault):
            club.run(club.house.write(damaged))


def test_one_unreadable_game_blocks_nothing_and_can_be_removed(club, ada, bo):
    games = [play_out(ada.open("flut", bo, width=3, height=3), ada, bo) for _ in range(2)]
    at_a_table = ada.open("flut", bo, pace="daily")
    club.sql("UPDATE games SET setup = '7' WHERE id IN (?, ?)", games[0]["id"], at_a_table["id"])
    assert ada.refused("GET", f"/games/{at_a_table['id']}") == (503, "unreadable")
    assert ada.refused_move(at_a_table, "fill", bucket="a1") == (503, "unreadable")
    assert [story["game_id"] for story in ada.ok("GET", "/flut/news?ledger=live")["news"]] == [
        games[1]["id"]
    ]
    for path in ("/games", "/games?status=over", "/tables", "/me/turns", "/me/export", "/lobby"):
        ada.ok("GET", path)
    assert ada.fill(ada.open("flut", bo, pace="daily"), "a1")["table"] == 2
    for game in (games[0], at_a_table):
        assert club.run(club.house.write(moderation.void, game["id"])) == (game["number"], None)
    assert club.faults() == []


def test_a_deleted_account_leaves_the_own_scores_of_those_it_met_beside_a_bot(club, ada, bo):
    players = [{"kind": "person"}, {"kind": "open"}, {"kind": "bot"}]
    first, second = (
        bo.act(ada.open("flut", players=players, seats=3, width=3), "join") for _ in range(2)
    )
    for game in (first, second):
        if game is second:
            ada.ok("DELETE", "/me")
        while club.catch_up() or not (view := bo.show(game))["over"]:
            player = (ada, bo)[view["due"][0]]
            player.fill(game, player.show(game)["legal"][0])
    ranked = bo.ok("GET", "/flut/rankings")["rankings"]
    assert {(each["name"], each["games"]) for each in ranked} == {("Bo", 2), ("Pebble", 2)}
    assert club.faults() == []


def test_removing_every_damaged_game_leaves_no_fault(club, people):
    flut, conflux, other, *_ = (game["number"] for game in people.finished)
    club.sql("DELETE FROM moves WHERE game_number = ? AND seq > 5", flut)
    club.sql("UPDATE games SET setup = '[]' WHERE number = ?", conflux)
    club.sql("UPDATE games SET changed_at = ? WHERE number = ?", 2**62, other)
    for number in (flut, conflux):
        assert club.run(club.house.write(moderation.void, str(number)))[0] == number
    assert club.faults() == []
