"""Adding a match up."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean

from tidehall.arena.matches import Result

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Standing:
    player: str
    games: int
    wins: int
    draws: int
    """Shared wins included."""
    losses: int
    forfeits: int
    score: float
    """The share of all games won, where a draw is divided among those who drew."""
    interval: tuple[float, float]
    mean_seconds: float
    max_seconds: float


def standings(names: Sequence[str], results: Sequence[Result]) -> list[Standing]:
    return [_standing(number, name, results) for number, name in enumerate(names)]


def wilson(score: float, games: int) -> tuple[float, float]:
    """The 95% interval of a score. Draws only make the true one narrower."""
    pull = _Z**2 / games
    middle = (score + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * (score * (1 - score) + pull / 4)) / (1 + pull)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def _standing(number: int, name: str, results: Sequence[Result]) -> Standing:
    shares, seconds, forfeits = [], list[float](), 0
    for result in results:
        seat, played = result.seating.index(number), result.played
        winners = played.winners or range(len(result.seating))
        shares.append((seat in winners) / len(winners))
        seconds += played.seconds[seat]
        forfeits += any(each.seat == seat for each in played.forfeits)
    wins, losses, score = shares.count(1), shares.count(0), fmean(shares)
    return Standing(
        player=name,
        games=len(shares),
        wins=wins,
        draws=len(shares) - wins - losses,
        losses=losses,
        forfeits=forfeits,
        score=score,
        interval=wilson(score, len(shares)),
        mean_seconds=fmean(seconds or [0]),
        max_seconds=max(seconds, default=0),
    )
