"""Judging a try at a problem, and defending against it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import Literal

from tidehall import flut
from tidehall.bots.flut import exact
from tidehall.bots.flut.exact import Proof
from tidehall.errors import IllegalMove, Refusal
from tidehall.flut.board import Board
from tidehall.flut.setting_out import set_out
from tidehall.rules.moves import Fill

State = Literal["going", "solved", "failed"]

# A problem has been proven with far less, and so has every position that follows from it.
_WORK = 10 * exact.WORK


@dataclass(frozen=True)
class Verdict:
    state: State
    moves: tuple[str, ...]
    """Those that were tried. Any that follow a wrong one are left out."""
    reached: flut.Game
    replies: tuple[str, ...]
    """The defender's moves from there, until the solver is on turn or the game is over."""
    as_defended: bool
    """Whether the defender's moves in the try are those that `defence` makes."""
    thrown_away_in: flut.Game | None = None
    """The position before the wrong move."""
    ending: Literal["loss", "draw"] | None = None
    """What the wrong move leads to."""


def judge(position: flut.Game, moves: Sequence[str]) -> Verdict:
    """`moves` are both sides'. Every move that still wins by force is right, however slow."""
    moves = [Fill(position.turn, typed).bucket for typed in moves]
    solver, games, as_defended = position.turn, _played(position, moves), True
    for made, (game, bucket, after) in enumerate(zip(games, moves, games[1:], strict=False), 1):
        if game.turn != solver:
            as_defended = as_defended and bucket == defence(game)
        elif (result := proofs(game)[bucket].result) != "win":
            tried, replies = tuple(moves[:made]), line(after, until_turn_of=solver)
            return Verdict("failed", tried, after, replies, as_defended, game, result)
    last, replies = games[-1], line(games[-1], until_turn_of=solver)
    # The defender can be forced to end the game, by filling their own last bucket.
    state: State = "solved" if reduce(flut.Game.fill, replies, last).over else "going"
    return Verdict(state, tuple(moves), last, replies, as_defended)


def defence(game: flut.Game) -> str:
    """The best move. Of those that lose equally late, the one that is hardest to answer."""
    found = proofs(game)
    best = found[exact.best_move(found)]
    level = [bucket for bucket, proof in found.items() if proof == best]

    def appeal(bucket: str) -> tuple[float, int]:
        after = game.fill(bucket)
        answered = best.result == "loss" and not after.over and after.turn != game.turn
        return -share_of_wins(after) if answered else 0, after.recent[-1].filled

    return max(level, key=appeal)


def line(game: flut.Game, until_turn_of: int | None = None) -> tuple[str, ...]:
    """The best moves of both, to the end of the game or until that seat is on turn."""
    moves = []
    while not game.over and game.turn != until_turn_of:
        moves.append(defence(game))
        game = game.fill(moves[-1])
    return tuple(moves)


def winning_moves(game: flut.Game) -> list[str]:
    return [bucket for bucket, proof in proofs(game).items() if proof.result == "win"]


def share_of_wins(game: flut.Game) -> float:
    return len(winning_moves(game)) / len(proofs(game))


def proofs(game: flut.Game) -> dict[str, Proof]:
    return _proofs(game.board, game.turn)


@lru_cache(2000)
def _proofs(board: Board, turn: int) -> dict[str, Proof]:
    """Kept, since a class tries the same moves, and each try sends its earlier ones again."""
    found = exact.proofs(set_out(board, 2, turn), _WORK)
    if found is None:
        raise Refusal("bad_request", "this ending is too large to be settled")
    return found


def _played(position: flut.Game, moves: Sequence[str]) -> list[flut.Game]:
    games = [position]
    for number, bucket in enumerate(moves, 1):
        try:
            games.append(games[-1].fill(bucket))
        except IllegalMove as illegal:
            illegal.move = number
            raise
    return games
