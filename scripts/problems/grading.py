"""A problem's grade, from the weakest level that solves it and the length of the win."""

from random import Random

from scripts.problems.conditions import own_turns
from tidehall.bots.flut import choosing
from tidehall.bots.levels import LEVELS, Level
from tidehall.flut.game import Game
from tidehall.problems import trying

# For each level, the grade by the number of the solver's moves. Other problems are not used.
GRADES: dict[Level, dict[int, int]] = {
    "beginner": {2: 1, 3: 1},
    "easy": {2: 1, 3: 1, 4: 2, 5: 2},
    "medium": {2: 2, 3: 3, 4: 3, 5: 3},
    "hard": {2: 3, 3: 3, 4: 4, 5: 4, 6: 4},
    "master": {2: 4, 3: 4, 4: 5, 5: 5, 6: 5, 7: 5},
}
TRIES, TO_COUNT_AS_SOLVED = 5, 3
NO_HURRY = 3600


def grade(game: Game) -> int | None:
    return GRADES[weakest_solver(game)].get(len(own_turns(game)))


def weakest_solver(game: Game) -> Level:
    """The levels err by chance, so each has several tries. The master sees such endings through."""
    *erring, master = LEVELS
    for level in erring:
        if sum(_solves(game, level, Random(seed)) for seed in range(TRIES)) >= TO_COUNT_AS_SOLVED:
            return level
    return master


def _solves(game: Game, level: Level, chance: Random) -> bool:
    solver = game.turn
    while not game.over:
        if game.turn != solver:
            bucket = trying.defence(game)
        else:
            bucket = choosing.choose(game, solver, chance, level, NO_HURRY)
            if bucket not in trying.winning_moves(game):
                return False
        game = game.fill(bucket)
    return True
