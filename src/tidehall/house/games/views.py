"""The heading: the part of a view that is the same for every kind of game."""

from dataclasses import dataclass
from datetime import datetime

from tidehall.house.games.hosted_game import HostedGame, Status
from tidehall.house.ids import AccountId


@dataclass(frozen=True)
class Seated:
    name: str | None
    """None while the seat is open."""
    bot: str | None
    """A built-in bot's level, or "program" for a bot account."""
    yours: bool


@dataclass(frozen=True)
class Heading:
    id: str
    number: int
    status: Status
    revision: int
    """Goes up with every change, including those that are not moves."""
    changed_at: datetime
    """For a finished game, when it ended."""
    players: tuple[Seated, ...]
    local: bool
    """Whether the viewer has this game to themselves, at one screen or with bots."""
    counted: bool
    successor: str | None
    table: int | None
    listed: bool
    """Whether anyone may find it in the lobby, while its players are there."""
    joinable: bool
    """Whether a seat is open to the viewer."""
    by_name: bool
    """Whether the open seats are kept for the players of the game before."""
    expires: datetime | None
    """When a game that has not filled is given up."""
    deadlines: tuple[datetime | None, ...]
    """When each seat runs out of time; empty if nobody can."""
    timed_out: tuple[int, ...]
    voided: bool
    paused: bool
    wall_changes: int
    may_post: bool
    """Whether the viewer may write on its wall, given a name and unless muted."""


def heading(
    game: HostedGame, account_id: AccountId | None, *, has_secrets: bool = False
) -> Heading:
    own = game.seats_of(account_id)
    # A spectator with a good memory could otherwise call out the squares.
    players_only = has_secrets and game.status == "running"
    return Heading(
        id=game.id,
        number=game.number,
        status=game.status,
        # `wall_changes` is part of the view, so a change to the wall makes a new revision of it.
        revision=game.revision + game.wall_revision,
        changed_at=game.ended_at or game.changed_at,
        players=tuple(Seated(seat.name, seat.bot, n in own) for n, seat in enumerate(game.seats)),
        local=game.local and account_id in game.account_ids,
        counted=game.counted,
        successor=game.successor,
        table=game.terms.table,
        listed=game.in_lobby,
        joinable=game.free_seat(account_id) is not None,
        by_name=bool(game.invited),
        expires=game.timing.expires,
        deadlines=game.timing.limits,
        timed_out=game.timed_out,
        voided=game.voided,
        paused=game.timing.paused_at is not None,
        wall_changes=game.wall_revision,
        may_post=not players_only or account_id in game.account_ids,
    )
