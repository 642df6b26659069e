"""Finding the place where a player threw a proven win away."""

from collections.abc import Collection, Sequence

from tidehall import flut
from tidehall.bots.flut import exact
from tidehall.rules.moves import Fill, Move

# Little enough that the house's replies come as quickly as in any problem.
_WORK = 100_000
_MOST_FILLINGS = 15


def last_missed_win(
    games: Sequence[flut.Game], moves: Sequence[Move], seats: Collection[int]
) -> int | None:
    """The index of the move. `games` has the position before each.

    The last is taken because it is the easiest to see through. Resigning misses a win too.
    """
    for index in reversed(range(len(moves))):
        game, move = games[index], moves[index]
        if not exact.in_reach(game):
            break
        if move.seat == game.turn and move.seat in seats and _misses_a_win(game, move):
            return index
    return None


def _misses_a_win(game: flut.Game, move: Move) -> bool:
    if not (found := exact.proofs(game, _WORK)):
        return False
    winning = {bucket for bucket, proof in found.items() if proof.result == "win"}
    if not winning or len(winning) == len(found):
        return False
    played_a_win = isinstance(move, Fill) and move.bucket in winning
    return not played_a_win and found[exact.best_move(found)].length <= _MOST_FILLINGS
