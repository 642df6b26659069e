"""The five levels of Flut! player."""

import time
from dataclasses import replace
from random import Random

from tidehall.bots.flut import casual, kernel, weights
from tidehall.bots.flut.kernel import Effort, Position
from tidehall.bots.levels import Level
from tidehall.flut.game import Game

_CASUAL = {"beginner": casual.beginner, "easy": casual.easy}
# The share of moves away from the last ones that a level looks at, and by how many buckets it may
# misjudge each. Even the master errs a little, so that no two of its games are the same.
_ATTENTION_AND_ERROR = {"medium": (0.7, 0.25), "hard": (0.9, 0.25), "master": (1, 0.05)}
# The rest of a move's time is for getting in and out of the kernel.
_USABLE = 0.97


def choose(
    game: Game, seat: int, chance: Random, level: Level, seconds: float, fillings: int = 1
) -> str:
    """A bucket for a seat that can fill. Only `master` uses all of its time."""
    deadline = time.monotonic() + _USABLE * seconds
    if level in _CASUAL:
        return game.board.name(_CASUAL[level](game, seat, chance))
    attention, error = _ATTENTION_AND_ERROR[level]
    buckets = casual.noticed(game, seat, chance, attention)
    if len(buckets) == 1:
        return game.board.name(buckets[0])
    likings = {bucket: chance.gauss(0, error) for bucket in buckets}
    position, duel = Position.of(game, seat, fillings), game.players == 2
    if level == "medium":
        effort = Effort(weights.plain(), depth=2, flood_depth=1, to_win=duel)
    elif duel:
        effort = Effort(weights.tuned("duel"), depth=2 if level == "hard" else Effort.depth)
    else:
        effort = Effort(
            weights.tuned("crowd"),
            work=300 if level == "hard" else Effort.work,
            to_win=game.board.levels.count(0) <= 2 * game.players,
            seed=chance.getrandbits(62),
        )
    kernel.prepare(effort.weights)
    effort = replace(effort, seconds=deadline - time.monotonic())
    think = kernel.search if duel or level == "medium" else kernel.sample
    return game.board.name(think(position, likings, effort).bucket)


def prepare(level: Level) -> None:
    """Load the kernel now, so that this thread's first move does not pay for it."""
    if level not in _CASUAL:
        kernel.prepare(weights.plain(), weights.tuned("duel"), weights.tuned("crowd"))


def check(level: Level) -> None:
    """Refuse a level that this machine cannot run."""
    if level not in _CASUAL:
        kernel.check()
