from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.samples import SAMPLE_SCREEN
from tidehall import BadRecord, IllegalMove, flut
from tidehall.flut.board import Spill
from tidehall.flut.outcome import Lead, Race
from tidehall.flut.view import view
from tidehall.records import Record

BERLIN = ZoneInfo("Europe/Berlin")


def played(buckets, **options):
    game = flut.Game(**options)
    for bucket in buckets.split():
        game = game.fill(bucket)
    return game


def daily(started, timezone="Europe/Berlin"):
    return flut.Game(pace="daily", timezone=timezone, started=started)


def test_a_move_leaves_the_game_it_was_made_in_alone():
    game = flut.Game()
    game.fill("c3")
    assert game == flut.Game()


def test_a_chain_reaction_is_reported_wave_by_wave():
    game = played("a1 b1 a1 b1 a1", width=3, height=3)
    assert game.waves == (
        (Spill("a1", "b1", 3, False), Spill("a1", "a2", 1, False)),
        (Spill("b1", "c1", 1, False), Spill("b1", "b2", 1, False)),
    )
    assert (game.recent[-1].filled, game.recent[-1].taken) == (2, 1)


def test_spills_that_go_round_an_edge_say_so():
    game = played("a1 c3 a1 c3 a1", borders=False)
    assert {spill.bucket for spill in game.waves[0] if spill.wraps} == {"e1", "a5"}


def test_the_turn_skips_a_player_who_has_resigned():
    assert flut.Game(players=3).resign(1).fill("a1").due() == (2,)


def test_the_turn_passes_on_when_its_player_resigns():
    assert flut.Game(players=3).resign(0).due() == (1,)


def test_a_resigned_player_loses_in_place_of_the_last():
    game = flut.Game(width=3, height=4, players=3).resign(2).resign(0)
    assert (game.outcome.reason, game.winners, game.losers) == ("last_standing", (1,), (0, 2))
    assert game.points == (-2, 6, -2)


@pytest.mark.parametrize(
    ("race", "lead"),
    [
        (Race((2, 2), (23, 23), frozenset(), (0, 1)), None),
        # Of 25 buckets, 13 are a majority.
        (Race((3, 1), (24, 22), frozenset(), (0, 1)), Lead(0, 10)),
        (Race((5, 9), (16, 9), frozenset({1}), (0, 1)), Lead(1, None)),
        (Race((5, 9, 4), (12, 16, 4), frozenset({2}), (0, 2)), Lead(0, 0)),
    ],
)
def test_the_lead_says_how_many_more_buckets_decide_the_game(race, lead):
    assert race.lead() == lead


def test_the_next_daily_turn_counts_elapsed_hours_over_a_clock_change():
    evening = datetime(2027, 3, 27, 20, tzinfo=BERLIN)
    game = daily(evening).fill("a1", seat=0, at=evening)
    assert game.calendar.next_turn(0) == datetime(2027, 3, 28, 9, tzinfo=BERLIN)


def test_a_day_without_a_midnight_begins_when_the_clocks_jump():
    morning = datetime(2027, 9, 4, 12, tzinfo=UTC)
    game = daily(morning, "America/Santiago").fill("a1", seat=0, at=morning)
    assert game.calendar.next_turn(0) == datetime(2027, 9, 5, 4, tzinfo=UTC)


def test_an_unused_second_filling_lapses_when_the_next_turn_is_due():
    start = datetime(2027, 1, 1, 8, tzinfo=BERLIN)
    late = start + timedelta(hours=72)
    game = daily(start).fill("a1", seat=0, at=late)
    assert game.fillings(0, late + timedelta(hours=15)) == 1
    tomorrow = late + timedelta(hours=16)
    assert game.fill("a1", seat=0, at=tomorrow).fillings(0, tomorrow) == 0


def test_the_players_table_of_the_original_sample_screen():
    now = datetime.fromisoformat(SAMPLE_SCREEN["now"])
    standings = view(Record.from_json(SAMPLE_SCREEN["record"]).replay(), at=now).standings
    for standing, row in zip(standings, SAMPLE_SCREEN["table"], strict=True):
        days = (now - standing.last_filling) / timedelta(days=1)
        due = "Now" if standing.fillings else f"{standing.next_turn.astimezone(BERLIN):%H:%M}"
        assert (list(standing.thirds), f"{days:.2f}", due) == (
            row["thirds"],
            row["last"],
            row["next"],
        )


def test_malformed_and_illegal_moves_are_different_errors():
    with pytest.raises(BadRecord, match="not a bucket's name"):
        flut.Game().fill("3c")
    with pytest.raises(IllegalMove, match="f1 is off the board, which ends at e5"):
        flut.Game().fill("f1")


def test_a_daily_filling_needs_a_seat_and_a_time():
    start = datetime(2027, 1, 1, tzinfo=UTC)
    with pytest.raises(BadRecord, match="name the seat"):
        daily(start).fill("a1", at=start)
    with pytest.raises(BadRecord, match="must be a time"):
        daily(start).fill("a1", seat=0)
