"""Who is wanted in a seat, and the names that they sit under."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, takewhile
from typing import Literal

from tidehall.bots.levels import Level
from tidehall.errors import Refusal
from tidehall.house.accounts import names
from tidehall.house.accounts.accounts import Account
from tidehall.house.games.hosted_game import Seat
from tidehall.house.games.kind import AnyKind
from tidehall.house.ids import SeatNumber

OPPONENTS: Mapping[Level, str] = {
    "beginner": "Shrimp",
    "easy": "Guppy",
    "medium": "Otter",
    "hard": "Mako",
    "master": "Kraken",
}
"""What a bot of each level is called, in every game and language."""

# In stored games from before the levels had names, a bot has the first of these that was free.
_FORMER_NAMES = ("Pebble", "Marlin", "Kelp", "Limpet", "Coral", "Puffin")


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
    if player.name is not None:
        return Seat(names.clean(player.name), host.id, player.level)
    # One's own scores know players by name, so a bot never takes its host's.
    taken = [host.name, *(other.name for other in others)]
    return Seat(_free_bot_name(player.level, taken), host.id, player.level)


def with_seat(seats: tuple[Seat, ...], number: SeatNumber, seat: Seat) -> tuple[Seat, ...]:
    seats = (*seats[:number], seat, *seats[number + 1 :])
    check_names(seats)
    return seats


def with_name_freed(seats: tuple[Seat, ...], name: str) -> tuple[Seat, ...]:
    """Rename a bot that has the name of a person who is joining."""
    return tuple(
        replace(seat, name=_free_bot_name(seat.level, [each.name for each in seats]))
        if seat.level and names.key(seat.name or "") == names.key(name)
        else seat
        for seat in seats
    )


def with_present_names(host: Account, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """For a game that follows an old one: a bot that nobody named gets its level's name."""
    keys = {names.key(seat.name) for seat in seats if seat.name}
    given_by_the_house = set(takewhile(lambda name: names.key(name) in keys, _FORMER_NAMES))
    for number, seat in enumerate(seats):
        if seat.level and seat.name in given_by_the_house:
            name = seat_for(host, Player("bot", level=seat.level), seats).name
            seats = with_seat(seats, SeatNumber(number), replace(seat, name=name))
    return seats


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


def _free_bot_name(level: Level, taken: Sequence[str | None]) -> str:
    keys = {names.key(name) for name in taken if name}
    numbered = (f"{OPPONENTS[level]} {number}" for number in count(2))
    return next(name for name in chain([OPPONENTS[level]], numbered) if names.key(name) not in keys)
