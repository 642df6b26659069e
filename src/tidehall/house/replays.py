"""Stepping through a record that a visitor brings. Nothing is stored."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from tidehall.errors import BadRecord, Refusal
from tidehall.house import kinds, rate_limits
from tidehall.house.games import stand_ins
from tidehall.house.games.moves import MAX_MOVES
from tidehall.house.house import House
from tidehall.house.ids import SeatNumber
from tidehall.records import Record
from tidehall.rules.game import Game

_T = TypeVar("_T")

_MAX_NAME_SHOWN = 40
_BYTES_PER_USE = 2048
_MOVES_IN_A_PART = 50

# One thread for all: each that is busy makes a move wait longer for the interpreter.
_REPLAYING = ThreadPoolExecutor(1, "tidehall-replays")


async def replay(
    house: House, file: bytes, seat: SeatNumber | None, sender: str
) -> tuple[dict[str, Any], AsyncIterator[list[kinds.View]]]:
    """The record in a file without its notes, and its views as a seat saw them, or a spectator.

    Every move has been checked when this returns. The views are made as they are asked for.
    """
    house.rate_limits.spend(rate_limits.REPLAYS, sender, uses=1 + len(file) // _BYTES_PER_USE)
    record = await _in_turn(partial(Record.loads, file))
    # One more, for the resignation that ends a game at the limit.
    if len(record.moves) > MAX_MOVES + 1:
        raise BadRecord("a game file may have {limit} moves at most", limit=MAX_MOVES)
    if seat is not None and seat >= len(record.players):
        raise Refusal("not_found", "there is no such seat")
    positions = [each async for part in _in_parts(record.positions()) for each in part]
    written = await _in_turn(replace(record, notes={}).to_json)
    return written, _in_parts(_views(record, positions, seat, house.now()))


async def _in_turn(work: Callable[[], _T]) -> _T:
    return await asyncio.wrap_future(_REPLAYING.submit(work))


async def _in_parts(items: Iterator[_T]) -> AsyncIterator[list[_T]]:
    """Between two parts of a long record, other visitors' records get their turn."""
    while part := await _in_turn(lambda: list(islice(items, _MOVES_IN_A_PART))):
        yield part


def _views(
    record: Record, positions: list[Game], seat: SeatNumber | None, now: datetime
) -> Iterator[kinds.View]:
    """One for the start, and one after each move."""
    state = kinds.KINDS[record.start.kind].state_type()
    names = [name[:_MAX_NAME_SHOWN] for name in record.players]
    games = stand_ins.for_positions(positions, names, state, now)
    viewer = stand_ins.account_in(seat)
    return (kinds.view(game, viewer, game.position.latest or now) for game in games)
