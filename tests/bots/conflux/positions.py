"""Positions to try the CONFLUX bots on, and what they choose in them."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tests.samples import CARDS, CONFLUX
from tidehall import conflux
from tidehall.bots.conflux import choose
from tidehall.bots.levels import LEVELS
from tidehall.conflux.deal import Deal
from tidehall.conflux.view import view
from tidehall.phrases import built_in
from tidehall.rules.moves import Solve

PHRASE = CONFLUX["phrase"]
TAKE, HALF = {19, 21}, {20, 22}
MOST_MOVES = 300
every_level = pytest.mark.parametrize("level", LEVELS)


def positions(*squares, phrase=PHRASE, take=500):
    """The sample deal: n and n + 9 pay n hundred, then come TAKE, HALF, and 23 to 25 wild."""
    games = [conflux.Game(Deal.given(phrase, CARDS, take, first=0))]
    for square in squares:
        games.append(games[-1].pick(square))
    return games


def pairs(*hundreds):
    return [square for n in hundreds for square in (n, n + 9)]


def with_money(games, ours, theirs):
    money = (theirs, ours) if games[-1].turn else (ours, theirs)
    return [*games[:-1], replace(games[-1], money=money)]


def views(games):
    return [view(game, games[-1].turn) for game in games]


def choices(games, level, phrases=(PHRASE,)):
    shown = views(games)
    return {choose(shown, phrases, Random(seed), level) for seed in range(30)}


def picks(games, level, phrases=()):
    return {move.square for move in choices(games, level, phrases)}


def solves(games, level, phrases=(PHRASE,)):
    return choices(games, level, phrases) == {Solve(games[-1].turn)}


@cache
def played(levels, seed, phrases=None):
    chance = Random(seed)
    games = [conflux.Game.dealt(chance.choice(built_in.phrases()), seed)]
    known, shown = built_in.phrases() if phrases is None else phrases, ([], [])
    while not (game := games[-1]).over and game.seq < MOST_MOVES:
        for seat in (0, 1):
            shown[seat].append(view(game, seat))
        games.append(game.play(choose(shown[game.turn], known, chance, levels[game.turn])))
    return games
