"""`admin verify` on tournaments."""

import pytest

from tests.direct import SMALL_DAILY_FLUT
from tests.tournaments import Tournament
from tidehall.house.admin import moderation
from tidehall.house.tournaments import audit, decisions, directing, entering

FIRST_TABLE = " WHERE round = 1 AND number = 1"
FIRST_PLAYERS = f"(SELECT players FROM pairings{FIRST_TABLE})"


@pytest.fixture
def cup(house):
    """In the second of two rounds."""
    cup = Tournament.started(house, 4, rounds=2)
    cup.play_round()
    cup.do(directing.pair_next)
    return cup


def faults_after(cup, statement):
    cup.house.sql(statement)
    return "; ".join(each.removeprefix(f"tournament {cup.id}: ") for each in cup.house.faults())


DAMAGES = [
    ("UPDATE tournaments SET setup = '[]'", "its set-up cannot be read"),
    ("UPDATE tournaments SET pace = 'daily'", "it is filed under another game or pace"),
    ("UPDATE rounds SET byes = '7'", "its rounds cannot be read"),
    ("DELETE FROM rounds WHERE round = 1", "a round is missing"),
    (f"DELETE FROM pairings{FIRST_TABLE}", "a table of round 1 is missing"),
    ("DELETE FROM pairings WHERE round = 2 AND number = 2", "is in no round"),
    (f"UPDATE pairings SET players = '[1, 1]'{FIRST_TABLE}", "are not those of its game"),
    (f"UPDATE pairings SET entered = '[1]'{FIRST_TABLE}", "a place for each player"),
    (f"UPDATE rounds SET byes = {FIRST_PLAYERS}", "is in round 1 more than once"),
    ("DELETE FROM entrants WHERE position = 1", "but not in the tournament"),
    ("UPDATE entrants SET place = 1", "its stored places are not those"),
]


def test_each_damage_is_named(cup):
    def faults_with(tx, damage):
        with tx.db.begin_nested() as undamaged:
            tx.db.exec_driver_sql(damage)
            found = "; ".join(audit.faults(tx))
            undamaged.rollback()
        return found

    for damage, fault in DAMAGES:
        assert fault in cup.house.write(faults_with, damage), damage
    assert cup.house.faults() == []


def test_a_finished_one_must_have_its_places_and_be_over(cup):
    cup.play_round()
    assert cup.house.faults() == []
    assert "stored places" in faults_after(cup, "UPDATE entrants SET place = NULL")
    assert "it is stuck" in faults_after(cup, "UPDATE tournaments SET status = 'running'")


def test_one_that_nothing_will_wake_is_stuck(house):
    cup = Tournament.of(house, 3)
    assert house.faults() == []
    assert "it is stuck" in faults_after(cup, "UPDATE tournaments SET wake_at = NULL")
    cup.do(directing.start)
    cup.play_round()
    assert house.faults() == []
    assert "it is stuck" in faults_after(cup, "UPDATE tournaments SET wake_at = NULL")
    assert "it is stuck" in faults_after(cup, "UPDATE tournaments SET next_at = NULL")


def test_real_life_is_no_fault(house):
    cup = Tournament.started(house, 5, SMALL_DAILY_FLUT, format="league")
    for step in (
        lambda: cup.do(decisions.replay, cup.games()[0].id),
        lambda: house.write(moderation.void, cup.games()[1].id),
        lambda: cup.do(entering.leave, by=cup.people["Ada"]),
        lambda: house.after(days=7),
        cup.play_round,
        lambda: cup.do(directing.set_paused, paused=True),
        lambda: cup.do(directing.cancel),
    ):
        step()
        assert house.faults() == []
