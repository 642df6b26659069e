"""Acting on the deadlines in the database, with or without visitors, and after a restart."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

from sqlalchemy import select, update

from tidehall.errors import IllegalMove, Refusal
from tidehall.house import absence, bots, deadlines, watching
from tidehall.house.games import load
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games

_log = logging.getLogger(__name__)

# Also how long a change made by another process can go unnoticed.
_LONGEST_SLEEP = 0.25
# A gap this long between two sweeps means that the machine slept or the process was frozen.
_OUTAGE_SECONDS = 30
_BATCH = 32
_RETRY_AFTER = timedelta(minutes=1)


@asynccontextmanager
async def sweeping(house: House) -> AsyncIterator[None]:
    task = asyncio.create_task(keep_sweeping(house))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def catch_up(house: House) -> None:
    """Do all that is due by now."""
    now = house.now()
    while (earliest := await sweep(house)) and earliest <= now:
        pass


async def keep_sweeping(house: House, real_time: Callable[[], float] = time.time) -> None:
    """Call `absence.forgive_outage` first: a server's start ends an outage too."""
    swept = real_time()
    while True:
        house.changes.deadline_set.clear()
        sleep = _LONGEST_SLEEP
        try:
            if real_time() - swept > _OUTAGE_SECONDS:
                await house.write(absence.forgive_outage)
            swept = real_time()
            if upcoming := await sweep(house):
                sleep = min(sleep, (upcoming - house.now()).total_seconds())
            await watching.notice_other_processes(house)
        except Refusal as refusal:
            # Nobody can move while the database is away, however short a time that is.
            swept = -math.inf
            _log.warning("%s", refusal)
        except Exception:
            _log.exception("the sweep failed")
        with suppress(TimeoutError):
            async with asyncio.timeout(sleep):
                await house.changes.deadline_set.wait()


async def sweep(house: House) -> datetime | None:
    """Act once in the games that are due. Returns the earliest deadline that was found."""
    earliest = await house.read(_earliest)
    now = house.now()
    await asyncio.gather(*(_wake(house, game_id) for game_id, at in earliest if at <= now))
    return earliest[0][1] if earliest else None


async def _wake(house: House, game_id: str) -> None:
    try:
        sitting, now = await house.read(load, game_id), house.now()
        bot_turn = deadlines.bot_turn(sitting, now, house.settings)
        if bot_turn and bot_turn <= now:
            await bots.take_turn(house, game_id)
        else:
            await house.write(absence.enforce, game_id)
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
