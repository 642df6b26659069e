from fractions import Fraction
from random import Random
from statistics import mean

import pytest

from tidehall.pairing.standings import shares, standings

HALF = Fraction(1, 2)


def won(winner, loser):
    return {winner: 1, loser: 2}


def drawn(one, other):
    return {one: 1, other: 1}


def table(players, games, given=None):
    return [
        (row.player, row.place, row.points, row.sonneborn_berger, row.among_tied, row.decided_by)
        for row in standings(players, games, given or {})
    ]


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ([1, 2], "1 0"),
        ([1, 1], "1/2 1/2"),
        ([3, 1, 2], "0 1 1/2"),
        ([1, 1, 3, 4, 5], "7/8 7/8 1/2 1/4 0"),
        ([1, 2, 2, 2], "1 1/3 1/3 1/3"),
    ],
)
def test_a_share_is_the_mean_score_against_the_other_seats(places, expected):
    assert shares(places) == [Fraction(each) for each in expected.split()]


def test_before_any_game_all_are_level_in_the_order_given():
    assert table([3, 1, 2], []) == [(player, 1, 0, 0, 0, "level") for player in (3, 1, 2)]


def test_of_equal_points_those_won_from_stronger_opponents_count_for_more():
    games = [won(1, 2), won(1, 3), won(4, 1), won(2, 3), won(2, 4), won(3, 4)]
    assert table([1, 2, 3, 4], games) == [
        (1, 1, 2, 3, None, "sonneborn_berger"),
        (2, 2, 2, 2, None, "sonneborn_berger"),
        # 4 lost to 3, but that comes after having beaten the winner.
        (4, 3, 1, 2, None, "sonneborn_berger"),
        (3, 4, 1, 1, None, "sonneborn_berger"),
    ]


def test_then_the_games_between_those_tied_decide():
    games = [won(2, 1), won(1, 3), won(3, 4)]
    assert table([1, 2, 3, 4], games) == [
        (2, 1, 1, 1, 1, "among_tied"),
        (1, 2, 1, 1, 0, "among_tied"),
        (3, 3, 1, 0, None, "sonneborn_berger"),
        (4, 4, 0, 0, None, None),
    ]


def test_those_still_level_share_a_place_and_the_next_is_left_out():
    assert table([1, 2, 3], [drawn(1, 2), won(1, 3), won(2, 3)]) == [
        (1, 1, 1.5, 0.75, HALF, "level"),
        (2, 1, 1.5, 0.75, HALF, "level"),
        (3, 3, 0, 0, None, None),
    ]


def test_a_bye_counts_in_points_and_for_the_opponents_but_not_in_the_own_tie_break():
    assert table([1, 2], [won(1, 2)], given={2: Fraction(1)}) == [
        (1, 1, 1, 1, None, "sonneborn_berger"),
        (2, 2, 1, 0, None, "sonneborn_berger"),
    ]


def test_at_a_larger_table_sonneborn_berger_is_the_mean_over_the_opponents():
    # The winner has (1 × ¼ + 1 × ¼) / 2, and each of the others (0 × 1 + ½ × ¼) / 2.
    rows = standings([1, 2, 3], [{1: 1, 2: 2, 3: 2}], {})
    assert [row.sonneborn_berger for row in rows] == [1 / 4, 1 / 16, 1 / 16]


def reckoned(players, games, given):
    """Each player's points and two tie-breaks, straight from the rules."""

    def scores(player):
        return [
            {
                other: Fraction(1 if game[player] < place else HALF if game[player] == place else 0)
                for other, place in game.items()
                if other != player
            }
            for game in games
            if player in game
        ]

    points = {
        each: given.get(each, 0) + sum(mean(game.values()) for game in scores(each))
        for each in players
    }
    berger = {
        each: sum(mean(game[other] * points[other] for other in game) for game in scores(each))
        for each in players
    }

    def among_tied(player):
        return sum(
            score
            for game in scores(player)
            for other, score in game.items()
            if (points[other], berger[other]) == (points[player], berger[player])
        )

    return {each: (points[each], berger[each], among_tied(each)) for each in players}


def test_standings_agree_with_a_plain_reckoning_for_every_size():
    random, deciders = Random(1), set()
    for size in [*range(3, 65), *[4, 5, 6] * 40]:
        players, seats = random.sample(range(1000), size), min(size, random.choice([2, 2, 3, 4, 6]))
        games = [
            {
                each: random.randint(1, 3)
                for each in random.sample(players, random.randint(2, seats))
            }
            for _ in range(size)
        ]
        given = {each: random.choice([HALF, Fraction(1)]) for each in players[: size // 4]}
        expected, rows = reckoned(players, games, given), standings(players, games, given)
        assert [row.player for row in rows] == sorted(players, key=expected.get, reverse=True)
        for row in rows:
            own = expected[row.player]
            assert (row.points, row.sonneborn_berger, row.among_tied or 0) == own
            assert row.place == 1 + sum(other > own for other in expected.values())
            others = [expected[each] for each in players if each != row.player]
            shared = sum(any(other[:n] == own[:n] for other in others) for n in (1, 2, 3))
            assert row.decided_by == [None, "sonneborn_berger", "among_tied", "level"][shared]
            deciders.add(row.decided_by)
    assert len(deciders) == 4
