"""A review names real mistakes and no others, and draws a graph that moves only for a reason."""

from itertools import pairwise
from random import Random

import pytest

from tests.bots.flut.reviewing import CARELESS, played, reviewed
from tidehall import flut
from tidehall.bots.flut import mistakes, outlook
from tidehall.bots.flut.kernel import Position
from tidehall.bots.flut.outlook import Outlook
from tidehall.bots.flut.steadying import steadied


@pytest.fixture(scope="module")
def careless():
    return played(flut.Game(4, 4, 3), *CARELESS.split())


@pytest.fixture(scope="module")
def found(careless):
    return reviewed(*careless)


@pytest.mark.parametrize("players", [2, 3, 6])
def test_without_borders_no_first_move_is_a_mistake(players):
    assert reviewed(*played(flut.Game(11, 11, players, borders=False), "e5")).turning_points == ()


def test_luck_does_not_make_one_of_two_equal_moves_a_mistake():
    position = Position.of(flut.Game(4, 4, 3, borders=False), 0)
    assert not any(any(mistakes.check(position, 5, Random(seed))) for seed in range(20))


@pytest.mark.parametrize(
    ("losses", "playouts", "mistake"),
    [
        pytest.param((0.2, 0.2, 0.2), None, True, id="steady"),
        pytest.param((0.15, 0.2, 0.3), None, True, id="growing"),
        pytest.param((0.12, 0.2, 0.3), None, False, id="late"),
        pytest.param((0.11, 0.11, 0.11), None, False, id="marginal"),
        pytest.param((0.4, 0.3, 0.2), None, False, id="shrinking"),
        pytest.param((0.4, 0.0, 0.4), None, False, id="fickle"),
        pytest.param((0.2, 0.2, 0.2), 4000, True, id="many playouts"),
        pytest.param((0.2, 0.2, 0.2), 40, False, id="few playouts"),
        pytest.param((0.4, 0.4, 0.4, 0.4), 4000, True, id="steady near the end"),
        pytest.param((0.4, 0.4, 0.4, 0.0), None, False, id="lost either way"),
        pytest.param((0.4, 0.4, 0.4, 0.05), 4000, False, id="refuted near the end"),
    ],
)
def test_a_loss_must_be_well_past_its_doubt(monkeypatch, losses, playouts, mistake):
    players, asked = 3 if playouts else 2, []
    position = Position.of(flut.Game(7, 7, players), 0)
    if len(losses) > 3:
        monkeypatch.setattr(outlook, "room_left", lambda _: 80)
    loss_at = dict(zip(mistakes.scrutiny(position).cares, losses, strict=True))

    def measure(position, bucket, care, dice):
        asked.append((bucket, care))
        chance = 0.6 - bucket * loss_at[care]
        return Outlook((chance, 1 - chance, 0)[:players], playouts)

    monkeypatch.setattr(outlook, "choose", lambda *_: 0)
    monkeypatch.setattr(outlook, "measure", measure)
    assert any(mistakes.check(position, 1, Random(0))) == mistake
    assert [care for bucket, care in asked if bucket] == [c for bucket, c in asked if not bucket]


@pytest.mark.parametrize(
    ("chances", "mistake"),
    [
        pytest.param((0.4, 0.4, 0.4), True, id="settled"),
        pytest.param((0.4, 0.25, 0.1), False, id="both sink"),
        pytest.param((0.4, 0.55, 0.7), False, id="both rise"),
    ],
)
def test_a_steady_loss_is_doubted_while_both_chances_still_move(monkeypatch, chances, mistake):
    position = Position.of(flut.Game(7, 7, 3), 0)
    after_played = dict(zip(mistakes.scrutiny(position).cares, chances, strict=True))

    def measure(position, bucket, care, dice):
        chance = after_played[care] + (0 if bucket else 0.25)
        return Outlook((chance, 1 - chance, 0), 4000)

    monkeypatch.setattr(outlook, "choose", lambda *_: 0)
    monkeypatch.setattr(outlook, "measure", measure)
    assert any(mistakes.check(position, 1, Random(0))) == mistake


def test_real_blunders_among_three_are_listed_and_hold_with_far_more_work(careless, found):
    games, _ = careless
    assert {20, 21} < {point.move for point in found.turning_points}
    for point in found.turning_points:
        game = games[point.move - 1]
        bad, good = (
            outlook.measure(Position.of(game, point.seat), game.board.index(each), 1000, Random(9))
            for each in (point.played, point.better)
        )
        assert good.chances[point.seat] - bad.chances[point.seat] >= 0.1


def test_a_turning_point_has_the_figures_of_the_graph_even_right_after_another(found):
    assert any(b.move == a.move + 1 for a, b in pairwise(found.turning_points))
    for point in found.turning_points:
        before, after = found.moments[point.move - 1 : point.move + 1]
        assert (before.seat, before.best) == (point.seat, point.better)
        assert before.chances[point.seat] == point.chance_better
        assert after.chances[point.seat] == point.chance_played
        assert point.chance_better - point.chance_played >= 0.1


def test_chances_are_whole_points_that_add_up_to_a_hundred(found):
    for moment in found.moments[:-1]:
        assert all(chance == round(chance, 2) for chance in moment.chances)
        assert sum(moment.chances) == pytest.approx(1)


def test_a_game_gets_the_same_review_again_and_its_progress_only_grows(careless, found):
    shares = []

    def interrupt(share):
        shares.append(share)
        # Other reviews use the same kernel between two steps.
        outlook.glance(Position.of(careless[0][-3], 0), Random(len(shares)))

    assert reviewed(*careless, after_step=interrupt) == found
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.1 < 0.9 < shares[-1] <= 1


def test_the_graph_of_a_quiet_opening_on_a_large_board_is_calm():
    apart = [f"{column}{row}" for row in (2, 5, 8, 11) for column in "beh"]
    moments = reviewed(*played(flut.Game(11, 11, 3, borders=False), *apart)).moments[: len(apart)]
    for before, after in pairwise(moments):
        assert after.chances == pytest.approx(before.chances, abs=0.045)


def test_steadying_takes_out_noise_and_keeps_a_swing_whole_and_at_its_move():
    chance, truth = Random(1), [0.3] * 30 + [0.6] * 30
    shares = [sum(chance.random() < each for _ in range(400)) / 400 for each in truth]
    steady = [own for own, _ in steadied([Outlook((each, 1 - each), 400) for each in shares])]

    def error(values):
        return sum(abs(value - true) for value, true in zip(values, truth, strict=True))

    assert error(steady) < 0.6 * error(shares)
    assert steady[30] - steady[29] == pytest.approx(0.3, abs=0.03)


def test_steadying_keeps_a_chance_that_lasted_for_one_move():
    chances = [(0.4, 0.6), (0.4, 0.6), (0.6, 0.4), (0.4, 0.6)]
    assert steadied([Outlook(each) for each in chances])[2] == pytest.approx((0.6, 0.4))
