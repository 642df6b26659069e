"""Judging another try at a position of a review, by the review's own measure."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Literal

from tidehall.bots.flut import comparing, outlook, proving
from tidehall.bots.flut.facts import Reason
from tidehall.bots.flut.kernel import Position
from tidehall.bots.flut.review import Review

Verdict = Literal["best", "good", "worse", "played"]

# Half of what makes a turning point.
_ABOUT_AS_GOOD = 0.05
# A second, deeper look is taken only if the first leaves the loss this near to the limit.
_CARES, _IN_DOUBT = (2, 8), 0.1


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    chance: float
    """The seat's outlook after the try."""
    line: tuple[str, ...]
    reason: Reason | None
    """Why a refused try is worse than the coach's move, or the played one than an accepted try."""

    @property
    def accepted(self) -> bool:
        return self.verdict in ("best", "good")


def judge(review: Review, move: int, position: Position, played: int, tried: int) -> Judgement:
    """`position` is the one before the move, which counts from 1."""
    before, after = review.moments[move - 1 : move + 1]
    best, seat = position.board.index(str(before.best)), position.seat
    point = next((each for each in review.turning_points if each.move == move), None)
    gaining = comparing.gainers(after.chances, before.chances) if point else None
    verdict: Verdict
    if tried == best:
        verdict, chance = "best", before.chances[seat]
    elif tried == played:
        verdict, chance = "played", after.chances[seat]
    elif proofs := proving.proofs(position):
        verdict = "good" if proofs[tried].result == proofs[best].result else "worse"
        chance = outlook.of_proof(proofs[tried], seat).chances[seat]
    else:
        loss = _loss(position, tried, best)
        verdict = "good" if loss <= _ABOUT_AS_GOOD else "worse"
        if verdict == "worse":
            gaining = comparing.gainers(
                *(_chances(position, at, _CARES[0]) for at in (tried, best))
            )
        # The graph has measured the coach's move already, and the two figures must fit together.
        chance = round(min(1, max(0, before.chances[seat] - max(0, loss))), 2)

    if verdict in ("worse", "played"):
        found = comparing.at_once(position, tried, best, gaining)
        is_sure = verdict == "worse" or point is not None
        return Judgement(verdict, chance, found.worse, found.reason if is_sure else None)
    found = comparing.at_once(position, played if point else tried, tried, gaining)
    return Judgement(verdict, chance, found.better, found.reason)


def _loss(position: Position, tried: int, best: int) -> float:
    for care in _CARES:
        good, bad = (_chances(position, each, care)[position.seat] for each in (best, tried))
        loss = round(good - bad, 2)
        if abs(loss - _ABOUT_AS_GOOD) > _IN_DOUBT:
            break
    return loss


@lru_cache(256)
def _chances(position: Position, bucket: int, care: int) -> tuple[float, ...]:
    """Every try at a position is compared with the same figure for the coach's move."""
    return outlook.measure(position, bucket, care, Random(0)).chances
