"""The buckets, and how a flood runs through them."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, Self

from tidehall.errors import IllegalMove
from tidehall.rules import fields

Direction = Literal["normal", "diagonal"]

SIZES = range(3, 12)
FULL = 3
COLUMNS = "abcdefghijk"
_DIGITS = {each: "." if each is None else str(each) for each in (None, *range(10))}
_AS_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")
_STEPS: dict[Direction, tuple[tuple[int, int], ...]] = {
    "normal": ((0, -1), (-1, 0), (1, 0), (0, 1)),
    "diagonal": ((-1, -1), (1, -1), (-1, 1), (1, 1)),
}


@dataclass(frozen=True)
class Spill:
    """A third that runs from a full bucket into `bucket`, and leaves that at `level`."""

    source: str
    bucket: str
    level: int
    wraps: bool
    """Whether it went over an edge and came in on the opposite side."""


Wave = tuple[Spill, ...]


@dataclass(frozen=True)
class Board:
    """Buckets in reading order. An index is a bucket's place in `levels` and `owners`."""

    width: int
    height: int
    direction: Direction
    borders: bool
    levels: tuple[int, ...]
    owners: tuple[int | None, ...]

    @classmethod
    def empty(cls, width: int, height: int, direction: Direction, borders: bool) -> Self:
        fields.whole_number("width", width, SIZES)
        fields.whole_number("height", height, SIZES)
        fields.one_of("direction", direction, tuple(_STEPS))
        fields.one_of("borders", borders, (True, False))
        size = width * height
        return cls(width, height, direction, borders, (0,) * size, (None,) * size)

    @property
    def size(self) -> int:
        return self.width * self.height

    @property
    def unfilled(self) -> int:
        """How many buckets are not yet full."""
        return self.size - self.levels.count(FULL)

    @property
    def capacity(self) -> int:
        """How many fillings fill an empty board: between two neighbours, one third is spilled."""
        pairs = sum(len(self.neighbours(index)) for index in range(self.size)) // 2
        return FULL * self.size - pairs

    def name(self, index: int) -> str:
        return self.names[index]

    @property
    def names(self) -> tuple[str, ...]:
        return _names(self.width, self.height)

    def index(self, name: str) -> int:
        column, row = ord(name[0]) - ord("a"), int(name[1:]) - 1
        if not (0 <= column < self.width and 0 <= row < self.height):
            raise IllegalMove(
                "off_board",
                "{bucket} is off the board, which ends at {last}",
                bucket=name,
                last=self.name(self.size - 1),
            )
        return row * self.width + column

    def neighbours(self, index: int) -> tuple[tuple[int, bool], ...]:
        """The buckets that this one floods, each with whether the way there wraps."""
        return _neighbours(self.width, self.height, self.direction, self.borders)[index]

    def fillable(self, seat: int) -> list[int]:
        levels = self.levels
        return [
            index
            for index, owner in enumerate(self.owners)
            if (owner is None or owner == seat) and levels[index] < FULL
        ]

    def thirds(self, seat: int) -> tuple[int, int, int]:
        """How many of a seat's buckets hold one, two and three thirds."""
        return self._tally[seat, 1], self._tally[seat, 2], self._tally[seat, FULL]

    def is_out(self, seat: int) -> bool:
        return not (self._tally[None, 0] or self._tally[seat, 1] or self._tally[seat, 2])

    @cached_property
    def floods(self) -> dict[int, dict[str, int]]:
        """For each bucket at two thirds, the levels that filling it would leave."""
        names, around = (
            self.names,
            _neighbours(self.width, self.height, self.direction, self.borders),
        )
        found: dict[int, dict[str, int]] = {}
        for first in [index for index, level in enumerate(self.levels) if level == FULL - 1]:
            if first in found:
                continue
            raised, full = {first: FULL}, [first]
            for source in full:
                for target, _ in around[source]:
                    if (level := raised.get(target, self.levels[target])) < FULL:
                        raised[target] = level + 1
                        if level + 1 == FULL:
                            full.append(target)
            # Neighbours at two thirds set each other off, so they all end in the same flood.
            flood, cluster = {names[index]: level for index, level in raised.items()}, [first]
            for index in cluster:
                if index not in found:
                    found[index] = flood
                    cluster += [each for each, _ in around[index] if self.levels[each] == FULL - 1]
        return found

    @cached_property
    def _tally(self) -> Counter[tuple[int | None, int]]:
        return Counter(zip(self.owners, self.levels, strict=True))

    def fill(self, index: int, seat: int) -> tuple[Self, tuple[Wave, ...]]:
        """The board after a filling, and its flood: a wave's full buckets spill in the next."""
        if self.levels[index] == FULL:
            raise IllegalMove("bucket_full", "{bucket} is full", bucket=self.name(index))
        if self.owners[index] not in (None, seat):
            raise IllegalMove(
                "not_your_bucket", "{bucket} belongs to another player", bucket=self.name(index)
            )
        levels, owners = list(self.levels), list(self.owners)
        levels[index] += 1
        owners[index] = seat
        waves = []
        newly_full = [index] if levels[index] == FULL else []
        while newly_full:
            sources, newly_full, wave = newly_full, [], []
            for source in sources:
                for target, wraps in self.neighbours(source):
                    if levels[target] == FULL:
                        continue
                    levels[target] += 1
                    owners[target] = seat
                    wave.append(Spill(self.name(source), self.name(target), levels[target], wraps))
                    if levels[target] == FULL:
                        newly_full.append(target)
            if wave:
                waves.append(tuple(wave))
        shape = self.width, self.height, self.direction, self.borders
        return type(self)(*shape, tuple(levels), tuple(owners)), tuple(waves)

    @cached_property
    def level_rows(self) -> tuple[str, ...]:
        return self._rows(bytes(self.levels).translate(_AS_DIGITS).decode())

    @cached_property
    def owner_rows(self) -> tuple[str, ...]:
        return self._rows("".join(map(_DIGITS.__getitem__, self.owners)))

    def _rows(self, cells: str) -> tuple[str, ...]:
        return tuple(map(cells.__getitem__, _row_slices(self.width, self.height)))

    def __str__(self) -> str:
        """A diagram in which each third is drawn as its owner's seat number."""
        cells = [
            (str(owner) * level).ljust(FULL, ".")
            for level, owner in zip(self.levels, self.owners, strict=True)
        ]
        lines = ["    " + "   ".join(COLUMNS[: self.width])]
        for row, start in enumerate(range(0, self.size, self.width), 1):
            lines.append(f"{row:2} " + " ".join(cells[start : start + self.width]))
        return "\n".join(lines)


@cache
def _row_slices(width: int, height: int) -> tuple[slice, ...]:
    return tuple(slice(row * width, (row + 1) * width) for row in range(height))


@cache
def _names(width: int, height: int) -> tuple[str, ...]:
    return tuple(f"{column}{row + 1}" for row in range(height) for column in COLUMNS[:width])


@cache
def _neighbours(
    width: int, height: int, direction: Direction, borders: bool
) -> tuple[tuple[tuple[int, bool], ...], ...]:
    def around(column: int, row: int) -> tuple[tuple[int, bool], ...]:
        found = []
        for right, down in _STEPS[direction]:
            x, y = column + right, row + down
            wraps = not (0 <= x < width and 0 <= y < height)
            if not (wraps and borders):
                found.append((y % height * width + x % width, wraps))
        return tuple(found)

    return tuple(around(column, row) for row in range(height) for column in range(width))
