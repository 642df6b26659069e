"""A tournament as the house keeps it: how it was set up, who takes part, and how far it is."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from typing import Any, Literal, Self
from zoneinfo import ZoneInfo

from tidehall.house.games import organisers
from tidehall.house.games.hosted_game import Pace
from tidehall.house.ids import AccountId

ORGANISER = "tournament"

PLAYERS = range(3, 65)

Format = Literal["swiss", "league"]
Occasion = Literal["evening", "season"]
Status = Literal["open", "running", "over"]
EntrantState = Literal["playing", "withdrawn", "removed", "kept_out"]
"""The director has removed the last two: after they were first paired, or before."""


@dataclass(frozen=True)
class Games:
    """What is played at each table."""

    kind: str
    pace: Pace
    options: dict[str, Any]
    seats: int = 2
    move_seconds: int | None = None
    """None for the house's usual clock."""
    rated: bool = True


@dataclass(frozen=True)
class Setup:
    """It is stored as JSON, so a new field needs a default."""

    games: Games
    format: Format = "swiss"
    occasion: Occasion = "evening"
    rounds: int | None = None
    """Of a Swiss. None for as many as suit the players who are there at the start."""
    legs: int = 1
    round_days: int = 7
    break_seconds: int = 60
    timezone: str = "UTC"
    """The house's when it was made, so that its days are the same for a command or a door."""

    @property
    def season(self) -> bool:
        return self.occasion == "season"


@dataclass(frozen=True)
class Entrant:
    account_id: AccountId
    name: str
    """The account's present one."""
    bot: bool
    state: EntrantState
    first_round: int
    """The first that was paired after they joined."""
    place: int | None
    """In the final standings, if they have earned one. See `history.final_places`."""


@dataclass(frozen=True, kw_only=True)
class Tournament:
    number: int
    id: str
    name: str
    director_id: AccountId
    setup: Setup
    seed: int
    created_at: datetime
    status: Status = "open"
    listed: bool = True
    started_at: datetime | None = None
    ended_at: datetime | None = None
    called_off: bool = False
    last_round: int | None = None
    """Set when it starts."""
    next_day: date | None = None
    """In a season, the first day of the next round. The round before it ends then."""
    next_at: datetime | None = None
    """In an evening, the end of the break."""
    paused_at: datetime | None = None
    secrets_dealt: tuple[str, ...] = ()
    round: int = 0
    """The latest that has been paired. Saving the tournament does not store it."""
    entrants: tuple[Entrant, ...] = ()
    """In the order in which they joined. Saving the tournament does not store them either."""

    @property
    def event(self) -> str:
        """The `Terms.event` of its games."""
        return organisers.event_of(ORGANISER, self.id)

    @property
    def field(self) -> list[Entrant]:
        """Everyone who is in the standings."""
        return [each for each in self.entrants if each.state != "kept_out"]

    @property
    def playing(self) -> list[AccountId]:
        return [each.account_id for each in self.entrants if each.state == "playing"]

    @property
    def has_rounds_left(self) -> bool:
        return self.round < (self.last_round or 0) and len(self.playing) > 1

    def day_of(self, at: datetime) -> date:
        return at.astimezone(ZoneInfo(self.setup.timezone)).date()

    def start_of(self, day: date) -> datetime:
        return datetime.combine(day, time(), ZoneInfo(self.setup.timezone)).astimezone(UTC)

    def with_games(self, games: Games) -> Self:
        return replace(self, setup=replace(self.setup, games=games))

    def entrant(self, account_id: int | None) -> Entrant | None:
        return next((each for each in self.entrants if each.account_id == account_id), None)
