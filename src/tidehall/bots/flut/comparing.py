"""Playing out two moves side by side, until their lines show why one is worse."""

from collections.abc import Collection, Generator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import cast

from tidehall.bots.flut import reasons, supposing
from tidehall.bots.flut.best_play import BestPlay
from tidehall.bots.flut.facts import Reason
from tidehall.bots.flut.kernel import Position

# Lines get longer than this only if they are proven, or have had no quiet moment yet.
_SHORTEST, _LONGEST = 4, 12


@dataclass(frozen=True)
class Comparison:
    worse: tuple[str, ...]
    better: tuple[str, ...]
    """Each line's buckets, beginning with the move itself."""
    reason: Reason | None


def gainers(after_worse: Sequence[float], after_better: Sequence[float]) -> frozenset[int]:
    """The seats whose chance the worse move raises most, or at least half as much.

    A reason about anyone else would tell another story than the graph does.
    """
    gains = [worse - better for worse, better in zip(after_worse, after_better, strict=True)]
    return frozenset(seat for seat, gain in enumerate(gains) if gain >= max(gains) / 2)


def compare(
    position: Position, worse: int, better: int, gaining: Collection[int] | None = None
) -> Generator[None, None, Comparison]:
    """The shortest lines that show a reason, or else the shortest. Yields after each search.

    They are equally long, unless the game ends in one.
    """
    bad, good = BestPlay(position, worse), BestPlay(position, better)
    everyone_has_replied = position.fillings + position.players - len(position.resigned) - 1
    found: list[Comparison] = []
    for length in count(max(_SHORTEST, everyone_has_replied)):
        if found and length > _LONGEST:
            break
        one, other = (yield from bad.cut(length)), (yield from good.cut(length))
        if one and other:
            reason = reasons.reason(one, other, proven=bad.proven and good.proven, gainers=gaining)
            found.append(Comparison(supposing.buckets_of(one), supposing.buckets_of(other), reason))
            nothing_to_come = worse == better or (one[-1].over and other[-1].over)
            if nothing_to_come or (reason and (reason.harm or reason.gain)):
                return found[-1]
    return next((each for each in found if each.reason), found[0])


def at_once(
    position: Position, worse: int, better: int, gaining: Collection[int] | None = None
) -> Comparison:
    """The same, for a caller that has a thread to itself."""
    work = compare(position, worse, better, gaining)
    while True:
        try:
            next(work)
        except StopIteration as end:
            return cast(Comparison, end.value)
