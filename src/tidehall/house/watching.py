"""Following a game, change by change, whichever process makes the changes."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import replace
from itertools import accumulate

from sqlalchemy import select

from tidehall.house import games
from tidehall.house.house import House
from tidehall.house.sitting import Sitting
from tidehall.house.transaction import Transaction
from tidehall.store import tables

_IDS_PER_QUERY = 500


async def follow(house: House, game_id: str) -> AsyncGenerator[Sitting]:
    """The game now, then after every change. No move is skipped: a missed pair must be seen."""
    with house.changes.listen(game_id) as inbox:
        steps = [await house.read(games.load, game_id)]
        while not house.changes.closed:
            for seen in steps:
                inbox.revision = seen.revision
                yield seen
            notice = await inbox.get()
            if notice and notice.revision <= seen.revision + 1:
                steps = [notice] if notice.revision > seen.revision else []
            else:
                steps = await house.read(_since, seen)


async def notice_other_processes(house: House) -> None:
    """Send watchers to the log of each game that is further on than they are."""
    watched = house.changes.watched()
    for start in range(0, len(watched), _IDS_PER_QUERY):
        for game_id, revision in await house.read(_revisions, watched[start:][:_IDS_PER_QUERY]):
            house.changes.hint(game_id, revision)
        await asyncio.sleep(0)


def _revisions(tx: Transaction, game_ids: list[str]) -> list[tuple[str, int]]:
    columns = tables.games.c
    query = select(columns.id, columns.revision).where(columns.id.in_(game_ids))
    return [(row.id, row.revision) for row in tx.db.execute(query)]


def _since(tx: Transaction, seen: Sitting) -> list[Sitting]:
    now = games.load(tx, seen.id)
    if now.revision <= seen.revision:
        return []
    # A game that was waiting has been dealt again since.
    known = seen.game if seen.game.seq else now.start
    missed = games.log(tx, now.number, now.start, after=known.seq)[:-1]
    between = list(accumulate(missed, lambda game, move: game.play(move), initial=known))[1:]
    then = replace(now, status="running", notes=seen.notes)
    steps = [
        replace(then, game=game, revision=now.revision - len(between) + index)
        for index, game in enumerate(between)
    ]
    return [*steps, now]
