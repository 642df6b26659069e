"""What code that handles either game may ask of a position."""

from datetime import datetime
from typing import Any, ClassVar, Protocol, Self

from tidehall.rules.moves import Move


class Game(Protocol):
    """An immutable position. `flut.Game` and `conflux.Game` both have this shape."""

    kind: ClassVar[str]
    """The game's name in records, the API and the database."""
    actions: ClassVar[tuple[str, ...]]

    @property
    def players(self) -> int: ...

    @property
    def seq(self) -> int:
        """How many moves have been made."""

    @property
    def timed(self) -> bool:
        """Whether moves need a time."""

    @property
    def latest(self) -> datetime | None:
        """The time before which no further move can be."""

    @property
    def over(self) -> bool: ...

    @property
    def winners(self) -> tuple[int, ...]: ...

    @property
    def resigned(self) -> frozenset[int]: ...

    def due(self, at: datetime | None = None) -> tuple[int, ...]:
        """The seats that may move."""

    def play(self, move: Move) -> Self:
        """The next position, or `IllegalMove`."""

    def result(self) -> dict[str, Any]:
        """What `tidehall replay` prints for this position."""
