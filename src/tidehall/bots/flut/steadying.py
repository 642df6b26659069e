"""Taking the noise out of a game's outlooks, and leaving the real swings in."""

import math
from collections.abc import Sequence

from tidehall.bots.flut.outlook import Outlook

_REACH = 4
# How far the engine's opinion wavers from move to move, apart from the luck of its playouts.
_WAVERING = 0.02
_ERRORS_IN_A_SWING = 3


def steadied(outlooks: Sequence[Outlook]) -> list[tuple[float, ...]]:
    """Each outlook is averaged with those around it, but never with one beyond a swing."""
    return [_average(outlooks, at) for at in range(len(outlooks))]


def _average(outlooks: Sequence[Outlook], at: int) -> tuple[float, ...]:
    own = outlooks[at]
    weighted = [(_REACH + 1, own)]
    for side in (reversed(outlooks[:at]), outlooks[at + 1 :]):
        for weight, other in zip(range(_REACH, 0, -1), side, strict=False):
            if _is_swing(own, other):
                break
            weighted.append((weight, other))
    total = sum(weight for weight, _ in weighted)
    return tuple(
        sum(weight * each.chances[seat] for weight, each in weighted) / total
        for seat in range(len(own.chances))
    )


def _is_swing(one: Outlook, other: Outlook) -> bool:
    """Whether some seat's chance differs by more than noise explains."""
    for first, second in zip(one.chances, other.chances, strict=True):
        middle = (first + second) / 2
        error = math.hypot(one.luck(middle), other.luck(middle), _WAVERING, _WAVERING)
        if abs(first - second) > _ERRORS_IN_A_SWING * error:
            return True
    return False
