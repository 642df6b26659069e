"""Stepping through a record that a visitor brings. Nothing is stored."""

import asyncio
from dataclasses import replace
from datetime import datetime

from tidehall.errors import BadRecord, Refusal
from tidehall.house import kinds, rate_limits
from tidehall.house.games.hosted_game import HostedGame, Seat, Terms, Timing
from tidehall.house.games.moves import MAX_MOVES
from tidehall.house.house import House
from tidehall.house.ids import AccountId, SeatNumber
from tidehall.records import Record

_MAX_NAME_SHOWN = 40
_BYTES_PER_USE = 2048


async def replay(
    house: House, file: bytes, seat: SeatNumber | None, sender: str
) -> tuple[Record, list[kinds.View]]:
    """The record in a file, and its views as a seat saw them, or a spectator."""
    house.rate_limits.spend(rate_limits.REPLAYS, sender, uses=1 + len(file) // _BYTES_PER_USE)
    record = await asyncio.to_thread(Record.loads, file)
    # One more, for the resignation that ends a game at the limit.
    if len(record.moves) > MAX_MOVES + 1:
        raise BadRecord("a record may have {limit} moves at most", limit=MAX_MOVES)
    if seat is not None and seat >= len(record.players):
        raise Refusal("not_found", "there is no such seat")
    return record, await asyncio.to_thread(_views, record, seat, house.now())


def _views(record: Record, seat: SeatNumber | None, now: datetime) -> list[kinds.View]:
    """One for the start, and one after each move."""
    # Views are made for accounts, so each seat gets a pretend account with the seat's number.
    seats = (Seat(name[:_MAX_NAME_SHOWN], AccountId(n)) for n, name in enumerate(record.players))
    viewer = None if seat is None else AccountId(seat)
    game: HostedGame = HostedGame(
        number=0,
        id="",
        status="running",
        terms=Terms("online"),
        seats=tuple(seats),
        start=record.start,
        position=record.start,
        state=kinds.KINDS[record.start.kind].state_type(),
        timing=Timing(now),
        changed_at=now,
    )
    steps = (
        replace(game, position=each, status="over" if each.over else "running", revision=each.seq)
        for each in record.positions()
    )
    return [kinds.view(step, viewer, step.position.latest or now) for step in steps]
