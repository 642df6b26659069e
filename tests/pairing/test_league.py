from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from tests.pairing.playing import balances, league_rounds, meetings, tables_of
from tidehall.pairing import league
from tidehall.pairing.rebalancing import rebalanced
from tidehall.pairing.rounds import Round

SIZES = range(3, 65)


def written(rounds):
    return [" ".join(f"{first}-{second}" for first, second in each.tables) for each in rounds]


def worst_balance(tables, before=()):
    """The most that anyone's first and second games differ after any of these games."""
    balance, worst = Counter(before), 0
    for first, second in tables:
        balance[first] += 1
        balance[second] -= 1
        worst = max(worst, abs(balance[first]), abs(balance[second]))
    return worst


def test_six_play_by_the_berger_table():
    assert written(league.schedule(range(1, 7), legs=1)) == [
        "1-6 2-5 3-4",
        "6-4 5-3 1-2",
        "2-6 3-1 4-5",
        "6-5 1-4 2-3",
        "3-6 4-2 5-1",
    ]


def test_of_five_the_one_who_would_meet_the_sixth_rests():
    rounds = league.schedule(range(1, 6), legs=1)
    assert written(rounds) == ["2-5 3-4", "5-3 1-2", "3-1 4-5", "1-4 2-3", "4-2 5-1"]
    assert [each.resting for each in rounds] == [(1,), (4,), (2,), (5,), (3,)]


@pytest.mark.parametrize("size", SIZES)
def test_everyone_meets_everyone_once_a_leg_and_moves_first_half_the_time(size):
    players = Random(size).sample(range(1000), size)
    single, double = league.schedule(players, legs=1), league.schedule(players, legs=2)
    assert [len(single), len(double)] == [league.count_rounds(size, legs) for legs in (1, 2)]
    assert meetings(single) == Counter(combinations(sorted(players), 2))
    assert tables_of(double) == tables_of(single) + [each[::-1] for each in tables_of(single)]
    for each in double:
        assert sorted(sum(each.tables, each.resting)) == sorted(players)
        assert (len(each.resting), each.byes) == (size % 2, ())
    assert worst_balance(tables_of(double)) <= 2
    assert set(balances(single).values()) <= {-1, 0, 1}
    for planned, legs in ((single, 1), (double, 2)):
        for index in (0, len(planned) // 2, len(planned) - 1):
            assert (
                league.pair(players, planned[:index], legs=legs, withdrawn=set()) == planned[index]
            )


@pytest.mark.parametrize("size", SIZES)
def test_a_withdrawal_gives_byes_and_keeps_the_others_first_moves_in_balance(size):
    players, legs = range(size), 2 if size % 3 == 0 else 1
    rounds = league.count_rounds(size, legs)
    leaver, returner = Random(size).sample(players, 2)
    # Only some of the larger leagues lose a player early, since each round after that takes time.
    when = rounds // 3 if size <= 16 or size == 32 else rounds - 5
    absences = {leaver: range(when, rounds), returner: range(when, when + size // 8 % 2 + 1)}
    played = league_rounds(players, legs, absences)
    for index, (paired, planned) in enumerate(
        zip(played, league.schedule(players, legs), strict=True)
    ):
        present = {each for each in players if index not in absences.get(each, ())}
        left = [present.intersection(table) for table in planned.tables]
        assert list(map(set, paired.tables)) == [table for table in left if len(table) == 2]
        assert [{each} for each in paired.byes] == [table for table in left if len(table) == 1]
        assert set(paired.resting) == present.intersection(planned.resting)
    assert worst_balance(tables_of(played)) <= 2
    assert {balances(played)[each] for each in players if each != leaver} <= {-1, 0, 1}


@pytest.mark.parametrize(("size", "legs"), [*product(range(3, 9), [1]), (4, 2), (5, 2), (6, 2)])
def test_whoever_leaves_before_the_last_round_the_limits_hold(size, legs):
    rounds = league.count_rounds(size, legs)
    for leaver, when in product(range(size), range(rounds - 1)):
        played = league_rounds(range(size), legs, {leaver: range(when, rounds)})
        assert worst_balance(tables_of(played)) <= 2
        assert {balances(played)[each] for each in range(size) if each != leaver} <= {-1, 0, 1}


def test_a_round_may_have_no_game_left():
    assert league.pair([1, 2, 3, 4], [], legs=1, withdrawn={3, 4}) == Round((), byes=(1, 2))


def test_seats_that_keep_to_the_limits_are_found_whenever_there_are_any():
    def within_limits(games, before):
        at_end = balances([Round(tuple(games))])
        ends_even = all(abs(at_end[each] + before[each]) <= 1 for each in at_end)
        return ends_even and worst_balance(games, before) <= 2

    random, possible = Random(1), Counter()
    for _ in range(150):
        games = [tuple(random.sample(range(5), 2)) for _ in range(6)]
        before = {player: random.randint(-2, 2) for player in range(5)}
        every_way = product(*((game, game[::-1]) for game in games))
        can = any(within_limits(each, before) for each in every_way)
        assert within_limits(rebalanced(games, before, limit_at_end=1), before) == can
        possible[can] += 1
    assert min(possible[True], possible[False]) > 30
