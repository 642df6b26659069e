"""A party as the house keeps it: its members, the game on the stage, and the standings."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal, Self

from tidehall.house.ids import AccountId

Format = Literal["queue", "teams"]
Attendance = Literal["here", "away", "left", "removed"]
"""Someone who is away keeps their place in the room, but gets no turn."""


@dataclass(frozen=True)
class Member:
    number: int
    name: str
    account_id: AccountId | None = None
    """None for someone without a phone."""
    attendance: Attendance = "here"
    at_stage: bool = False
    """Whether the host's screen makes their moves."""
    co_host: bool = False
    team: int | None = None
    wins: int = 0
    guess_points: int = 0
    guessed_in: int = 0
    """The round of their latest private guess in the present game."""
    earned: int = 0
    """Their guess points in the present game, which are secret until it is over."""
    retry_digest: str | None = None
    """Of the key with which their phone may repeat its request to join."""

    @property
    def in_room(self) -> bool:
        return self.attendance in ("here", "away")


@dataclass(frozen=True)
class Setup:
    """What the next game will be."""

    format: Format
    kind: str
    seats: int
    options: dict[str, Any] = field(default_factory=dict)
    """The kind's own options, as JSON."""


@dataclass(frozen=True)
class PartySeat:
    member: int | None
    """Who makes its next turn. None once nobody was left to take it."""
    team: int | None = None


@dataclass(frozen=True)
class PartyGame:
    """The game on the stage. It stays there after its end, until the next one starts."""

    id: str
    kind: str
    seats: tuple[PartySeat, ...]
    status: Literal["running", "over", "called_off"] = "running"
    team_on_turn: int | None = None
    seated_at: int = 0
    """The number of moves after which a team last passed its seat on."""
    round: int = 0
    """Of private guesses. Everyone may guess once in each, from 1."""
    winners: tuple[int, ...] = ()
    """The members who have won it."""

    @property
    def in_teams(self) -> bool:
        return self.seats[0].team is not None


@dataclass(frozen=True, kw_only=True)
class Party:
    """It is stored as JSON, so a new field needs a default."""

    number: int
    code: str
    key: str
    """In the QR code. Whoever has it is not held to the limit on wrong codes."""
    host_id: AccountId
    changed_at: datetime
    setup: Setup
    revision: int = 0
    members: tuple[Member, ...] = ()
    """Their order is that of the line, and of each team's turns."""
    joined: int = 0
    """How many have ever joined. A member's number is never given out again."""
    game: PartyGame | None = None
    games_started: int = 0
    games_played: int = 0
    team_games: int = 0
    champion: int | None = None
    """The member who stays on."""
    streak: int = 0
    team_wins: dict[int, int] = field(default_factory=dict)
    secrets_dealt: tuple[str, ...] = ()
    paused: bool = False
    locked: bool = False
    over: bool = False
    successor: str | None = None
    """The code of the party that its host has opened for the same room."""
    goes_on: bool = False
    """Whether the next game starts by itself. The first one waits for the host."""
    next_at: datetime | None = None
    """When the countdown to that game ends."""

    @property
    def running(self) -> PartyGame | None:
        return self.game if self.game and self.game.status == "running" else None

    @property
    def here(self) -> list[Member]:
        return [member for member in self.members if member.attendance == "here"]

    @property
    def account_ids(self) -> set[AccountId]:
        return {member.account_id for member in self.members if member.account_id is not None}

    def member(self, number: int | None) -> Member | None:
        return next((member for member in self.members if member.number == number), None)

    def member_of(self, account_id: AccountId | None) -> Member | None:
        if account_id is None:
            return None
        return next((member for member in self.members if member.account_id == account_id), None)

    def is_host(self, account_id: AccountId | None) -> bool:
        member = self.member_of(account_id)
        return account_id == self.host_id or bool(member and member.co_host and member.in_room)

    def with_members(self, changed: Iterable[Member]) -> Self:
        """Each takes the place of the member with its number."""
        by_number = {member.number: member for member in changed}
        return replace(self, members=tuple(by_number.get(m.number, m) for m in self.members))
