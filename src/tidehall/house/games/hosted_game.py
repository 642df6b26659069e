"""A game as the house keeps it: its terms, who sits where, the position and the results."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Generic, Literal

from typing_extensions import TypeVar

from tidehall.bots.levels import Level
from tidehall.house.ids import AccountId, Ledger, SeatNumber
from tidehall.rules.game import Game

Status = Literal["waiting", "running", "over", "discarded"]
Pace = Literal["live", "daily"]
Mode = Literal["local", "online"]
"""A local game is one account's own: people at one screen, or bots. Any other is online."""
CalledOff = Literal["declined", "withdrawn", "lapsed"]

_Position_co = TypeVar("_Position_co", bound=Game, default=Game, covariant=True)
_State_co = TypeVar("_State_co", default=Any, covariant=True)


@dataclass(frozen=True)
class Terms:
    """What a game is played under. It is decided when the game is made."""

    mode: Mode
    pace: Pace = "live"
    move_seconds: float | None = None
    """The clock: how long a player may take over a turn. None for no limit."""
    rated: bool = False
    """Whether it is meant to be rated. `Result.rated` says whether it qualified in the end."""
    listed: bool = False
    """Whether the lobby shows it."""
    table: int | None = None
    """Its number among the daily tables."""
    event: str | None = None
    """What it was made for, if it is one game of something larger. See `organisers.py`."""
    scored: bool = True
    """Whether it may count in any scores."""
    by_invitation: bool = False
    """Whether it is found only by its link or a kept seat, while it waits."""


@dataclass(frozen=True)
class Seat:
    """Open while it has no name. One account holds all the seats of people at one screen."""

    name: str | None = None
    account_id: AccountId | None = None
    """On a bot's seat this is its host's, so that the game shows in their list and scores."""
    bot: Level | Literal["program"] | None = None
    """A level of the house's own bots, or "program" for a bot account."""
    kept_for: AccountId | None = None
    """The only account that may take this seat, unless it has declined."""
    declined: bool = False
    kept_name: str | None = field(default=None, compare=False)
    """That account's present name, while the seat is open. It is not stored with the seat."""

    @property
    def open(self) -> bool:
        return self.name is None

    @property
    def awaited(self) -> bool:
        """Whether it is kept for someone who has yet to answer."""
        return self.open and self.kept_for is not None and not self.declined

    @property
    def for_anyone(self) -> bool:
        return self.open and not self.awaited

    @property
    def level(self) -> Level | None:
        """Only if the house itself moves for this seat."""
        return None if self.bot == "program" else self.bot


@dataclass(frozen=True)
class Result:
    """How a finished game ended for one seat."""

    place: int
    """From 1. Seats that are level share a place, and as many places after it are left out."""
    score: int
    """Points or dollars."""
    won: bool
    lost: bool
    """With more than two players, only those who came last or resigned have lost."""
    ledger: Ledger | None
    """The scores that it counts in, if any."""
    rated: bool
    ended_at: datetime


@dataclass(frozen=True)
class Gathering:
    """A live game's wait for its players, who were seated in their absence. No move clock runs."""

    missing: tuple[SeatNumber, ...]
    by_appointment: bool = False
    """Whether they have days to meet, and must all be there at once. Else they have minutes."""
    until: datetime | None = None
    """When those who are missing have resigned. None by appointment, and during a pause."""
    ready_until: tuple[datetime | None, ...] = ()
    """By appointment: when each seat that is ready must say so again. It may be empty."""


@dataclass(frozen=True)
class Timing:
    """A game's running clocks. Each tuple has an entry for every seat, or is empty."""

    since: datetime
    """When the last player sat down, or the present turn began."""
    allowance: float | None = None
    """The seconds that the game now waits: for a player to join or come, or else for a move."""
    safe_until: datetime | None = None
    """After an outage, nobody runs out before this."""
    outages: tuple[tuple[tuple[datetime, datetime], ...], ...] = ()
    """From when until when the house could not take each seat's move."""
    expires: datetime | None = None
    """When a game that has not filled is given up."""
    limits: tuple[datetime | None, ...] = ()
    """When each seat runs out of time."""
    told: tuple[datetime | None, ...] = ()
    """The start of the daily turn that each seat was last sent a notice of."""
    warned: tuple[datetime | None, ...] = ()
    """The same for the warning that time is running out."""
    paused_at: datetime | None = None
    pauses: tuple[float, ...] = ()
    """The seconds after `since` for which each seat's move clock stands still."""
    gathering: Gathering | None = None
    no_shows: tuple[SeatNumber, ...] = ()
    """The seats that the game has waited for in vain. This stays when it has ended."""

    def pause(self, seat: int) -> timedelta:
        return timedelta(seconds=self.pauses[seat] if self.pauses else 0)


