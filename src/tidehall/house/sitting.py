"""A game as the house keeps it: the position, who sits where, and how far along it is."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from tidehall.records import Game, kind_of

Status = Literal["waiting", "running", "over", "discarded"]


@dataclass(frozen=True)
class Seat:
    """Open while it has no name. One account holds all the seats of people at one screen."""

    name: str | None = None
    account_id: int | None = None
    bot: str | None = None

    @property
    def open(self) -> bool:
        return self.name is None


@dataclass(frozen=True)
class Champion:
    """A CONFLUX reign as it stands in one game."""

    seat: int
    total: int
    wins: int


@dataclass(frozen=True)
class Notes:
    """What the house knows of a game beyond its rules."""

    counted: bool = False
    """Whether the finished game went into the scores."""
    entered_hall: tuple[int, ...] = ()
    champion: Champion | None = None
    """Who defends a reign in a running game, or holds one after a finished game."""
    reign_ended: bool = False
    successor: str | None = None
    """The rematch, or the champion's next game."""


@dataclass(frozen=True)
class Sitting:
    number: int
    id: str
    status: Status
    game: Game
    start: Game
    seats: tuple[Seat, ...]
    notes: Notes
    revision: int
    changed_at: datetime
    wake_at: datetime | None

    @property
    def kind(self) -> str:
        return kind_of(self.game)

    @property
    def active(self) -> bool:
        return self.status in ("waiting", "running")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name or "" for seat in self.seats)

    @property
    def account_ids(self) -> set[int]:
        return {seat.account_id for seat in self.seats if seat.account_id is not None}

    @property
    def local(self) -> bool:
        return is_local(self.seats)

    @property
    def may_continue(self) -> bool:
        """Whether Winner Continues is on offer."""
        notes = self.notes
        reigns = notes.champion is not None and not notes.reign_ended
        return self.status == "over" and reigns and notes.successor is None

    def due(self, at: datetime) -> tuple[int, ...]:
        return self.game.due(at) if self.status == "running" else ()

    def seats_of(self, account_id: int | None) -> tuple[int, ...]:
        """The seats that an account moves for. A bot's seat is its host's only to find it by."""
        return tuple(
            number
            for number, seat in enumerate(self.seats)
            if account_id is not None and seat.account_id == account_id and not seat.bot
        )


def is_local(seats: tuple[Seat, ...]) -> bool:
    """Whether one account has the game to itself: people at one screen, or bots."""
    holders = {seat.account_id for seat in seats}
    return len(holders) == 1 and None not in holders
