"""The compiled search against the rules library, which it must agree with."""

import subprocess
import sys
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts import kernel as source
from scripts.tune import NAMES, row
from tests.bots.flut.positions import boards, random_games
from tidehall import flut
from tidehall.bots.flut import kernel, weights
from tidehall.bots.flut.kernel import Effort, Position


def every_move(game):
    return dict.fromkeys(game.board.fillable(game.turn), 0)


@cache
def best_lead(board, seat):
    """Plain minimax on the rules' own board, to the last bucket."""
    if not board.unfilled:
        return 2 * board.thirds(seat)[2] - board.size
    moves = board.fillable(seat)
    afters = [board.fill(index, seat)[0] for index in moves] or [board]
    return max(-best_lead(after, 1 - seat) for after in afters)


def test_the_committed_kernel_is_what_its_source_compiles_to(tmp_path):
    source.build(tmp_path / "kernel.wasm")
    assert (tmp_path / "kernel.wasm").read_bytes() == source.TARGET.read_bytes()


@given(boards, st.integers())
def test_an_endgame_is_solved_as_plain_minimax_solves_it(board, seed):
    endgames = [game for game in random_games(seed, **board) if game.board.unfilled <= 6]
    for game in endgames[:1]:
        effort = Effort(weights.tuned("duel"), to_win=False)
        verdict = kernel.search(Position.of(game, game.turn), every_move(game), effort)
        after, _ = game.board.fill(verdict.bucket, game.turn)
        assert verdict.certain
        assert verdict.lead == best_lead(game.board, game.turn) == -best_lead(after, 1 - game.turn)


@given(boards, st.integers())
def test_the_incremental_estimate_after_a_flood_equals_the_one_that_tuning_computes(board, seed):
    game = Random(seed).choice(random_games(seed, **board))
    seat, tuned = game.turn, weights.tuned("duel")
    bucket = max(game.board.fillable(seat), key=game.board.levels.__getitem__)
    after, _ = game.board.fill(bucket, seat)
    if after.fillable(0) and after.fillable(1):
        effort = Effort(tuned, depth=1, flood_depth=0, to_win=False)
        verdict = kernel.search(Position.of(game, seat), {bucket: 0}, effort)
        *counts, behind = row(after, seat, to_move=False, lead=0)
        worths = [tuned.worths[name][phase] for phase in (0, 1) for name in NAMES]
        estimate = sum(map(float.__mul__, map(float, counts), worths)) / weights.UNIT - behind
        assert -verdict.lead == pytest.approx(estimate, abs=0.02)


def test_with_two_fillings_the_search_plans_both():
    game = flut.Game(3, 3)
    for bucket in ["a1", "b1", "c3", "b1"]:
        game = game.fill(bucket)
    effort, a1 = Effort(weights.plain(), depth=2), game.board.index("a1")
    once, twice = (kernel.search(Position.of(game, 0, n), every_move(game), effort) for n in (1, 2))
    assert (once.bucket == a1, twice.bucket == a1) == (False, True)


def test_an_answer_does_not_depend_on_what_was_asked_before():
    first, *_, middle = random_games(1, width=7, height=7)[:20]
    effort = Effort(weights.tuned("duel"), work=20_000)
    verdicts = [
        kernel.search(Position.of(game, game.turn), every_move(game), effort)
        for game in (middle, first, middle)
    ]
    assert verdicts[0] == verdicts[2]


@pytest.mark.parametrize(("think", "most"), [(kernel.search, 100_000), (kernel.sample, 100)])
def test_thinking_stops_when_its_time_is_over(think, most):
    game, effort = flut.Game(11, 11), Effort(weights.plain(), seconds=0, work=most)
    assert 0 < think(Position.of(game, 0), every_move(game), effort).work < most


def test_a_player_who_has_resigned_is_given_no_chance():
    game = random_games(2, players=3, width=5, height=5)[12].resign(1)
    effort = Effort(weights.tuned("crowd"), work=200)
    forecast = kernel.sample(Position.of(game, game.turn), every_move(game), effort)
    assert forecast.chances[1] == 0
    assert sum(forecast.chances) == pytest.approx(1)


def test_without_a_runtime_the_casual_levels_play_and_the_others_say_why_not():
    script = """
import sys
sys.modules["wasmtime"] = None
from random import Random
from tidehall import Refusal, flut
from tidehall.bots.flut import choosing
print(choosing.choose(flut.Game(), 0, Random(), "easy", 1) in flut.Game().buckets())
try:
    choosing.check("hard")
except Refusal as refusal:
    print(refusal.code)
"""
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said.split() == ["True", "no_engine"]
