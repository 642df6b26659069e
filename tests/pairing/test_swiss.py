"""The rules of a Swiss for every size of field, and what it suggests."""

import sys
from fractions import Fraction

import pytest

from tests.cli.running import run_process
from tests.pairing.playing import swiss_rounds
from tests.pairing.swiss_rules import check_round, fewest_repeats, keeps_to_the_limit
from tidehall.pairing import swiss

SIZES = range(3, 65)


@pytest.mark.parametrize("players", SIZES)
def test_at_two_seats_an_opponent_is_repeated_only_where_that_must_be(players):
    # Small fields play on until everyone has met, and beyond.
    rounds = players + 3 if players <= 13 else 4
    for paired in swiss_rounds(players, 2, rounds, seed=1, changes=players % 3 / 6):
        check_round(paired, seats=2)
        assert keeps_to_the_limit(paired)
        assert paired.repeats() == 0 or paired.repeats() == fewest_repeats(paired)


@pytest.mark.parametrize("players", SIZES)
def test_at_larger_tables_everyone_plays_and_meets_strangers_if_there_are_enough_tables(players):
    for seats in range(3, 7) if players <= 16 else [3 + players % 4]:
        changes = 0.5 if players % 3 == 0 else 0
        for paired in swiss_rounds(players, seats, 3 if players < 45 else 2, 1, changes=changes):
            check_round(paired, seats)
            tables = paired.round.tables
            if len(tables) >= max(map(len, tables)) and not changes:
                assert paired.repeats() == 0


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_rules_hold_through_thirty_rounds_of_coming_and_going(seats):
    rounds = list(swiss_rounds(7, seats, 30, seed=2, changes=0.5))
    for paired in rounds:
        check_round(paired, seats)
    assert len({len(paired.points) for paired in rounds}) > 2


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_last_two_players_meet_again_and_take_turns_to_move_first(seats):
    tables = [paired.round.tables for paired in swiss_rounds(2, seats, 4, seed=1)]
    ((first, second),) = tables[0]
    assert tables == [((first, second),), ((second, first),)] * 2


@pytest.mark.parametrize("seats", [2, 4])
def test_a_round_follows_from_its_input_whatever_the_order_of_the_players(seats):
    for paired in swiss_rounds(13, seats, 3, seed=5):
        backwards = dict(reversed(paired.points.items()))
        left = 2 - len(paired.earlier)
        again = swiss.pair(backwards, paired.earlier, seats=seats, rounds_left=left, seed=5)
        assert again == paired.round


@pytest.mark.parametrize("seats", [2, 3])
def test_the_first_round_is_drawn_by_lot(seats):
    points = dict.fromkeys(range(5), Fraction())
    drawn = [swiss.pair(points, [], seats=seats, rounds_left=2, seed=seed) for seed in range(40)]
    assert {each.tables[0][0] for each in drawn} == set(points)
    assert {bye for each in drawn for bye in each.byes} == (set(points) if seats == 2 else set())


@pytest.mark.parametrize("seats", [2, 3])
def test_the_leaders_have_the_first_table(seats):
    for paired in swiss_rounds(12, seats, 3, seed=1):
        best = [max(paired.points[each] for each in table) for table in paired.round.tables]
        assert best == sorted(best, reverse=True)


@pytest.mark.parametrize(
    ("seats", "suggested"),
    [
        (2, {3: 3, 4: 3, 5: 4, 8: 4, 9: 5, 16: 5, 17: 6, 32: 6, 33: 7, 64: 7}),
        (3, {3: 3, 4: 3, 9: 3, 12: 3, 13: 4, 27: 4, 28: 5, 64: 5}),
        (4, {3: 3, 16: 3, 20: 3, 21: 4, 64: 4}),
        (6, {3: 3, 42: 3, 43: 4, 64: 4}),
    ],
)
def test_the_usual_rounds_are_one_more_than_a_knock_out_takes(seats, suggested):
    assert {players: swiss.usual_rounds(players, seats) for players in suggested} == suggested


@pytest.mark.parametrize(("players", "seats"), [(3, 2), (4, 2), (13, 3), (21, 4), (31, 5), (43, 6)])
def test_the_tightest_fields_play_their_usual_rounds_without_a_repeat(players, seats):
    rounds = swiss_rounds(players, seats, swiss.usual_rounds(players, seats), seed=1)
    assert sum(paired.repeats() for paired in rounds) == 0


def test_the_matching_library_is_not_loaded_until_it_is_needed():
    code = "import sys, tidehall.pairing.swiss; print('rustworkx' in sys.modules)"
    assert run_process(sys.executable, "-c", code).stdout.strip() == "False"
