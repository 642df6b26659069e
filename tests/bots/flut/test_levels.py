from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bots.flut.positions import boards, random_games
from tidehall import flut
from tidehall.arena import matches
from tidehall.arena.standings import standings
from tidehall.bots.flut import casual, choosing, kernel, weights
from tidehall.bots.levels import LEVELS

# Positions searched, and games played out.
WORK_PER_SECOND = {"search": 1_000_000, "sample": 10_000}


@pytest.fixture(autouse=True)
def _time_counted_in_work(monkeypatch):
    """A second buys a fixed amount of thinking, so every machine gets the same moves."""

    def limited_by_work(think, rate):
        def limited(position, likings, effort):
            work = min(effort.work, round(effort.seconds * rate))
            return think(position, likings, replace(effort, work=work, seconds=3600))

        return limited

    monkeypatch.setattr(choosing, "time", SimpleNamespace(monotonic=lambda: 0))
    for name, rate in WORK_PER_SECOND.items():
        monkeypatch.setattr(kernel, name, limited_by_work(getattr(kernel, name), rate))


def played(buckets, **options):
    game = flut.Game(**options)
    for bucket in buckets.split():
        game = game.fill(bucket)
    return game


def choices(game, level, tries=40):
    return [choosing.choose(game, game.turn, Random(seed), level, 0.01) for seed in range(tries)]


@settings(max_examples=25)
@given(boards, st.integers(2, 6), st.integers())
def test_every_level_has_a_legal_move_on_every_board(board, players, seed):
    chance = Random(seed)
    game = chance.choice(random_games(seed, players, **board))
    for each in (game, game.resign((game.turn + 1) % players)):
        for level in () if each.over else LEVELS:
            bucket = choosing.choose(each, each.turn, chance, level, 0.002, chance.randint(1, 2))
            assert bucket in each.buckets()


# The master is left out: unlike these levels, it would use all of its time.
@pytest.mark.parametrize(("upper", "lower"), list(zip(LEVELS[1:4], LEVELS, strict=False)))
def test_each_level_beats_the_one_below(upper, lower):
    match = matches.Match((upper, lower), matches.flut_boards(2, [(6, 6)]), 48, seconds=60)
    assert standings(match.names, list(matches.run(match)))[0].score >= 0.7


def test_the_master_wins_endgames_that_hard_lets_slip():
    games = (game for seed in range(40) for game in random_games(seed, width=4, height=4))
    endgames = [game for game in games if game.board.unfilled == 12][:30]

    def wins(start, level):
        game = start
        while not game.over:
            mover = level if game.turn == start.turn else "master"
            game = game.fill(choosing.choose(game, game.turn, Random(0), mover, 60))
        return game.winners == (start.turn,)

    def can_be_won(game):
        moves = dict.fromkeys(game.board.fillable(game.turn), 0)
        effort = kernel.Effort(weights.plain(), to_win=False)
        return kernel.search(kernel.Position.of(game, game.turn), moves, effort).lead > 0

    master, hard = (
        {n for n, game in enumerate(endgames) if wins(game, level)} for level in ("master", "hard")
    )
    assert master == {n for n, game in enumerate(endgames) if can_be_won(game)}
    assert master > hard


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_plays_the_same_game_twice(level):
    match = matches.Match(
        (level, level), matches.flut_boards(2, [(5, 5)], ["normal"], [True]), 6, 0.003
    )
    assert len({result.played.record.moves for result in matches.run(match)}) == 6


def test_a_beginner_builds_beside_a_flood_and_stronger_levels_do_not():
    game = played("c3 d3 a1 d3")
    blunders = {level: choices(game, level).count("c3") for level in LEVELS}
    assert blunders["beginner"] > 10 > blunders["easy"]
    assert blunders["medium"] == blunders["hard"] == blunders["master"] == 0


def test_buckets_beside_the_last_moves_are_never_overlooked():
    game = played("a1 b2", width=7, height=7)
    looks = [casual.noticed(game, 0, Random(seed), 0.5) for seed in range(20)]
    always = {game.board.name(index) for index in set.intersection(*map(set, looks))}
    assert always == {"a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"}