@dataclass(frozen=True, kw_only=True)
class HostedGame(Generic[_Position_co, _State_co]):
    number: int
    id: str
    status: Status
    terms: Terms
    seats: tuple[Seat, ...]
    start: _Position_co
    position: _Position_co
    state: _State_co
    """What the game's `Kind` keeps beside the rules' position."""
    timing: Timing
    changed_at: datetime
    revision: int = 0
    wake_at: datetime | None = None
    """When the sweeper must next look at it."""
    results: tuple[Result, ...] = ()
    """One for each seat, once the game is over."""
    timed_out: tuple[SeatNumber, ...] = ()
    voided: bool = False
    predecessor: str | None = None
    successor: str | None = None
    """The id of the rematch, or of the champion's next game."""
    challenger: SeatNumber | None = None
    """The seat of whoever sent it, if the game is a challenge."""
    called_off: CalledOff | None = None
    """Why a game that waited was discarded, if not because its only player left."""
    wall_revision: int = 0
    """That of its wall's topic when the game was loaded. Saving the game does not store it."""

    @property
    def kind(self) -> str:
        return self.start.kind

    @property
    def active(self) -> bool:
        return self.status in ("waiting", "running")

    @property
    def local(self) -> bool:
        return self.terms.mode == "local"

    @property
    def daily(self) -> bool:
        return self.terms.pace == "daily"

    @property
    def by_appointment(self) -> bool:
        """Whether it takes no move but a resignation until all have said that they are ready."""
        return bool(self.timing.gathering and self.timing.gathering.by_appointment)

    @property
    def missing(self) -> tuple[SeatNumber, ...]:
        """The seats whose players have yet to open it, or to say that they are ready."""
        return self.timing.gathering.missing if self.timing.gathering else ()

    @property
    def under_way(self) -> bool:
        """Whether it is anyone's turn, which the rules alone cannot tell."""
        return self.status == "running" and not self.by_appointment

    @property
    def in_lobby(self) -> bool:
        """Whether the lobby may show it, to be joined or watched."""
        shown = self.under_way or self.seeks_players
        return self.terms.listed and not self.local and shown

    @property
    def seeks_players(self) -> bool:
        """Whether it waits with a seat that is offered to the whole house."""
        for_anyone = any(seat.for_anyone for seat in self.seats)
        return self.status == "waiting" and for_anyone and not self.terms.by_invitation

    @property
    def is_rematch(self) -> bool:
        """Whether its seats are or were kept for the players of the game before."""
        return self.predecessor is not None and bool(self.kept_for)

    @property
    def challenger_id(self) -> AccountId | None:
        return None if self.challenger is None else self.seats[self.challenger].account_id

    @property
    def counted(self) -> bool:
        """Whether it is in any scores."""
        return any(result.ledger for result in self.results)

    @property
    def ended_at(self) -> datetime | None:
        return self.results[0].ended_at if self.results else None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name or "" for seat in self.seats)

    @property
    def seat_numbers(self) -> tuple[SeatNumber, ...]:
        return tuple(map(SeatNumber, range(len(self.seats))))

    @property
    def account_ids(self) -> set[AccountId]:
        return {seat.account_id for seat in self.seats if seat.account_id is not None}

    @property
    def kept_for(self) -> set[AccountId]:
        """The accounts that seats are or were kept for, with the one that asked them."""
        return {seat.kept_for for seat in self.seats if seat.kept_for is not None}

    @property
    def awaited(self) -> set[AccountId]:
        """The accounts whose answer it waits for."""
        waiting = self.seats if self.status == "waiting" else ()
        return {seat.kept_for for seat in waiting if seat.kept_for is not None and seat.awaited}

    @property
    def decliners(self) -> tuple[str, ...]:
        """The names of those who have declined a seat that is still empty."""
        return tuple(dict.fromkeys(seat.kept_name or "" for seat in self.seats if seat.declined))

    def due(self, at: datetime) -> tuple[SeatNumber, ...]:
        return tuple(map(SeatNumber, self.position.due(at))) if self.under_way else ()

    def seats_of(self, account_id: AccountId | None) -> tuple[SeatNumber, ...]:
        """The seats that an account moves for, so not those of the bots that it brought."""
        return tuple(
            SeatNumber(number)
            for number, seat in enumerate(self.seats)
            if account_id is not None and seat.account_id == account_id and not seat.level
        )

    def due_seat_of(self, account_id: AccountId | None, at: datetime) -> SeatNumber | None:
        """The first of an account's seats that may move."""
        due = self.due(at)
        return next((seat for seat in self.seats_of(account_id) if seat in due), None)

    def free_seat(self, account_id: AccountId | None) -> SeatNumber | None:
        """The seat that an account would get by joining."""
        if self.status != "waiting" or self.seats_of(account_id):
            return None
        free = [n for n in self.seat_numbers if self.seats[n].open]
        own = [n for n in free if account_id and self.seats[n].kept_for == account_id]
        return next(iter(own or [n for n in free if self.seats[n].for_anyone]), None)
