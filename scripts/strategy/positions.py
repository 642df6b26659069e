"""Solve the lessons' positions again: `python -m scripts.strategy.positions`.

A position is given as a board and the moves that lead to it. This adds which buckets
win, and what the lesson plays out after each bucket.
"""

import json
from functools import reduce
from pathlib import Path
from typing import Any

from scripts.strategy import habits
from tidehall import flut
from tidehall.bots.flut import exact

FILE = Path(__file__).parents[2] / "src/tidehall/web/static/js/learn/strategy-positions.json"

TAUGHT = {"take": habits.take, "ahead": habits.get_ahead, "apart": habits.start_apart}
LONGEST_LINE = 4


def game_of(position: dict[str, Any]) -> flut.Game:
    empty = flut.Game(position["width"], position["height"])
    return reduce(flut.Game.fill, position["moves"].split(), empty)


def proofs(game: flut.Game) -> dict[str, exact.Proof]:
    found = exact.proofs(game)
    if found is None:
        raise ValueError(f"this position is too large to prove:\n{game}")
    return found


def reply(game: flut.Game) -> str:
    """Of the moves with the best result, one that follows the lessons if any does."""
    found = proofs(game)
    result = found[exact.best_move(found)].result
    good = [game.board.index(bucket) for bucket in found if found[bucket].result == result]
    liked = habits.narrowed(game.board, game.turn, list(TAUGHT.values()), good)
    return exact.best_move({name: found[name] for name in map(game.board.name, liked)})


def line(game: flut.Game, bucket: str, winner: int) -> list[str]:
    """Up to the winner's first flood that takes something, or else just to their first move."""
    game, moves = game.fill(bucket), [bucket]
    while not (game.recent[-1].seat == winner and game.recent[-1].taken):
        if game.over or len(moves) == LONGEST_LINE:
            return moves[: winner + 1]
        moves.append(reply(game))
        game = game.fill(moves[-1])
    return moves


def solved(position: dict[str, Any]) -> dict[str, Any]:
    """The learner has seat 0. A lesson knows only right and wrong, so no move may draw."""
    game = game_of(position)
    results = {bucket: proof.result for bucket, proof in proofs(game).items()}
    if game.turn != 0 or set(results.values()) != {"win", "loss"}:
        raise ValueError(f"seat 0 must choose between winning and losing:\n{game}")
    wins = [bucket for bucket in results if results[bucket] == "win"]
    lines = [" ".join(line(game, bucket, winner=int(bucket not in wins))) for bucket in results]
    return position | {"wins": wins, "lines": lines}


if __name__ == "__main__":
    lessons = json.loads(FILE.read_text(encoding="utf-8"))
    lessons = {topic: list(map(solved, positions)) for topic, positions in lessons.items()}
    FILE.write_text(json.dumps(lessons, indent=2) + "\n", encoding="utf-8")
