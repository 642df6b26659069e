"""A game as a front end gets it: the rules' own view, under a heading of who plays."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal

from tidehall import flut
from tidehall.conflux import view as conflux_view
from tidehall.conflux.phrases import Language
from tidehall.errors import Refusal
from tidehall.flut import view as flut_view
from tidehall.frozen import built
from tidehall.house.games import storage
from tidehall.house.games.hosted_game import Champion, Notes, Seat, Sitting, Status, Timing
from tidehall.house.games.moves import acting_seat
from tidehall.house.transaction import Transaction
from tidehall.records import Record

_MAX_NAME_SHOWN = 40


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
    players: tuple[Seated, ...]
    local: bool
    """Whether the viewer has this game to themselves, at one screen or with bots."""
    counted: bool
    successor: str | None
    table: int | None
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
    wall_changes: int


@dataclass(frozen=True)
class FlutView(flut_view.View, Heading):
    game: Literal["flut"]
    entered_hall: tuple[int, ...]
    practice: bool
    """Whether a hint was given or a move taken back, so that the game counts nowhere."""


@dataclass(frozen=True)
class OwnPhrases:
    name: str
    """The pack's."""
    by: int | None
    """The seat of the host who wrote them, in a game online."""


@dataclass(frozen=True)
class ConfluxView(conflux_view.View, Heading):
    game: Literal["conflux"]
    champion: Champion | None
    may_continue: bool
    language: Language
    categories: tuple[str, ...]
    """Those that the phrase was drawn from; empty for all."""
    pack: OwnPhrases | None


View = FlutView | ConfluxView


def view(sitting: Sitting, account_id: int | None, at: datetime) -> View:
    game, notes = sitting.game, sitting.notes
    due = sitting.due(at)
    seat = acting_seat(sitting, account_id, due) if due else None
    # The rules know nothing of games that wait or were discarded, in which nobody is due.
    shared: dict[str, Any] = dict(
        due=due,
        id=sitting.id,
        number=sitting.number,
        status=sitting.status,
        revision=sitting.revision,
        changed_at=sitting.changed_at,
        **_personal_heading(sitting, account_id),
        counted=notes.counted,
        successor=notes.successor,
        table=notes.table,
        by_name=bool(notes.invited),
        expires=sitting.timing.expires,
        deadlines=sitting.timing.limits,
        timed_out=notes.timed_out,
        voided=notes.voided,
        wall_changes=notes.wall_changes,
    )
    if isinstance(game, flut.Game):
        shown = vars(flut_view.view(game, seat, at)) | shared
        coached = {"entered_hall": notes.entered_hall, "practice": notes.practice}
        return built(FlutView, {"game": "flut", **shown, **coached})
    shown = vars(conflux_view.view(game, seat, at)) | shared
    puzzles, hosts = notes.puzzles, sitting.seats_of(notes.puzzles.owner)
    author = hosts[0] if hosts and not sitting.local else None
    return ConfluxView(
        **shown,
        game="conflux",
        champion=notes.champion,
        may_continue=sitting.may_continue,
        language=puzzles.language,
        categories=puzzles.categories,
        pack=OwnPhrases(puzzles.pack_name, author) if puzzles.pack else None,
    )


def differences(sitting: Sitting, account_id: int | None, due: tuple[int, ...]) -> dict[str, Any]:
    """What an account's view of a game of Flut! has in place of a spectator's."""
    game, seat = sitting.game, acting_seat(sitting, account_id, due)
    assert isinstance(game, flut.Game)
    return {
        **_personal_heading(sitting, account_id),
        "legal": game.buckets(seat) if seat in due else (),
    }


def _personal_heading(sitting: Sitting, account_id: int | None) -> dict[str, Any]:
    own = sitting.seats_of(account_id)
    return {
        "players": tuple(Seated(s.name, s.bot, n in own) for n, s in enumerate(sitting.seats)),
        "local": sitting.local and account_id in sitting.account_ids,
        "joinable": sitting.free_seat(account_id) is not None,
    }


def public_record(tx: Transaction, game_id: str) -> Record:
    sitting = storage.load(tx, game_id)
    if sitting.kind == "conflux" and not sitting.game.over:
        raise Refusal("forbidden", "a CONFLUX record holds the secrets, so it waits for the end")
    return storage.record(tx, sitting)


def replay(record: Record, now: datetime, seat: int | None = None) -> list[View]:
    """A record's start and the moment after each move, as a spectator or a seat saw them."""
    if seat is not None and seat >= len(record.players):
        raise Refusal("not_found", "there is no such seat")
    # Each seat stands for an account of its own.
    seats = tuple(Seat(name[:_MAX_NAME_SHOWN], n) for n, name in enumerate(record.players))
    start = Sitting(
        0, "", "running", record.start, record.start, seats, Notes(), Timing(now), 0, now, None
    )
    return [
        view(
            replace(start, game=game, status="over" if game.over else "running", revision=game.seq),
            seat,
            game.latest or now,
        )
        for game in record.positions()
    ]
