"""What the exact solver knows of a review's positions. It has the last word where it reaches."""

from collections.abc import Mapping
from functools import lru_cache

from tidehall.bots.flut import exact, supposing
from tidehall.bots.flut.exact import Proof, Result
from tidehall.bots.flut.kernel import Position
from tidehall.flut.board import FULL
from tidehall.flut.game import Game

# With more thirds left to fill, as in a small board's opening, a long proof mostly fails anyway.
_MOST_ROOM, _WORK_IN_PASSING = 30, 50_000

WORST_FIRST: tuple[Result, ...] = ("loss", "draw", "win")
_OPPOSITE = dict(zip(WORST_FIRST, reversed(WORST_FIRST), strict=True))


@lru_cache(1024)
def proofs(position: Position) -> Mapping[int, Proof] | None:
    """How each of the seat's buckets ends with best play, if the solver can tell."""
    game, index = supposing.game_at(position), position.board.index
    if not exact.in_reach(game):
        return None
    found = _solved(game) if position.fillings == 1 else _of_a_double_turn(position)
    return {index(bucket): proof for bucket, proof in found.items()} if found else None


def result_of(game: Game, seat: int) -> Result:
    """Of a game that is over. A shared win is a draw."""
    return "loss" if seat not in game.winners else "win" if len(game.winners) == 1 else "draw"


def _solved(game: Game) -> dict[str, Proof] | None:
    room = FULL * game.board.size - sum(game.board.levels)
    return exact.proofs(game, exact.WORK if room <= _MOST_ROOM else _WORK_IN_PASSING)


def _of_a_double_turn(position: Position) -> dict[str, Proof] | None:
    """The solver knows single turns only, so it is asked after each first filling."""
    found = {}
    for bucket in supposing.game_at(position).buckets():
        game = supposing.after(position, bucket)
        if game.over:
            found[bucket] = Proof(result_of(game, position.seat), 1)
        elif replies := _solved(game):
            best = replies[exact.best_move(replies)]
            result = best.result if game.turn == position.seat else _OPPOSITE[best.result]
            found[bucket] = Proof(result, best.length + 1)
        else:
            return None
    return found
