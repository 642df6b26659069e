"""Tune the engine's weights by self-play: `python -m scripts.tune duel|crowd`.

Each round plays games with the weights so far, and fits new ones by least squares to what was
found later in each game (TD(λ)). It starts from the plain weights and is seeded.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np

from tidehall import flut
from tidehall.bots.flut import choosing, kernel, weights
from tidehall.bots.flut.weights import KINDS, PATTERNS, TEMPO, UNIT, Weights
from tidehall.flut.board import FULL, Board

NAMES = (TEMPO, *PATTERNS)
COLUMN = {name: column for column, name in enumerate(NAMES)}

GAMES_A_ROUND = 700
DEPTH = 4
# A crowd's moves are further apart and its results more erratic.
LAMBDA, CROWD_LAMBDA = 0.75, 0.4
# How hard a rare pattern is held to what is known of those like it.
RIDGE = 12.0


# A board, the seat whose buckets are one side, whether that side is to move, and the lead of the
# side that is.
Lesson = tuple[Board, int, bool, float]


def duel(current: Weights, chance: Random) -> Iterator[Lesson]:
    """The calm positions of one game between two searches, which settle floods for themselves."""
    board, steps = Board.empty(**any_options(chance)), []
    effort = kernel.Effort(current, depth=DEPTH, to_win=False)
    while all(board.fillable(seat) for seat in (0, 1)):
        seat = len(steps) % 2
        verdict, after, strays = step(kernel.Position(board, seat), effort, chance)
        steps.append((board, seat, verdict, strays))
        board = after
    later = -steps[-1][2].lead
    for board, seat, verdict, strays in reversed(steps):
        trust = 0 if strays or verdict.certain else LAMBDA
        later = (1 - trust) * verdict.lead - trust * later
        if board.levels[verdict.bucket] != FULL - 1:
            yield board, seat, True, later


def crowd(current: Weights, chance: Random) -> Iterator[Lesson]:
    """The position after each move of a learner, who looks just that far ahead.

    The other seats play as `medium` does. Among learners alone, nobody learns what a mistake pays.
    """
    game = flut.Game(players=4, **any_options(chance))
    learners, steps = chance.sample(range(4), chance.choice((1, 1, 2))), []
    effort = kernel.Effort(current, depth=1, flood_depth=0, to_win=False)
    board = game.board
    for seat in cycle(range(4)):
        if not board.unfilled:
            break
        if not board.fillable(seat):
            continue
        if seat in learners:
            verdict, board, strays = step(kernel.Position(board, seat, 4), effort, chance)
            steps.append((board, seat, verdict, strays))
        else:
            bucket = choosing.choose(game._with(board=board), seat, chance, "medium", seconds=60)
            board, _ = board.fill(board.index(bucket), seat)
    later = [2 * board.thirds(seat)[2] - board.size for seat in range(4)]
    for after, seat, verdict, strays in reversed(steps):
        if after.unfilled:
            yield after, seat, False, -later[seat]
        trust = 0 if strays else CROWD_LAMBDA
        later[seat] = (1 - trust) * verdict.lead + trust * later[seat]


def any_options(chance: Random) -> dict:
    return {
        "width": chance.randint(4, 9),
        "height": chance.randint(4, 9),
        "direction": chance.choice(("normal", "diagonal")),
        "borders": chance.random() < 0.5,
    }


def step(
    position: kernel.Position, effort: kernel.Effort, chance: Random
) -> tuple[kernel.Verdict, Board, bool]:
    """The best move's verdict, the board after the move made, and whether that was another."""
    buckets = position.board.fillable(position.seat)
    likings = {bucket: chance.gauss(0, 0.15) for bucket in chance.sample(buckets, len(buckets))}
    verdict = kernel.search(position, likings, effort)
    strays = chance.random() < 0.08
    bucket = chance.choice(buckets) if strays else verdict.bucket
    return verdict, position.board.fill(bucket, position.seat)[0], strays


def row(board: Board, seat: int, to_move: bool, lead: float) -> np.ndarray:
    """How often each pattern occurs, early and late; and last, the lead that is still to come."""
    theirs = [(owner == seat) != to_move for owner in board.owners]
    kinds = [
        0 if level == FULL else 2 * level + other if level else 1
        for level, other in zip(board.levels, theirs, strict=True)
    ]
    counts = np.zeros(len(NAMES), np.float32)
    counts[COLUMN[TEMPO]] = 1
    for index, kind in enumerate(kinds):
        if kind:
            around = sorted(kinds[other] for other, _ in board.neighbours(index))
            name = KINDS[kind] + "".join(KINDS[each] for each in around).rjust(4, KINDS[0])
            counts[COLUMN[name]] += 1
        else:
            lead += 1 if theirs[index] else -1
    early = board.levels.count(0) / board.unfilled
    return np.concatenate([counts * early, counts * (1 - early), [lead]], dtype=np.float32)


def prior() -> np.ndarray:
    """The penalty's matrix: a pattern's worth is expected to be the sum of what its bucket makes
    of each neighbour, and to be much the same early and late."""
    pairs = np.array(
        [
            [
                name != TEMPO and name[0] == own and name[1:].count(other)
                for own in KINDS
                for other in KINDS
            ]
            for name in NAMES
        ],
        float,
    )
    shared = np.kron(np.ones((2, 2)) + 0.5 * np.eye(2), np.eye(len(NAMES)))
    return RIDGE * np.linalg.inv(shared + np.kron(np.eye(2), 10 * pairs @ pairs.T))


def tune(play: Callable[[Weights, Random], Iterator[Lesson]], rounds: int) -> Iterator[Weights]:
    # How much of the earlier rounds' evidence is kept.
    memory = 0.7 if play is duel else 0.88
    chance, current, penalty = Random(0), weights.plain(), prior()
    products, moments = np.zeros_like(penalty), np.zeros(len(penalty))
    for _ in range(rounds):
        table = np.stack(
            [row(*each) for _ in range(GAMES_A_ROUND) for each in play(current, chance)]
        )
        rows, to_come = table[:, :-1], table[:, -1]
        products = memory * products + rows.T @ rows
        moments = memory * moments + rows.T @ to_come
        fitted = np.linalg.solve(products + penalty, moments)
        early, late = np.rint(UNIT * fitted).astype(int).reshape(2, -1).tolist()
        current = Weights(dict(zip(NAMES, zip(early, late, strict=True), strict=True)))
        print(f"{len(rows)} positions, error {np.std(rows @ fitted - to_come):.2f} buckets")
        yield current


if __name__ == "__main__":
    name = sys.argv[1]
    for tuned in tune(*{"duel": (duel, 14), "crowd": (crowd, 24)}[name]):
        Path(weights.__file__).with_name(f"{name}.txt").write_text(tuned.dumps(), encoding="ascii")
