"""The biggest flood of a finished game of Flut!, which screens replay at its end."""

import asyncio
from dataclasses import dataclass
from typing import cast

from cachetools import LRUCache

from tidehall import flut
from tidehall.flut.board import Wave
from tidehall.house import rate_limits
from tidehall.house.flut import finished_games
from tidehall.house.flut.news import course
from tidehall.house.games import records
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.records import Record

_KEPT = 500
_MOVES_PER_USE = 10

_Key = tuple[str, int]
"""A game's id and revision, since a practice game can be given another end."""


@dataclass(frozen=True)
class Flood:
    move: int
    """The number of the move that caused it, from 1."""
    seat: int
    bucket: str
    filled: int
    """How many buckets it made full."""
    taken: int
    """How many it took from other players."""
    levels: tuple[str, ...]
    owners: tuple[str, ...]
    """With `levels`, the board before the move."""
    waves: tuple[Wave, ...]


class BiggestFloods:
    """The latest that were found."""

    def __init__(self) -> None:
        self.found: LRUCache[_Key, Flood | None] = LRUCache(_KEPT)
        # Each search that runs makes a move wait longer for the interpreter.
        self.searching = asyncio.Lock()


async def biggest_flood(house: House, game_id: str, sender: str) -> Flood | None:
    """Searched for once, however many ask."""
    game = await house.read(finished_games.load, game_id)
    floods, key = house.parts[BiggestFloods], (game_id, game.revision)
    if key in floods.found:
        return floods.found[key]
    async with floods.searching:
        if key not in floods.found:
            uses = 1 + game.position.seq // _MOVES_PER_USE
            house.rate_limits.spend(rate_limits.REPLAYS, sender, uses)
            floods.found[key] = await house.read(_search, game_id)
        return floods.found[key]


def biggest_in(record: Record) -> Flood | None:
    step = course.biggest_flood(course.steps(cast("flut.Game", record.start), record.moves))
    if step is None:
        return None
    return Flood(
        move=step.move,
        seat=step.seat,
        bucket=step.waves[0][0].source,
        filled=step.filled,
        taken=step.taken,
        levels=step.before.level_rows,
        owners=step.before.owner_rows,
        waves=step.waves,
    )


def _search(tx: Transaction, game_id: str) -> Flood | None:
    return biggest_in(records.whole(tx, finished_games.load(tx, game_id)))
