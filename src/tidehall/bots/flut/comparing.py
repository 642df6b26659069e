"""Playing out two moves side by side, until their lines show why one is worse."""

from collections.abc import Generator
from dataclasses import dataclass

from tidehall.bots.flut import reasons, supposing
from tidehall.bots.flut.best_play import BestPlay
from tidehall.bots.flut.kernel import Position
from tidehall.bots.flut.reasons import Reason

# A line is not begun again for more fillings than this. An exchange may still make it longer.
_LONGEST = 12


@dataclass(frozen=True)
class Comparison:
    worse: tuple[str, ...]
    better: tuple[str, ...]
    """Each line's buckets, beginning with the move itself."""
    reason: Reason | None


def compare(position: Position, worse: int, better: int) -> Generator[None, None, Comparison]:
    """The shortest lines that show a reason, or else the shortest. Yields after each search."""
    bad, good = BestPlay(position, worse), BestPlay(position, better)
    one_round = position.players - len(position.resigned)
    shortest = max(4, one_round + 1) + position.fillings - 1
    found = []
    for least in range(shortest, max(shortest, _LONGEST) + 1, one_round):
        lines = (yield from bad.until_quiet(least)), (yield from good.until_quiet(least))
        reason = reasons.reason(*lines, proven=bad.proven and good.proven)
        after_worse, after_better = map(supposing.buckets_of, lines)
        found.append(Comparison(after_worse, after_better, reason))
        if reason and (reason.harm or reason.gain):
            return found[-1]
    return next((each for each in found if each.reason), found[0])
