"""Following a game, change by change, whichever process makes the changes."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import lists, storage
from tidehall.house.games.hosted_game import Sitting
from tidehall.house.house import House
from tidehall.house.live.topics import Inbox
from tidehall.house.transaction import Transaction
from tidehall.store import tables

_IDS_PER_QUERY, _SECONDS_BETWEEN_QUERIES = 500, 0.25
_SECONDS_BETWEEN_LOOKS = 1


async def follow(house: House, game_id: str) -> AsyncGenerator[Sitting]:
    """The game now, then after every change. No move is skipped: a missed pair must be seen."""
    with house.changes.listen(game_id) as inbox:
        seen = await house.read(storage.load, game_id)
        steps = [seen]
        while not house.changes.closed:
            for seen in steps:
                inbox.revision = seen.revision
                yield seen
            steps = await _steps(house, seen, await inbox.get())


async def follow_account(house: House, account: Account) -> AsyncGenerator[Sitting]:
    """An account's unfinished games now, then each of its games after every change."""
    seen: dict[str, Sitting] = {}
    with house.changes.listen(account.id) as inbox:
        async for notice in _account_notices(house, account, inbox, seen):
            known = seen.get(notice.id)
            for step in await _steps(house, known, notice) if known else [notice]:
                seen[step.id] = step
                yield step


async def _account_notices(
    house: House, account: Account, inbox: Inbox, seen: dict[str, Sitting]
) -> AsyncGenerator[Sitting]:
    """This process's changes at once, and those of others at the next look."""
    while not house.changes.closed:
        changed = []
        # A stream outlasts a database that is away for a while.
        with suppress(Refusal):
            changed = await house.read(_changed_games, account, dict(seen))
        for notice in changed:
            yield notice
        for game_id in [each.id for each in seen.values() if not each.active and inbox.empty]:
            del seen[game_id]
        next_look = asyncio.get_running_loop().time() + _SECONDS_BETWEEN_LOOKS
        while heard := await inbox.get_before(next_look):
            yield heard


def _changed_games(tx: Transaction, account: Account, seen: dict[str, Sitting]) -> list[Sitting]:
    followed = {*lists.open_ids(tx, account), *(each.id for each in seen.values() if each.active)}
    revisions = _revisions(tx, list(followed))
    return lists.readable(
        tx, (each for each, now in revisions if each not in seen or seen[each].revision < now)
    )


async def _steps(house: House, seen: Sitting, notice: Sitting | None) -> list[Sitting]:
    if notice and notice.revision <= seen.revision + 1:
        return [notice] if notice.revision > seen.revision else []
    try:
        return await house.read(_since, seen)
    except Refusal as refusal:
        if refusal.code != "unavailable":
            raise
        # The next look finds this watcher still behind.
        return []


async def keep_looking(house: House) -> None:
    """Send watchers to the log of each game that another process has taken further.

    SQLite announces nothing, and what PostgreSQL announces to a server that is away is lost.
    """
    while True:
        watched = house.changes.watched()
        for start in range(0, len(watched) or 1, _IDS_PER_QUERY):
            await asyncio.sleep(_SECONDS_BETWEEN_QUERIES)
            if some := watched[start : start + _IDS_PER_QUERY]:
                # The sweeper reports a database that is away.
                with suppress(Refusal):
                    for game_id, revision in await house.read(_revisions, some):
                        house.changes.hint(game_id, revision)


def _revisions(tx: Transaction, game_ids: list[str]) -> list[tuple[str, int]]:
    columns = tables.games.c
    query = select(columns.id, columns.revision).where(columns.id.in_(game_ids))
    return [(row.id, row.revision) for row in tx.db.execute(query)]


def _since(tx: Transaction, seen: Sitting) -> list[Sitting]:
    now = storage.load(tx, seen.id)
    if now.revision <= seen.revision:
        return []
    if now.notes.undos != seen.notes.undos:
        return [now]
    # A game that was waiting has been dealt again since.
    known = seen.game if seen.game.seq else now.start
    missed = storage.log(tx, now.number, now.start, after=known.seq)[:-1]
    between = list(accumulate(missed, lambda game, move: game.play(move), initial=known))[1:]
    then = replace(now, status="running", notes=seen.notes)
    steps = [
        replace(then, game=game, revision=now.revision - len(between) + index)
        for index, game in enumerate(between)
    ]
    return [*steps, now]
