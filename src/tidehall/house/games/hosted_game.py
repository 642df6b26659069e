"""A game as the house keeps it: the position, who sits where, and how far along it is."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from tidehall import flut
from tidehall.bots.levels import Level
from tidehall.conflux.phrases import Language
from tidehall.records import Game, kind_of

Status = Literal["waiting", "running", "over", "discarded"]


@dataclass(frozen=True)
class Seat:
    """Open while it has no name. One account holds all the seats of people at one screen."""

    name: str | None = None
    account_id: int | None = None
    bot: Level | Literal["program"] | None = None
    """A level of the house's own bots, or "program" for a bot account."""

    @property
    def open(self) -> bool:
        return self.name is None

    @property
    def level(self) -> Level | None:
        """Only if the house itself moves for this seat."""
        return None if self.bot == "program" else self.bot


@dataclass(frozen=True)
class Champion:
    """A CONFLUX reign as it stands in one game."""

    seat: int
    total: int
    wins: int


@dataclass(frozen=True)
class Puzzles:
    """Where a game of CONFLUX takes its phrase from."""

    language: Language = "en"
    categories: tuple[str, ...] = ()
    """Empty for all of them."""
    pack: int | None = None
    pack_name: str = ""
    owner: int | None = None
    """The account that wrote the pack."""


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
    predecessor: str | None = None
    reign_id: int | None = None
    """The reign that the finished game added to."""
    invited: tuple[int | None, ...] = ()
    """For a rematch, the account that each seat is kept for."""
    table: int | None = None
    listed: bool = False
    timed_out: tuple[int, ...] = ()
    voided: bool = False
    wall_changes: int = 0
    hints: int = 0
    undos: int = 0
    puzzles: Puzzles = Puzzles()

    @property
    def practice(self) -> bool:
        """Whether the coach has helped, so that the game counts nowhere."""
        return bool(self.hints or self.undos)


@dataclass(frozen=True)
class Timing:
    """A game's clocks. Each tuple has an entry for every seat, or is empty."""

    since: datetime
    """When the last player sat down, or the present turn began."""
    allowance: float | None = None
    """The seconds that the game waits for someone, fixed when it opens and when it starts."""
    safe_until: datetime | None = None
    """After an outage, nobody runs out before this."""
    expires: datetime | None = None
    """When a game that has not filled is given up."""
    limits: tuple[datetime | None, ...] = ()
    """When each seat runs out of time."""
    told: tuple[datetime | None, ...] = ()
    """The daily turn that each seat was last told of."""
    warned: tuple[datetime | None, ...] = ()


@dataclass(frozen=True)
class Sitting:
    number: int
    id: str
    status: Status
    game: Game
    start: Game
    seats: tuple[Seat, ...]
    notes: Notes
    timing: Timing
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
    def daily(self) -> bool:
        return isinstance(self.game, flut.Game) and self.game.pace == "daily"

    @property
    def may_continue(self) -> bool:
        """Whether Winner Continues is on offer."""
        notes = self.notes
        reigns = notes.champion is not None and not notes.reign_ended
        return self.status == "over" and reigns and notes.successor is None

    @property
    def may_reopen(self) -> bool:
        """Whether the end can be taken back. That of a game in the scores cannot."""
        notes = self.notes
        return self.status == "over" and notes.practice and not (notes.successor or notes.voided)

    @property
    def rematch_seats(self) -> tuple[Seat, ...]:
        """In Flut! the next seat starts. In CONFLUX chance decides who does."""
        return self.seats if self.kind == "conflux" else (*self.seats[1:], self.seats[0])

    def due(self, at: datetime) -> tuple[int, ...]:
        return self.game.due(at) if self.status == "running" else ()

    def next_turn(self, seat: int, now: datetime) -> datetime | None:
        """When a seat's turn began or will begin, as far as that is known."""
        game = self.game
        if self.status != "running":
            return None
        if isinstance(game, flut.Game) and game.calendar:
            turn = game.calendar.next_turn(seat)
            return turn if game.fillings(seat, turn) else None
        return self.timing.since if seat in game.due(now) else None

    def free_seat(self, account_id: int | None) -> int | None:
        """The seat that an account would get by joining."""
        if self.status != "waiting" or self.seats_of(account_id):
            return None
        kept_for = self.notes.invited or (None,) * len(self.seats)
        free = (n for n, seat in enumerate(self.seats) if seat.open)
        return next((n for n in free if kept_for[n] in (None, account_id)), None)

    def seats_of(self, account_id: int | None) -> tuple[int, ...]:
        """The seats that an account moves for. A bot's seat is its host's only to find it by."""
        return tuple(
            number
            for number, seat in enumerate(self.seats)
            if account_id is not None and seat.account_id == account_id and not seat.level
        )


def is_local(seats: tuple[Seat, ...]) -> bool:
    """Whether one account has the game to itself: people at one screen, or bots."""
    holders = {seat.account_id for seat in seats}
    return len(holders) == 1 and None not in holders
