"""A Swiss at tables of three to six."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from tests.pairing.playing import meetings, swiss_rounds, tables_of
from tidehall.pairing import swiss
from tidehall.pairing.rounds import Round


def all_splits(players, sizes):
    if not players:
        yield ()
    for size in set(sizes):
        other_sizes = list(sizes)
        other_sizes.remove(size)
        for others in combinations(players[1:], size - 1):
            rest = [each for each in players[1:] if each not in others]
            for tables in all_splits(rest, other_sizes):
                yield ((players[0], *others), *tables)


def all_level(players, seats, rounds):
    """Rounds in which points give no reason to prefer one table to another."""
    earlier, points = [], dict.fromkeys(range(players), Fraction())
    for left in reversed(range(rounds)):
        earlier.append(swiss.pair(points, earlier, seats=seats, rounds_left=left, seed=1))
    return earlier


@pytest.mark.parametrize(("players", "seats"), [(5, 3), (8, 3), (9, 3), (8, 4), (9, 4), (10, 5)])
@pytest.mark.parametrize("rounds", [2, 3, 5])
def test_no_split_of_a_small_field_has_fewer_repeats_or_else_closer_points(players, seats, rounds):
    *_, paired = swiss_rounds(players, seats, rounds, seed=1)
    met, just_met = meetings(paired.earlier), meetings(paired.earlier[-1:])

    def faults(tables):
        pairs = meetings([Round(tables)])
        return (
            sum(met[two] ** 2 for two in pairs),
            sum(just_met[two] for two in pairs),
            sum((paired.points[one] - paired.points[other]) ** 2 for one, other in pairs),
        )

    splits = all_splits(list(paired.points), list(map(len, paired.round.tables)))
    assert faults(paired.round.tables) == min(map(faults, splits))


def test_a_large_field_of_strangers_is_seated_by_points():
    points = {player: Fraction(player, 4) for player in range(60)}
    tables = swiss.pair(points, [], seats=5, rounds_left=0, seed=1).tables
    assert [sorted(each) for each in tables] == [[*range(n, n + 5)] for n in range(55, -1, -5)]


@pytest.mark.parametrize(
    ("players", "seats", "rounds"), [(9, 3, 4), (12, 3, 4), (16, 4, 4), (16, 4, 5), (25, 5, 6)]
)
def test_looking_ahead_finds_the_few_ways_to_play_without_a_repeat(players, seats, rounds):
    for seed in range(4):
        assert sum(each.repeats() for each in swiss_rounds(players, seats, rounds, seed)) == 0


@pytest.mark.parametrize(("players", "seats"), [(6, 3), (7, 4), (8, 4), (9, 3), (10, 4)])
def test_repeats_are_spread_over_all(players, seats):
    met = meetings([paired.round for paired in swiss_rounds(players, seats, 10, seed=1)])
    assert len(met) == players * (players - 1) // 2
    assert max(met.values()) - min(met.values()) <= 2


@pytest.mark.parametrize("players", range(3, 7))
def test_at_a_single_table_everyone_has_each_seat_in_turn(players):
    for in_one_seat in zip(*tables_of(all_level(players, 6, rounds=players)), strict=True):
        assert sorted(in_one_seat) == list(range(players))


@pytest.mark.parametrize(("players", "seats"), [(18, 3), (24, 4)])
def test_where_points_allow_it_everyone_moves_first_once(players, seats):
    firsts = [table[0] for table in tables_of(all_level(players, seats, rounds=seats))]
    assert sorted(firsts) == list(range(players))


def test_where_points_allow_it_nobody_is_at_a_small_table_twice():
    tables = tables_of(all_level(23, 4, rounds=4))
    at_small = Counter(player for table in tables if len(table) == 3 for player in table)
    assert list(at_small.values()) == [1] * 12
