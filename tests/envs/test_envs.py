import importlib
import sys
from functools import partial
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from tests.rules.playouts import with_other_secrets
from tests.samples import CARDS, CONFLUX
from tidehall import IllegalMove, conflux, flut
from tidehall.conflux.deal import Deal
from tidehall.envs import conflux_v0, flut_v0

PHRASES = [CONFLUX["phrase"], "Grüße aus Köln"]
SOLVE, RIGHT, WRONG = 25, 26, 27
FACES = [*map(str, range(100, 1000, 100)), "take", "half", "wild"]

MAKERS = {
    "flut": flut_v0.env,
    "x-flut": partial(flut_v0.env, 4, 7, 6, "diagonal", False),
    "conflux": conflux_v0.env,
    "short-conflux": partial(conflux_v0.env, PHRASES, 10),
}
every_env = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


def play_out(env, seed):
    """Plays at random, and gives each agent's last reward, termination and truncation."""
    env.reset(seed=seed)
    chance, ends = Random(seed), {}
    for agent in env.agent_iter():
        seen, *end, _ = env.last()
        ends[agent] = tuple(end)
        env.step(None if any(end[1:]) else chance.choice(np.flatnonzero(seen["action_mask"])))
    return [ends[agent] for agent in env.possible_agents]


def legal(env, agent):
    return list(np.flatnonzero(env.observe(agent)["action_mask"]))


@every_env
def test_pettingzoos_api_test_passes(make):
    api_test(make(), num_cycles=300)


@every_env
def test_pettingzoos_seed_test_passes(make):
    seed_test(make, num_cycles=100)


@every_env
def test_pettingzoos_render_test_passes(make, capsys):
    render_test(make)
    assert "to play" in capsys.readouterr().out


@pytest.mark.parametrize("package", ["gymnasium", "numpy", "pettingzoo"])
def test_importing_without_the_extra_says_what_to_install(package, monkeypatch):
    monkeypatch.setitem(sys.modules, package, None)
    monkeypatch.delitem(sys.modules, "tidehall.envs")
    with pytest.raises(ImportError, match=r'^[^\n]*pip install "\.\[pettingzoo\]"[^\n]*$'):
        importlib.import_module("tidehall.envs")


@pytest.mark.parametrize(
    ("make", "options"),
    [
        (flut_v0.env, {"width": 12}),
        (flut_v0.env, {"render_mode": "rgb_array"}),
        (conflux_v0.env, {"phrases": []}),
        (conflux_v0.env, {"phrases": "A penny for your thoughts"}),
        (conflux_v0.env, {"phrases": ["Short"]}),
        (conflux_v0.env, {"max_moves": 0}),
    ],
)
def test_a_bad_option_is_refused_at_once(make, options):
    with pytest.raises(ValueError, match=r"must be|needs"):
        make(**options)


def test_an_illegal_move_ends_the_game_and_costs_only_the_mover():
    env = flut_v0.env()
    env.reset()
    env.step(0)
    env.step(0)
    assert env.rewards == {"player_0": 0, "player_1": -1}
    assert all(env.terminations.values())


def test_without_wrappers_an_illegal_move_raises():
    env = flut_v0.raw_env()
    env.reset()
    env.step(0)
    with pytest.raises(IllegalMove):
        env.step(0)
    with pytest.raises(ValueError, match="from 0 to 24"):
        env.step(-1)


