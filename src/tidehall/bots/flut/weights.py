"""What the search takes a position to be worth, bucket by bucket.

A bucket that is not full is worth what its pattern says: its own kind, and the kinds of its four
neighbours in any order. That holds on every size of board, in both directions, and round the edges.
Each pattern has one worth for when all that is open is empty, and one for when nothing is.
"""

import struct
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import combinations_with_replacement
from typing import Literal

UNIT = 64
"""The kernel counts in this many parts of a bucket."""

# In the kernel's order: a wall or full bucket, an empty one, then one third and two thirds. Lower
# case is for the side to move.
KINDS = "#.lLbB"
TEMPO = "tempo"
PATTERNS = tuple(
    own + "".join(around) for own in KINDS[1:] for around in combinations_with_replacement(KINDS, 4)
)

_OWN_SHIFT = 12
_AS_NEIGHBOUR = dict(zip(KINDS, (0, 1, 5, 25, 125, 625), strict=True))
_TEMPO_NUMBER = (1 << _OWN_SHIFT) - 1
_SWAPPED = {
    pattern: pattern[0].swapcase() + "".join(sorted(pattern[1:].swapcase(), key=KINDS.index))
    for pattern in PATTERNS
}
_LANES = struct.Struct("<4i")


@dataclass(frozen=True, eq=False)
class Weights:
    worths: Mapping[str, tuple[int, int]]
    """Early and late, for the side to move: of each pattern, and of `TEMPO`, the move itself."""

    @classmethod
    def loads(cls, text: str) -> "Weights":
        rows = (line.split() for line in text.splitlines())
        return cls({name: (int(early), int(late)) for name, early, late in rows})

    def dumps(self) -> str:
        return "".join(f"{name} {early} {late}\n" for name, (early, late) in self.worths.items())

    @cached_property
    def table(self) -> bytearray:
        """The kernel's `worths`."""
        table = bytearray(_LANES.size * (len(KINDS) << _OWN_SHIFT))
        for pattern in PATTERNS:
            worths = (*self.worths[pattern], *self.worths[_SWAPPED[pattern]])
            _LANES.pack_into(table, _LANES.size * _number(pattern), *worths)
        _LANES.pack_into(table, _LANES.size * _TEMPO_NUMBER, *self.worths[TEMPO] * 2)
        return table


def _number(pattern: str) -> int:
    return (KINDS.index(pattern[0]) << _OWN_SHIFT) + sum(
        map(_AS_NEIGHBOUR.__getitem__, pattern[1:])
    )


@cache
def tuned(name: Literal["duel", "crowd"]) -> Weights:
    """For two players, or for more. Both come from self-play, by `scripts/tune.py`."""
    return Weights.loads((files(__package__) / f"{name}.txt").read_text(encoding="ascii"))


@cache
def plain() -> Weights:
    """As a casual player counts: a third is a fifth of a full bucket, wherever it stands."""
    thirds = {".": 0, "l": 1, "L": -1, "b": 2, "B": -2}
    worths = {pattern: thirds[pattern[0]] * UNIT // 5 for pattern in PATTERNS} | {TEMPO: 0}
    return Weights({name: (worth, worth) for name, worth in worths.items()})
