"""The kernel's exact solver, against a plain one that shares nothing with it."""

from dataclasses import astuple, replace
from itertools import product
from random import Random

import pytest

from scripts.problems import plain_solver
from tests.bots.flut.positions import random_games
from tidehall import flut
from tidehall.bots.flut import exact
from tidehall.bots.flut.symmetry import symmetries
from tidehall.flut.board import Board
from tidehall.flut.setting_out import set_out

VARIANTS = list(product(["normal", "diagonal"], [True, False]))


def proven(game):
    return {bucket: astuple(proof) for bucket, proof in exact.proofs(game).items()}


def thirds_left(game):
    return 3 * game.board.size - sum(game.board.levels)


@pytest.mark.parametrize(("direction", "borders"), VARIANTS)
def test_every_move_has_the_result_and_length_that_the_plain_solver_finds(direction, borders):
    results = set()
    for seed in range(30):
        size = {"width": 3 + seed % 3, "height": 3 + seed % 2}
        for game in random_games(seed, **size, direction=direction, borders=borders):
            if thirds_left(game) <= 12:
                assert proven(game) == plain_solver.proofs(game), game
                results |= {result for result, _ in proven(game).values()}
    assert results >= {"win", "loss"}


@pytest.mark.parametrize(("direction", "borders"), VARIANTS)
def test_a_board_that_is_symmetric_is_settled_as_the_plain_solver_settles_it(direction, borders):
    """Only the shape of the open buckets is symmetric. What they hold is not."""
    chance, empty = Random(1), Board.empty(4, 4, direction, borders)
    opened = [1, 2, 5, 6, 9, 10, 13, 14]
    for _ in range(4):
        levels = [chance.choice((1, 2, 2)) if n in opened else 3 for n in range(16)]
        owners = [chance.randrange(2) if n in opened else n % 2 for n in range(16)]
        game = set_out(replace(empty, levels=tuple(levels), owners=tuple(owners)), 2, 0)
        assert proven(game) == plain_solver.proofs(game)


@pytest.mark.parametrize(
    ("width", "height", "borders", "count"),
    [(4, 4, True, 8), (5, 4, True, 4), (4, 4, False, 8 * 16), (5, 4, False, 4 * 20)],
)
@pytest.mark.parametrize("direction", ["normal", "diagonal"])
def test_a_symmetry_keeps_neighbours_together(width, height, borders, count, direction):
    board = Board.empty(width, height, direction, borders)
    pairs = {(n, other) for n in range(board.size) for other, _ in board.neighbours(n)}
    assert len(set(symmetries(board))) == count
    for image in symmetries(board):
        assert {(image[one], image[other]) for one, other in pairs} == pairs


def test_the_first_player_wins_on_the_smallest_board_and_the_line_shows_it():
    game = flut.Game(3, 3)
    found, line = exact.proofs(game), exact.best_line(game)
    assert found[line[0]] == exact.Proof("win", len(line))
    for bucket in line:
        game = game.fill(bucket)
    assert game.winners == (0,)


def test_an_ending_that_is_too_large_gets_no_answer_rather_than_a_guess():
    assert exact.proofs(flut.Game(3, 3), work=100) is None
    assert exact.proofs(flut.Game(5, 5)) is None
    assert exact.proofs(flut.Game(3, 3, players=3)) is None


def test_an_answer_does_not_depend_on_the_questions_before_it():
    """The table tells questions apart by a number, which comes round after 255."""
    games = (game for seed in range(20) for game in random_games(seed, width=4, height=4))
    endings = [game for game in games if game.board.unfilled == 8][:5]
    answers = [proven(game) for game in endings]
    for n in range(260):
        assert proven(endings[n % 4]) == answers[n % 4]
    assert proven(endings[4]) == answers[4]
