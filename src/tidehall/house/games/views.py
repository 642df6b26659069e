"""The heading: the part of a view that is the same for every kind of game."""

from dataclasses import dataclass
from datetime import datetime

from tidehall.house.games import default_names
from tidehall.house.games.hosted_game import CalledOff, Gathering, HostedGame, Seat, Status
from tidehall.house.ids import AccountId


@dataclass(frozen=True)
class Seated:
    name: str | None
    """None while the seat is open."""
    bot: str | None
    """A built-in bot's level, or "program" for a bot account."""
    yours: bool
    kept_for: str | None
    """The name of the player that an empty seat is kept for, or who has declined it."""
    declined: bool
    """If so, the seat is open to whoever finds the game, and the challenger may offer it again."""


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
    unnamed: tuple[int, ...]
    """The viewer's seats that are in the scores as Player 1 or the like, and may take a name."""
    successor: str | None
    table: int | None
    listed: bool
    """Whether anyone may find it in the lobby, while its players are there."""
    joinable: bool
    """Whether a seat is open to the viewer."""
    by_name: bool
    """Whether the open seats are kept for the players of the game before."""
    by_invitation: bool
    """Whether it is found only by its link or a kept seat, while it waits."""
    challenger: int | None
    """The seat of whoever sent it, if the game is a challenge."""
    invited: bool
    """Whether a seat is kept for the viewer, who has yet to join or decline."""
    called_off: CalledOff | None
    """Why a game that waited was discarded, if not because its only player left."""
    rated: bool
    """Whether it is played for ratings; once it is over, whether it was rated."""
    move_seconds: float | None
    """The move clock of a live game online."""
    clock_starts: datetime | None
    """Until then the clock of the player on turn stands still. `deadlines` allows for that."""
    expires: datetime | None
    """When a game that has not filled is given up."""
    deadlines: tuple[datetime | None, ...]
    """When each seat runs out of time; empty if nobody can."""
    gathering: Gathering | None
    """A tournament's live game waits for its players before its clock starts."""
    no_shows: tuple[int, ...]
    """The seats that it has waited for in vain."""
    timed_out: tuple[int, ...]
    voided: bool
    paused: bool
    event: str | None
    """What it is one game of: `tournament:` and that one's id, or `party:` and a number."""
    wall_changes: int
    may_post: bool
    """Whether the viewer may write on its wall, given a name and unless muted."""


def heading(
    game: HostedGame,
    account_id: AccountId | None,
    *,
    has_secrets: bool = False,
    ranks_losers: bool = False,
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
        players=tuple(_seated(seat, yours=n in own) for n, seat in enumerate(game.seats)),
        local=game.local and account_id in game.account_ids,
        counted=game.counted,
        unnamed=default_names.unnamed(game, ranks_losers=ranks_losers) if own else (),
        successor=game.successor,
        table=game.terms.table,
        listed=game.in_lobby,
        joinable=game.free_seat(account_id) is not None,
        by_name=game.is_rematch,
        by_invitation=game.terms.by_invitation,
        challenger=game.challenger,
        invited=account_id in game.awaited,
        called_off=game.called_off,
        rated=is_rated(game),
        move_seconds=move_clock(game),
        clock_starts=_clock_starts(game),
        expires=game.timing.expires,
        deadlines=game.timing.limits,
        gathering=game.timing.gathering,
        no_shows=game.timing.no_shows,
        timed_out=game.timed_out,
        voided=game.voided,
        paused=game.timing.paused_at is not None,
        event=game.terms.event,
        wall_changes=game.wall_revision,
        may_post=not players_only or account_id in game.account_ids,
    )


def is_rated(game: HostedGame) -> bool:
    if game.results:
        return game.results[0].rated
    taken = [seat for seat in game.seats if not seat.open]
    between_people = len(game.account_ids) == len(taken) and not any(seat.bot for seat in taken)
    return game.terms.rated and between_people and not game.voided


def move_clock(game: HostedGame) -> float | None:
    return None if game.daily else game.terms.move_seconds


def _seated(seat: Seat, *, yours: bool) -> Seated:
    return Seated(seat.name, seat.bot, yours, seat.kept_name, seat.declined)


def _clock_starts(game: HostedGame) -> datetime | None:
    timing = game.timing
    on_turn = next((seat for seat, limit in enumerate(timing.limits) if limit), None)
    return None if game.daily or on_turn is None else timing.since + timing.pause(on_turn)
