"""A Swiss at tables of two: what comes before what, and looking ahead."""

from fractions import Fraction
from itertools import combinations

import networkx
import pytest

from tests.pairing.playing import balances, meetings, swiss_rounds, without_looking_ahead
from tests.pairing.swiss_rules import check_round, keeps_to_the_limit, may_have_bye
from tidehall.pairing import swiss
from tidehall.pairing.matchings import cheapest_first
from tidehall.pairing.rounds import Round


def pair(points, *earlier, rounds_left=0):
    """Players are numbered from 1. Those above 9 have withdrawn."""
    points = {player: Fraction(each) for player, each in enumerate(points, 1)}
    earlier = [each if isinstance(each, Round) else Round(tuple(each)) for each in earlier]
    return swiss.pair(points, earlier, seats=2, rounds_left=rounds_left, seed=1)


def opponents(paired):
    return sorted(meetings([paired]))


def test_a_new_opponent_comes_before_close_points():
    assert opponents(pair([9, 9, 0, 0], [(1, 2), (3, 4)], [(3, 1), (4, 2)])) == [(1, 4), (2, 3)]


def test_close_points_come_before_even_first_moves():
    assert opponents(pair([1, 1, 0, 0], [(1, 3), (2, 4)])) == [(1, 2), (3, 4)]


def test_among_equal_points_those_who_moved_first_move_second():
    assert set(pair([1, 1, 1, 1], [(1, 3), (2, 4)]).tables) == {(4, 1), (3, 2)}


def test_among_equal_points_those_who_are_owed_a_first_move_do_not_meet_each_other():
    owed = {1, 2, 3, 4}
    each_first_once = [[(player, 10)] for player in range(1, 9)]
    twice_second = [[(10, player)] for player in owed] * 2
    assert {first for first, _ in pair([1] * 8, *each_first_once, *twice_second).tables} == owed


def test_with_even_first_moves_the_one_who_had_the_last_moves_second():
    assert pair([1, 1], [(1, 10), (11, 2)], [(12, 1), (2, 13)]).tables == ((1, 2),)


def test_nobody_passes_the_limit_on_first_moves_even_to_avoid_a_repeat():
    paired = pair([2, 2, 0, 0], [(1, 3), (2, 4)], [(1, 4), (2, 3)])
    assert {second for _, second in paired.tables} == {1, 2}


def test_two_who_are_left_alone_at_the_limit_still_play():
    assert opponents(pair([2, 2], [(1, 10), (2, 11)], [(1, 11), (2, 10)])) == [(1, 2)]


@pytest.mark.parametrize(
    ("earlier", "bye"),
    [
        ([], 3),
        ([Round(((1, 10), (11, 2)), byes=(3,))], 2),
        ([Round(((1, 2), (10, 3)))], 2),
        ([Round(((1, 3),), byes=(2,)), Round(((2, 1),), byes=(3,))], 1),
    ],
    ids=["the last", "not twice", "not if the others would meet again", "the leader at last"],
)
def test_the_bye_goes_to_the_lowest_who_can_have_it(earlier, bye):
    assert pair([2, 1, 0], *earlier).byes == (bye,)


def test_a_repeat_is_not_with_the_last_opponent():
    earlier = [(1, 3), (2, 4)], [(4, 1), (3, 2)], [(1, 2), (4, 3)]
    assert (1, 2) not in opponents(pair([3, 3, 0, 0], *earlier))


@pytest.mark.parametrize("players", [7, 12, 19, 26, 33])
def test_the_last_round_has_the_lowest_bye_and_the_closest_points_that_are_possible(players):
    *_, paired = swiss_rounds(players, 2, 4, seed=1, changes=0.3)
    met, balance = meetings(paired.earlier), balances(paired.earlier)
    halves = {player: int(2 * points) for player, points in paired.points.items()}
    graph = networkx.Graph()
    for one, other in combinations(sorted(halves), 2):
        if not met[one, other] and abs(balance[one] + balance[other]) < 4:
            graph.add_edge(one, other, weight=(halves[one] - halves[other]) ** 2)
    if len(halves) % 2:
        for player in may_have_bye(paired):
            graph.add_edge(player, "bye", weight=10_000 * halves[player])
    ours = [*paired.round.tables, *((player, "bye") for player in paired.round.byes)]
    exact = networkx.min_weight_matching(graph)
    assert graph.edge_subgraph(ours).size("weight") == graph.edge_subgraph(exact).size("weight")


@pytest.mark.parametrize(
    ("players", "rounds", "seeds"), [(5, 5, 40), (6, 5, 40), (7, 7, 30), (8, 7, 30), (14, 13, 6)]
)
def test_looking_ahead_lets_everyone_meet_everyone_once(players, rounds, seeds):
    def repeats(**how):
        played = [swiss_rounds(players, 2, rounds, seed, **how) for seed in range(seeds)]
        every_round = [paired for each in played for paired in each]
        assert all(map(keeps_to_the_limit, every_round))
        return sum(paired.repeats() for paired in every_round)

    assert repeats() == 0 < repeats(pair=without_looking_ahead)


@pytest.mark.parametrize("players", range(3, 10))
def test_nobody_meets_once_more_until_all_have_met_equally_often(players):
    for paired in swiss_rounds(players, 2, 30, seed=1):
        check_round(paired, seats=2)
        assert keeps_to_the_limit(paired)
        met = meetings([*paired.earlier, paired.round])
        times = [met[two] for two in combinations(sorted(paired.points), 2)]
        assert max(times) - min(times) <= 1


def test_matchings_come_cheapest_first_and_each_once():
    costs = {(one, other): (7 * one + other**2) % 11 for one, other in combinations(range(8), 2)}
    found = list(cheapest_first(8, costs, steps=100_000))
    totals = [sum(costs[two] for two in pairs) for pairs in found]
    assert len(found) == len(set(map(frozenset, found))) == 7 * 5 * 3
    assert totals == sorted(totals)
    assert list(cheapest_first(8, costs, steps=0)) == found[:1]
