"""The moves of both games, and their form in a record."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import datetime
from typing import Any, ClassVar

from tidehall.errors import BadRecord, IllegalMove
from tidehall.rules import fields

_BUCKET_NAME = re.compile(r"[a-zA-Z][0-9]{1,9}")


@dataclass(frozen=True)
class Move:
    """What every move has: the seat that makes it and, where the rules ask, a time."""

    action: ClassVar[str]
    seat: int
    _: KW_ONLY
    at: datetime | None = None

    def __post_init__(self) -> None:
        if self.at is not None:
            object.__setattr__(self, "at", fields.moment("at", self.at))


@dataclass(frozen=True)
class Fill(Move):
    action = "fill"
    bucket: str

    def __post_init__(self) -> None:
        super().__post_init__()
        name = fields.text("bucket", self.bucket).strip()
        if not _BUCKET_NAME.fullmatch(name):
            raise BadRecord(
                "{name} is not a bucket's name, such as c3", name=fields.quoted(self.bucket)
            )
        object.__setattr__(self, "bucket", f"{name[0].lower()}{int(name[1:])}")


@dataclass(frozen=True)
class Pick(Move):
    action = "pick"
    square: int

    def __post_init__(self) -> None:
        super().__post_init__()
        fields.whole_number("square", self.square)


@dataclass(frozen=True)
class Solve(Move):
    action = "solve"


@dataclass(frozen=True)
class Guess(Move):
    action = "guess"
    text: str

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "text", fields.text("text", self.text))


@dataclass(frozen=True)
class Resign(Move):
    action = "resign"
    reason: str | None = None


def read_move(written: object, actions: Sequence[str], *, seats: int, timed: bool) -> Move:
    """A move from its JSON form. Unless the game is `timed`, its time is ignored."""
    if not isinstance(written, dict):
        raise BadRecord("a move must be a JSON object")
    action = fields.one_of("action", fields.required(written, "action"), actions)
    seat = fields.whole_number("seat", fields.required(written, "seat"), range(seats))
    at = fields.moment("at", fields.required(written, "at")) if timed else None
    match action:
        case "fill":
            return Fill(seat, fields.required(written, "bucket"), at=at)
        case "pick":
            return Pick(seat, fields.required(written, "square"), at=at)
        case "solve":
            return Solve(seat, at=at)
        case "guess":
            return Guess(seat, fields.required(written, "text"), at=at)
    return Resign(seat, "timeout" if written.get("reason") == "timeout" else None, at=at)


def write_move(move: Move) -> dict[str, Any]:
    at = move.at and fields.write_moment(move.at)
    details = {key: value for key, value in vars(move).items() if key != "at"}
    written = {"seat": move.seat, "action": move.action, **details, "at": at}
    return {key: value for key, value in written.items() if value is not None}


def check_playable(move: Move, actions: Sequence[str], *, seats: int, over: bool) -> None:
    """The checks with which every move of either game begins."""
    fields.one_of("action", move.action, actions)
    fields.whole_number("seat", move.seat, range(seats))
    if over:
        raise IllegalMove("game_over", "the game is over")


def check_order(at: datetime | None, latest: datetime | None) -> None:
    if at and latest and at < latest:
        raise BadRecord(
            "time runs backwards, from {latest} to {at}",
            latest=fields.write_moment(latest),
            at=fields.write_moment(at),
        )
