"""What a reason can say about two moves. "The mover" is the seat that chose between them."""

from dataclasses import dataclass

from tidehall.bots.flut.exact import Result


@dataclass(frozen=True)
class Flood:
    step: int
    """Its place in the line, where the move in question is 1."""
    seat: int
    bucket: str
    filled: int
    """How many buckets it makes full."""
    taken: tuple[str, ...]
    """The buckets that it takes: from the mover, or from anyone if it is the mover's own."""


@dataclass(frozen=True)
class Threat:
    """A filling brings a bucket to two thirds, from where a flood would take these."""

    seat: int
    bucket: str
    targets: tuple[str, ...]
    """The mover's, or anyone's if the threat is the mover's own."""


@dataclass(frozen=True)
class Allows:
    """It is open to an opponent right after the move, and nothing like it after the better one."""

    reply: Flood | Threat


@dataclass(frozen=True)
class FloodsIntoReach:
    """The move is a flood, and an opponent takes nothing but buckets that it has run into."""

    flood: Flood


@dataclass(frozen=True)
class NoSafeMove:
    """The mover comes to a turn under no threat, at which every move lets one arise."""

    flood: Flood


@dataclass(frozen=True)
class RunsOut:
    """A seat has nothing left to fill, while so many buckets are not yet full."""

    seat: int
    unfilled: int


@dataclass(frozen=True)
class TooEarly:
    """The move is a flood that takes nothing. After the better one it is still safe to make."""


@dataclass(frozen=True)
class Forestalls:
    """The move is a flood that takes the very bucket from which an opponent would have flooded."""

    bucket: str


@dataclass(frozen=True)
class LosesNothing:
    """Right after the move no flood can take a bucket from the mover, and none in its line does."""


@dataclass(frozen=True)
class TakesBack:
    """An opponent can flood after either move, but only after this one is it all won back."""

    bucket: str
    answer: str
    taken: tuple[str, ...]


@dataclass(frozen=True)
class Ending:
    """How the lines end for the mover. Both were played to the end of the game."""

    worse: Result
    better: Result
    proven: bool


@dataclass(frozen=True)
class Tally:
    """How many more buckets the mover holds at the end of the better line."""

    more: int


Harm = Allows | Flood | Threat | FloodsIntoReach | NoSafeMove | RunsOut | TooEarly
Gain = Flood | Threat | Forestalls | TakesBack | RunsOut | LosesNothing


@dataclass(frozen=True)
class Reason:
    seat: int
    better: str
    harm: Harm | None
    """What happens after the worse move, and not after the better one."""
    gain: Gain | None
    """The other way round."""
    upshot: Ending | Tally | None
