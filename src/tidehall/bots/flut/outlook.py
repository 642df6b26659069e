"""Choosing a move for a review, and measuring what a move leaves each seat to hope for.

The two are kept apart because a move that is chosen for its result has, on average, been lucky.
Work, not time, is what is limited, so that the same dice always give the same answer.
"""

import math
from dataclasses import dataclass, replace
from random import Random

from tidehall.bots.flut import kernel, proving, weights
from tidehall.bots.flut.exact import Proof
from tidehall.bots.flut.kernel import Effort, Position
from tidehall.flut.board import FULL

# The work for a `care` of 1, which takes about a twentieth of a second at most.
_DUEL_WORK, _MOST_POSITIONS = 1_500_000, 30_000
_CROWD_WORK, _FEWEST_PLAYOUTS, _MOST_PLAYOUTS = 10_000_000, 160, 1000
_SHORT_PLAYOUTS = 300
# A win that the engine has seen still has to be found by a person, so it is never quite certain.
_CHANCE_AFTER = {"win": 0.97, "draw": 0.5, "loss": 0.03}


@dataclass(frozen=True)
class Outlook:
    chances: tuple[float, ...]
    """A share for each seat. They add up to 1."""
    playouts: int | None = None
    """How many games the shares were counted in. A search has none."""

    def luck(self, chance: float) -> float:
        """The standard error with which so many playouts measure a chance of this size."""
        return math.sqrt(max(0, chance * (1 - chance)) / self.playouts) if self.playouts else 0


def glance(position: Position, dice: Random) -> tuple[int, Outlook]:
    """A good bucket to fill, quickly found, and the outlook after it."""
    if position.players == 2 and not proving.proofs(position):
        verdict = kernel.search(position, _every_move(position), _effort(position, 1, dice))
        return verdict.bucket, _outlook_of(verdict, position)
    bucket = advise(position, 1, dice)
    return bucket, measure(position, bucket, 1, dice)


def advise(position: Position, care: float, dice: Random) -> int:
    """As for the master: while the end is far off, short playouts tell moves apart better."""
    if position.players == 2 or position.board.levels.count(0) <= 2 * position.players:
        return choose(position, care, dice)
    short = replace(_effort(position, care, dice), work=int(care * _SHORT_PLAYOUTS), to_win=False)
    return kernel.sample(position, _every_move(position), short).bucket


def choose(position: Position, care: float, dice: Random) -> int:
    """The bucket that seems to give the seat its best chance."""
    if proofs := proving.proofs(position):
        return max(proofs, key=lambda bucket: proofs[bucket].worth)
    think = kernel.search if position.players == 2 else kernel.sample
    return think(position, _every_move(position), _effort(position, care, dice)).bucket


def measure(position: Position, bucket: int, care: int, dice: Random) -> Outlook:
    """The outlook after a filling. Every bucket of a position gets the same work."""
    if proofs := proving.proofs(position):
        return of_proof(proofs[bucket], position.seat)
    effort = _effort(position, care, dice)
    if position.players == 2:
        return _outlook_of(kernel.search(position, {bucket: 0}, effort), position)
    forecast = kernel.sample(position, {bucket: 0}, effort)
    return Outlook(forecast.chances, forecast.work)


def of_proof(proof: Proof, seat: int) -> Outlook:
    return _between_two(_CHANCE_AFTER[proof.result], seat)


def room_left(position: Position) -> int:
    """The thirds that the buckets still take."""
    return FULL * position.board.size - sum(position.board.levels)


def _every_move(position: Position) -> kernel.Likings:
    return dict.fromkeys(position.board.fillable(position.seat), 0)


def _effort(position: Position, care: float, dice: Random) -> Effort:
    board = position.board
    if position.players == 2:
        positions = min(_MOST_POSITIONS, _DUEL_WORK // board.size)
        return Effort(weights.tuned("duel"), work=int(care * positions))
    # Both the length of a playout and the choice at each of its moves grow with the room left.
    room = room_left(position)
    # A small board has few lines of play, and its review should not keep anyone waiting.
    most = min(_MOST_PLAYOUTS, board.size**2 // 2)
    playouts = max(_FEWEST_PLAYOUTS, min(most, _CROWD_WORK // room**2))
    return Effort(weights.tuned("crowd"), work=int(care * playouts), seed=dice.getrandbits(62))


def _outlook_of(verdict: kernel.Verdict, position: Position) -> Outlook:
    """A lead counts for more, the fewer buckets are left to win it back with."""
    if verdict.decided:
        own = _CHANCE_AFTER["win" if verdict.lead > 0 else "loss"]
    else:
        own = 0.5 + 0.45 * math.tanh(verdict.lead / (1 + 1.2 * math.sqrt(position.board.unfilled)))
    return _between_two(own, position.seat)


def _between_two(own: float, seat: int) -> Outlook:
    return Outlook((1 - own, own) if seat else (own, 1 - own))
