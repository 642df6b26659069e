from tests.direct import DAILY_FLUT, FLUT
from tidehall.house.flut import daily_overview, daily_tables
from tidehall.house.games import storage


def overview(person):
    return person.house.read(daily_overview.read, person.id)


def test_own_games_come_by_the_time_left_then_by_the_next_turn_then_the_rest(ada, bo, cy, clock):
    resigned = ada.resign(ada.open(DAILY_FLUT, bo, cy))
    waiting = ada.open(DAILY_FLUT)
    later, relaxed, urgent = (ada.open(DAILY_FLUT, bo) for _ in range(3))
    ada.open(FLUT, cy)
    clock.advance(days=1)
    ada.fill(relaxed, "a1")
    clock.advance(days=1)
    ada.fill(later, "a1")
    assert [(game.id, turn and turn.due) for game, turn in overview(ada).own] == [
        (urgent.id, True),
        (relaxed.id, True),
        (later.id, False),
        (waiting.id, None),
        (resigned.id, None),
    ]
    states = [table.state for table in ada.house.read(daily_tables.overview, ada.id, 0, 50)]
    assert overview(ada).states == states


def test_a_table_by_invitation_is_not_offered_and_nor_is_ones_own(ada, bo):
    bo.open(DAILY_FLUT, by_invitation=True)
    ada.open(DAILY_FLUT)
    offered = bo.open(DAILY_FLUT)
    found = overview(ada)
    assert [game.id for game in found.joinable] == [offered.id]
    assert found.states[:4] == ["kept", "joined", "wait", "empty"]


def test_other_peoples_running_games_are_not_loaded(ada, bo, cy, monkeypatch):
    bo.open(DAILY_FLUT, cy)
    monkeypatch.delattr(storage, "load")
    assert overview(ada).states[0] == "out"


def test_a_game_beyond_a_lowered_number_of_tables_is_shown_but_frees_nothing(house, ada, bo):
    for table in 1, 3:
        ada.open(DAILY_FLUT, bo, table=table)
    house.restart(tables=1)
    found = overview(ada)
    assert (found.states, found.free, len(found.own)) == (["turn", "empty", "turn"], 0, 2)
