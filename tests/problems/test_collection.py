"""The problems that come with Tidehall. `make check-problems` checks them all."""

import hashlib
from dataclasses import replace
from datetime import date, timedelta
from itertools import product
from random import Random

import pytest

from scripts.problems import __main__ as making
from scripts.problems import check, conditions, grading
from tests.direct import refused
from tidehall import flut
from tidehall.flut.setting_out import set_out
from tidehall.problems import collection, trying
from tidehall.records import Record

LINES = making.TARGET.read_text().splitlines()


def sample(grade):
    return collection.problem(Random(grade).choice(collection.numbers_of(grade)))


def test_a_released_problem_keeps_its_number():
    released = "\n".join(LINES[:1500]).encode()
    assert hashlib.sha256(released).hexdigest()[:16] == "6dd9b6c6b4e5cd98"


def test_there_are_enough_on_all_the_boards():
    boards = [line.split()[1:5] for line in LINES]
    assert {(int(each[0]), int(each[1])) for each in boards} == set(making.SIZES)
    variants = set(product(("normal", "diagonal"), ("borders", "open")))
    assert {tuple(each[2:]) for each in boards} == variants
    assert collection.count() >= 1100
    for number in (0, collection.count() + 1):
        with refused("not_found"):
            collection.problem(number)


@pytest.mark.parametrize("grade", collection.GRADES)
def test_a_sample_is_proven_by_the_plain_solver_and_has_its_grade(grade):
    problem = sample(grade)
    assert Record.loads(problem.record.dumps()).replay() == problem.position
    assert check.faults(problem) == []
    assert grading.grade(problem.position) == grade
    assert not conditions.is_dull(problem.position)


def test_the_check_notices_a_position_that_is_no_problem():
    problem = sample(2)
    line = trying.line(problem.position)
    lost = collection.Problem.read(1, LINES[problem.number - 1] + letter_of(problem, line[0]))
    assert check.faults(lost) == [f"0 of its {len(lost.position.buckets())} moves win"]


def letter_of(problem, bucket):
    return collection.written(1, problem.record.start, [bucket])[-1]


def test_a_mirrored_position_with_the_colours_swapped_counts_as_alike():
    game = sample(3).position
    board = game.board
    swapped = tuple(None if owner is None else 1 - owner for owner in board.owners)
    turned = replace(board, levels=board.levels[::-1], owners=swapped[::-1])
    alike, other = set_out(turned, 2, 1 - game.turn), game.fill(game.buckets()[0])
    for name in (check.likeness, making.shape):
        assert name(alike) == name(game) != name(other)


def test_the_script_makes_the_problems_that_are_in_the_file():
    assert any(found.line in LINES for found in making.from_a_game(66))


def test_the_grade_rises_through_the_week_and_no_problem_comes_again_for_three_years():
    days = [date(2027, 1, 4) + timedelta(days=n) for n in range(3 * 365)]
    numbers = list(map(collection.number_of_the_day, days))
    grades = [int(LINES[number - 1][0]) for number in numbers]
    assert grades[:14] == [1, 1, 2, 2, 3, 4, 5] * 2
    assert len(set(numbers)) == len(days)
    assert isinstance(collection.of_the_day(date(1999, 1, 1)).position, flut.Game)
