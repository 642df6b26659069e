"""Who is wanted in a seat, and the names that they sit under."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tidehall.bots.levels import Level
from tidehall.errors import Refusal
from tidehall.house.accounts import names
from tidehall.house.accounts.accounts import Account
from tidehall.house.games.hosted_game import Seat
from tidehall.house.games.kind import AnyKind
from tidehall.house.ids import SeatNumber

BOT_NAMES = ("Pebble", "Marlin", "Kelp", "Limpet", "Coral", "Puffin")


@dataclass(frozen=True)
class Player:
    """A person at the host's screen, a bot, whoever joins, or a player who is challenged."""

    kind: Literal["person", "bot", "open", "invited"]
    name: str | None = None
    level: Level = "easy"


def seat_for(host: Account, player: Player, others: Sequence[Seat | Player] = ()) -> Seat:
    if player.kind == "invited":
        raise Refusal("bad_request", "only a new game can keep a seat for someone by name")
    if player.kind == "open":
        return Seat()
    if player.kind == "person":
        name = host.name if player.name in (None, host.name) else names.clean(player.name or "")
        return Seat(name, host.id, "program" if host.bot else None)
    name = _free_bot_name(others) if player.name is None else names.clean(player.name)
    return Seat(name, host.id, player.level)


def with_seat(seats: tuple[Seat, ...], number: SeatNumber, seat: Seat) -> tuple[Seat, ...]:
    seats = (*seats[:number], seat, *seats[number + 1 :])
    check_names(seats)
    return seats


def with_name_freed(seats: tuple[Seat, ...], name: str) -> tuple[Seat, ...]:
    """Rename a bot that has the name of a person who is joining."""
    return tuple(
        replace(seat, name=_free_bot_name(seats))
        if seat.level and names.key(seat.name or "") == names.key(name)
        else seat
        for seat in seats
    )


def check_seats(kind: AnyKind, seats: tuple[Seat, ...]) -> None:
    check_names(seats)
    for seat in seats:
        if seat.level:
            kind.check_level(seat.level)


def check_names(seats: tuple[Seat, ...]) -> None:
    seated = [seat.name for seat in seats if seat.name]
    keys = [names.key(name) for name in seated]
    for name, key in zip(seated, keys, strict=True):
        if keys.count(key) > 1:
            raise Refusal("name_taken", "two players cannot both be called {name}", name=name)


def _free_bot_name(others: Sequence[Seat | Player]) -> str:
    taken = {names.key(other.name) for other in others if other.name}
    return next(name for name in BOT_NAMES if names.key(name) not in taken)
