"""Whole games between the levels."""

from datetime import timedelta
from itertools import pairwise
from random import Random

import pytest

from tests.bots.conflux.positions import (
    every_level,
    played,
    positions,
    views,
)
from tests.rules.playouts import with_other_secrets
from tidehall.bots.conflux import choose
from tidehall.bots.levels import LEVELS
from tidehall.conflux.view import view
from tidehall.phrases import built_in


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(lower, higher):
    score, count = 0, 100
    for seed in range(count):
        seat = seed % 2
        winners = played((lower, higher) if seat else (higher, lower), seed)[-1].winners
        score += (seat in winners) if winners else 0.5
    assert score / count >= 0.6


@every_level
def test_a_game_ends_even_if_neither_bot_knows_the_phrase(level):
    for seed in range(10):
        assert played((level, level), seed, phrases=())[-1].outcome.reason == "cleared"


@every_level
def test_no_level_plays_the_same_deal_the_same_way_twice(level):
    def squares(chance):
        games = positions()
        while games[-1].seq < 12 and not games[-1].over:
            games.append(games[-1].play(choose(views(games), (), chance, level)))
        return tuple(game.last.squares for game in games[1:])

    assert len({squares(Random(seed)) for seed in range(10)}) == 10


@every_level
def test_redrawing_the_secrets_changes_no_choice(level):
    for seed in range(3):
        games = played((level, level), seed)
        for moves in range(1, len(games)):
            real, other = games[:moves], with_other_secrets(games[:moves], Random(moves))
            assert other[-1].deal != real[-1].deal
            one, two = (
                choose(views(each), built_in.phrases(), Random(seed), level)
                for each in (real, other)
            )
            assert one == two


@every_level
def test_a_view_that_is_shown_again_later_changes_no_choice(level):
    games = played((level, level), 0)
    for moves in range(2, len(games)):
        game, once = games[moves - 1], views(games[:moves])
        twice = [*once, view(game, game.turn, game.latest + timedelta(seconds=3))]
        assert choose(once, (), Random(0), level) == choose(twice, (), Random(0), level)
