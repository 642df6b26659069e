"""Acting on the deadlines in the database, with or without visitors, and after a restart."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import select, update

from tidehall.errors import IllegalMove, Refusal
from tidehall.house import bots, watching
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games

_log = logging.getLogger(__name__)

# Also how long a change made by another process can go unnoticed.
_LONGEST_SLEEP = 0.25
_BATCH = 32
_RETRY_AFTER = timedelta(minutes=1)


async def keep_sweeping(house: House) -> None:
    while True:
        house.changes.deadline_set.clear()
        sleep = _LONGEST_SLEEP
        try:
            if upcoming := await sweep(house):
                sleep = min(sleep, (upcoming - house.now()).total_seconds())
            await watching.notice_other_processes(house)
        except Refusal as refusal:
            _log.warning("%s", refusal)
        except Exception:
            _log.exception("the sweep failed")
        with suppress(TimeoutError):
            async with asyncio.timeout(sleep):
                await house.changes.deadline_set.wait()


async def sweep(house: House) -> datetime | None:
    """Act once in the games that are due. Returns the earliest deadline that was found."""
    deadlines = await house.read(_earliest)
    now = house.now()
    await asyncio.gather(*(_wake(house, game_id) for game_id, at in deadlines if at <= now))
    return deadlines[0][1] if deadlines else None


async def _wake(house: House, game_id: str) -> None:
    try:
        await bots.take_turn(house, game_id)
    except IllegalMove:
        # The offer to solve can lapse while a bot thinks. The next sweep asks it again.
        pass
    except Exception as error:
        if isinstance(error, Refusal) and error.code == "unavailable":
            raise
        _log.exception("game %s cannot go on, and is tried again in a minute", game_id)
        await house.write(_postpone, game_id)


def _earliest(tx: Transaction) -> list[tuple[str, datetime]]:
    query = select(games.c.id, games.c.wake_at).where(games.c.wake_at.is_not(None))
    rows = tx.db.execute(query.order_by(games.c.wake_at).limit(_BATCH))
    return [(row.id, row.wake_at) for row in rows]


def _postpone(tx: Transaction, game_id: str) -> None:
    tx.db.execute(update(games).where(games.c.id == game_id).values(wake_at=tx.now + _RETRY_AFTER))