def test_a_flut_agent_sees_its_own_buckets_first():
    env = flut_v0.env(width=4, height=3, players=3)
    env.reset()
    for action in (1, 6, 11, 1):
        env.step(action)
    planes = env.observe("player_1")["observation"].argmax(axis=2)
    assert planes.tolist() == [[0, 8, 0, 0], [0, 0, 1, 0], [0, 0, 0, 4]]
    assert legal(env, "player_1") == [0, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    assert legal(env, "player_0") == []


@pytest.mark.parametrize("players", [2, 4])
def test_flut_rewards_come_at_the_end_and_follow_the_rules(players):
    for seed in range(20):
        env, game = flut_v0.env(4, 4, players), flut.Game(4, 4, players)
        env.reset()
        chance = Random(seed)
        while not game.over:
            assert env.agent_selection == f"player_{game.turn}"
            assert not any(env.rewards.values())
            bucket = chance.choice(game.buckets())
            env.step(game.board.index(bucket))
            game = game.fill(bucket)
        rewards = list(env.rewards.values())
        assert sum(rewards) == pytest.approx(0)
        assert game.winners == tuple(s for s in range(players) if rewards[s] == max(rewards))


@pytest.fixture
def dealing(monkeypatch):
    """Starts an environment on a given deal."""

    def start(deal):
        monkeypatch.setattr(Deal, "drawn", lambda *_: deal)
        env = conflux_v0.env(PHRASES, render_mode="ansi")
        env.reset()
        return env

    return start


@pytest.fixture
def sample(dealing):
    return dealing(Deal.given(PHRASES[0], CARDS, 500, first=0))


def pick(env, *squares):
    for square in squares:
        env.step(square - 1)


def parts(env, agent):
    """An observation as the manual lays it out: squares, totals and wrong guesses."""
    seen, row = env.observe(agent)["observation"], 14 + 2 * len(env.unwrapped.alphabet)
    return seen[: 25 * row].reshape(25, row), seen[25 * row :][:6], seen[25 * row + 6 :]


def faces(env, agent):
    squares, _, _ = parts(env, agent)
    return {index + 1: FACES[face] for index, face in np.argwhere(squares[:, 2:14])}


def test_an_agent_sees_every_face_that_was_shown_since_it_last_acted(sample):
    pick(sample, 1, 2, 3, 23, 19, 4)
    assert sample.agent_selection == "player_0"
    shown = {1: "100", 2: "200", 3: "300", 12: "300", 23: "wild", 19: "take", 4: "400"}
    assert faces(sample, "player_0") == faces(sample, "player_0") == shown
    assert parts(sample, "player_0")[1] == pytest.approx([0, 300 / 5500, 500 / 900, 1, 0, 0])


def test_remembering_is_left_to_the_agent(sample):
    pick(sample, 1, 2, 19, 4, 5)
    squares, totals, _ = parts(sample, "player_0")
    assert faces(sample, "player_0") == {5: "500"}
    assert (list(np.flatnonzero(squares[:, 1])), totals[2]) == ([4], 0)


def test_a_match_opens_its_letters(sample):
    pick(sample, 1, 10)
    squares, _, _ = parts(sample, "player_1")
    alphabet = sample.unwrapped.alphabet
    cells = squares[:, 14:].reshape(50, len(alphabet))
    assert list(np.flatnonzero(squares[:, 0] == 0)) == [0, 9]
    assert {cell: alphabet[letter] for cell, letter in np.argwhere(cells)} == {0: "A", 19: "R"}


def test_a_match_earns_a_guess_among_all_the_phrases(sample):
    assert SOLVE not in legal(sample, "player_0")
    pick(sample, 1, 10)
    sample.step(SOLVE)
    assert (legal(sample, "player_0"), legal(sample, "player_1")) == ([RIGHT, WRONG], [])
    sample.step(RIGHT)
    assert sample.rewards == {"player_0": 1, "player_1": -1}
    assert sample.render().endswith("$1100 to $0, won by player_0")


def test_the_opponent_hears_a_wrong_guess(sample):
    pick(sample, 1, 10)
    sample.step(SOLVE)
    sample.step(WRONG)
    assert SOLVE not in legal(sample, "player_0")
    pick(sample, 2, 3)
    assert list(parts(sample, "player_1")[2]) == [0, 1]


def test_equal_money_rewards_nobody(sample):
    pick(sample, 9, 18, 2, 11, 3, 4, 1, 10)
    sample.step(SOLVE)
    sample.step(RIGHT)
    assert (set(sample.rewards.values()), set(sample.terminations.values())) == ({0}, {True})


def test_a_game_that_goes_on_too_long_is_truncated_without_reward():
    assert play_out(conflux_v0.env(max_moves=3), seed=0) == [(0, False, True)] * 2


def test_a_seed_fixes_the_deals_that_follow_it():
    def deals(seed):
        env = conflux_v0.env(render_mode="ansi")
        env.reset(seed=np.int64(seed))
        env.reset()
        pick(env, 1, 2)
        return env.render()

    assert deals(1) == deals(1) != deals(2)


@pytest.mark.parametrize("seed", range(5))
def test_redrawing_the_secrets_changes_no_observation(dealing, seed):
    chance, squares = Random(seed), []
    games = [conflux.Game.dealt(PHRASES[0], seed)]
    for _ in range(4 + 5 * seed):
        game = games[-1]
        squares.append(chance.choice(sorted({*range(1, 26)} - game.cleared - {*game.picked})))
        games.append(game.pick(squares[-1]))
    real, other = dealing(games[0].deal), dealing(with_other_secrets(games, chance)[0].deal)
    for square in squares:
        pick(real, square)
        pick(other, square)
        assert real.render() == other.render()
        for agent in real.agents:
            np.testing.assert_equal(real.observe(agent), other.observe(agent))
