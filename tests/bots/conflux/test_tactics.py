import pytest

from tests.bots.conflux.positions import (
    HALF,
    PHRASE,
    TAKE,
    choices,
    every_level,
    pairs,
    picks,
    positions,
    solves,
    with_money,
)
from tidehall.rules.moves import Guess

WARY = ["medium", "hard", "master"]


@every_level
@pytest.mark.usefixtures("perfect_memory")
class TestTactics:
    def test_the_most_valuable_known_pair_goes_first(self, level):
        assert picks(positions(2, 8, 11, 17), level) == {8, 17}

    @pytest.mark.parametrize("pair", [TAKE, HALF], ids=["take", "half"])
    def test_a_take_pair_is_held_until_it_pays(self, level, pair):
        games = positions(min(pair), 1, max(pair), 2)
        assert not picks(games, level) & pair
        assert picks(with_money(games, 0, 2000), level) == pair

    def test_only_wary_levels_take_nothing_to_keep_their_own_money_safe(self, level):
        games = with_money(positions(20, 1, 22, 2), 2000, 0)
        assert (picks(games, level) == HALF) == (level in WARY)

    def test_a_wild_card_goes_to_the_most_valuable_known_face(self, level):
        assert picks(positions(2, 8, 5, 19, 23), level) == {8}

    def test_a_wild_card_goes_to_take_half_if_that_is_worth_most(self, level):
        assert picks(with_money(positions(9, 20, 23), 0, 2000), level) == {20}

    @pytest.mark.parametrize(("behind", "solving"), [(999, True), (1000, False), (1001, False)])
    def test_a_bot_solves_only_when_that_wins(self, level, behind, solving):
        games = with_money(positions(*pairs(*range(2, 10)), 23, 24, 25, 19), 0, behind)
        assert solves(games, level) == solving

    def test_a_guess_that_would_lose_is_left_empty(self, level):
        games = last_pair(100)
        games = with_money([*games, games[-1].solve()], 0, 5000)
        assert choices(games, level) == {Guess(0, "")}

    @pytest.mark.parametrize("behind", [950, 1000], ids=["to_win", "to_draw"])
    def test_the_bonus_is_taken_when_the_last_pair_would_lose(self, level, behind):
        assert solves(with_money(last_pair(900), 0, behind), level)

    @pytest.mark.parametrize("ours", [1000, 2500], ids=["only_it_wins", "it_pays_more"])
    def test_the_last_pair_is_taken_when_it_beats_the_bonus(self, level, ours):
        games = positions(*pairs(*range(1, 10)), *TAKE)
        assert picks(with_money(games, ours, 3000), level, [PHRASE]) <= {*HALF, 23, 24, 25}

    def test_the_last_pair_but_one_is_avoided_if_only_the_other_can_win(self, level):
        # $100 and the bonus fall short of $1500; $900 and the bonus do not.
        games = positions(23, 24, 25, 2, *pairs(*range(3, 9)), *TAKE, *HALF, 1, 9, 10, 9)
        assert picks(with_money(games, 0, 1500), level) <= {9, 18}
        assert picks(with_money([*games, games[-1].pick(1)], 0, 1500), level) <= {9, 18}
        assert picks(with_money([*games, games[-1].pick(1)], 0, 500), level) == {10}


def last_pair(amount):
    return positions(*TAKE, *HALF, *pairs(*(n for n in range(1, 10) if n != amount // 100)))


@pytest.mark.usefixtures("perfect_memory")
@pytest.mark.parametrize("level", WARY)
class TestWaryTactics:
    def test_a_take_pair_is_held_only_against_an_opponent_who_overlooks_pairs(self, level):
        shown = [19, 1, 21, 2]
        careless = positions(*shown, *[1, 3, 19, 4] * 5)
        sharp = positions(*shown, 1, 3, *pairs(5, 6, 7), 1, 4)
        assert not picks(with_money(careless, 400, 100), level) & TAKE
        assert picks(with_money(sharp, 400, 100), level) == TAKE

    def test_take_half_goes_before_take(self, level):
        assert picks(with_money(positions(19, 20, 21, 22, take=900), 500, 1000), level) == HALF


def test_a_held_take_pair_is_matched_for_the_sake_of_a_winning_guess():
    games = with_money(positions(*pairs(*range(1, 7)), 20, 7, 22, 8), 0, 0)
    assert not picks(games, "master") & HALF
    assert picks(games, "master", [PHRASE]) == HALF
