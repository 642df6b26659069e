from datetime import UTC, datetime

import pytest

from tests.direct import DAILY_FLUT, HOST, OPEN, SMALL_DAILY_FLUT, refused
from tidehall.flut.board import Board
from tidehall.house.flut import daily_tables
from tidehall.house.flut.news import stories
from tidehall.house.games import creating, next_turns, seating


def states(person):
    return [table.state for table in person.house.read(daily_tables.overview, person.id, 0, 100)]


def test_the_tables_show_all_seven_states(ada, bo, cy):
    ada.open(DAILY_FLUT, bo)
    ada.fill(ada.open(DAILY_FLUT, bo), "a1")
    ada.open(DAILY_FLUT)
    ada.resign(ada.open(DAILY_FLUT, bo, cy))
    bo.open(DAILY_FLUT, cy)
    bo.open(DAILY_FLUT)
    assert states(ada) == ["turn", "in", "joined", "end", "out", "wait", *["empty"] * 44]


def test_a_table_is_free_after_its_game_which_the_news_still_reaches(house, ada, bo):
    game = house.fill_to_the_end(ada.open(SMALL_DAILY_FLUT, bo, table=7), ada, bo)
    assert set(states(ada)) == {"empty"}
    (story,) = house.read(stories.read, "daily", 0, 10)
    assert (story.game_id, story.table) == (game.id, 7)
    assert (
        house.read(stories.read, "live", 0, 10) == house.read(stories.read, ada.ledger, 0, 10) == []
    )


def test_a_table_is_free_once_its_last_player_has_left(ada):
    ada.act(seating.leave, ada.open(DAILY_FLUT))
    assert states(ada)[0] == "empty"


def test_a_setting_gives_the_number_of_tables(house, ada):
    house.restart(tables=2)
    assert [ada.open(DAILY_FLUT).table for _ in range(2)] == [1, 2]
    with refused("table_taken"):
        ada.open(DAILY_FLUT)
    with refused("not_found"):
        ada.open(DAILY_FLUT, table=3)


def test_nobody_can_hold_all_the_tables_alone(ada):
    for _ in range(10):
        ada.open(DAILY_FLUT)
    with refused("too_many"):
        ada.open(DAILY_FLUT)


@pytest.mark.both_databases
def test_two_people_never_get_one_table_even_through_two_processes(house):
    processes = [house, house.another_process()] * 3
    claims = [
        each.core.write(
            creating.open_game, house.guest(f"P{n}").account, DAILY_FLUT, [HOST, OPEN], table=9
        )
        for n, each in enumerate(processes)
    ]
    assert sorted(house.at_once(*claims)) == ["ok"] + ["table_taken"] * 5


@pytest.mark.parametrize(("side", "days"), [(4, 12), (11, 72)])
def test_the_estimate_follows_from_the_board(side, days):
    assert daily_tables.estimated_days(Board.empty(side, side, "normal", True), 2) == days


def test_in_berlin_an_evening_filling_before_the_clock_change_is_followed_at_nine(
    house, ada, bo, clock
):
    clock.now = datetime(2027, 3, 27, 19, tzinfo=UTC)
    later, due = ada.fill(ada.open(DAILY_FLUT, bo), "a1"), ada.open(DAILY_FLUT, bo)
    turns = house.read(next_turns.of_account, ada.id)
    assert [(turn.game_id, turn.at, turn.due) for turn in turns] == [
        (due.id, clock.now, True),
        (later.id, datetime(2027, 3, 28, 7, tzinfo=UTC), False),
    ]
