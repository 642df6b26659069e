"""Check every problem with the plain solver: `python -m scripts.problems.check`."""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import astuple
from statistics import median

from scripts.problems import conditions, plain_solver
from tidehall.bots.flut.symmetry import symmetries
from tidehall.flut.board import FULL
from tidehall.flut.game import Game
from tidehall.problems import collection, trying
from tidehall.problems.collection import Problem


def faults(problem: Problem) -> list[str]:
    game = problem.position
    found = plain_solver.proofs(game)
    winning = [bucket for bucket, (result, _) in found.items() if result == plain_solver.WIN]
    if not conditions.is_narrow(game, winning):
        return [f"{len(winning)} of its {len(found)} moves win"]
    checks = {
        "the solvers disagree": found != {b: astuple(p) for b, p in trying.proofs(game).items()},
        "it is too large": not conditions.is_small(game),
        "the largest gain wins": problem.grade > 1 and conditions.greed_wins(game, winning),
    }
    return [fault for fault, holds in checks.items() if holds]


def likeness(game: Game) -> tuple:
    """Equal for positions that are alike under a symmetry, whoever has the full buckets."""
    board = game.board
    cells = [
        (level, level < FULL and owner == game.turn)
        for level, owner in zip(board.levels, board.owners, strict=True)
    ]
    least = min(tuple(map(cells.__getitem__, image)) for image in symmetries(board))
    return board.width, board.height, board.direction, board.borders, least


def checked(number: int) -> tuple[list[str], tuple, float]:
    problem, began = collection.problem(number), time.process_time()
    return faults(problem), likeness(problem.position), time.process_time() - began


def main() -> None:
    numbers, first_alike, seconds, faulty = range(1, collection.count() + 1), {}, [], 0
    with ProcessPoolExecutor() as pool:
        for number, (found, alike, took) in zip(numbers, pool.map(checked, numbers), strict=True):
            if first_alike.setdefault(alike, number) != number:
                found.append(f"it is like problem {first_alike[alike]}")
            for fault in found:
                print(f"problem {number}: {fault}")
            faulty += bool(found)
            seconds.append(took)
    print(f"{len(numbers)} problems, {faulty} faulty")
    print(
        f"the plain solver took {median(seconds):.2f} s for each, and {max(seconds):.1f} s at most"
    )
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()
