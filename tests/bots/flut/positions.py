"""Boards and positions to try the bots on."""

from random import Random

from hypothesis import strategies as st

from tidehall import flut

boards = st.fixed_dictionaries(
    {
        "width": st.integers(3, 11),
        "height": st.integers(3, 11),
        "direction": st.sampled_from(["normal", "diagonal"]),
        "borders": st.booleans(),
    }
)


def random_games(seed, players=2, **board):
    """Every position of a random game but its last."""
    game, chance, games = flut.Game(players=players, **board), Random(seed), []
    while not game.over:
        games.append(game)
        game = game.fill(chance.choice(game.buckets()))
    return games
