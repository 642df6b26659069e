"""Acting on the deadlines in the database, with or without visitors, and after a restart."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

from sqlalchemy import select

from tidehall.errors import IllegalMove, Refusal
from tidehall.house.bots import turns
from tidehall.house.bots.turns import RunningTurns
from tidehall.house.clocks import pulse, timeouts
from tidehall.house.clocks.alarm import Alarm
from tidehall.house.clocks.pulse import Pulse
from tidehall.house.games import storage
from tidehall.house.games.hosting import organisers_in
from tidehall.house.games.organisers import Organiser
from tidehall.house.house import House
from tidehall.house.live import other_processes, presence, visits
from tidehall.house.players import history
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games

_log = logging.getLogger(__name__)

# How long a deadline that another process has set can go unnoticed.
_LONGEST_SLEEP = 0.25
# Each try goes through all the games with a deadline.
_SLEEP_WHILE_FAILING = 1
_BATCH = 32
_RETRY_AFTER = timedelta(minutes=1)


@asynccontextmanager
async def sweeping(house: House) -> AsyncIterator[None]:
    """Keep the house going in the background: deadlines, bots, and other processes' changes."""
    loops = [keep_sweeping, other_processes.keep_polling, presence.keep_storing, history.keep_up]
    if house.parts[Pulse].role != "private":
        loops.append(visits.keep_storing)
    running = [asyncio.create_task(each(house)) for each in loops]
    try:
        with other_processes.listening(house):
            yield
    finally:
        # A bot that is cut short is still due, and is asked again by the next process.
        tasks = [*running, *house.parts[RunningTurns].values()]
        for each in tasks:
            each.cancel()
        await asyncio.wait(tasks)


async def catch_up(house: House) -> None:
    """Do all that is due by now."""
    now, thinking = house.now(), house.parts[RunningTurns]
    while True:
        if thinking:
            # A long wait without a sweep would look like an outage.
            await asyncio.wait(list(thinking.values()), timeout=_LONGEST_SLEEP)
        were_thinking = bool(thinking)
        earliest = await sweep(house)
        if not (were_thinking or thinking or (earliest and earliest <= now)):
            return


async def keep_sweeping(house: House) -> None:
    alarm, failing = house.parts[Alarm], False
    while True:
        # Twice the sleep, to allow for the time that the sweep itself takes.
        alarm.reset(next_sweep=house.now() + timedelta(seconds=2 * _LONGEST_SLEEP))
        sleep = _LONGEST_SLEEP
        try:
            if upcoming := await sweep(house):
                sleep = min(sleep, (upcoming - house.now()).total_seconds())
            failing = False
        except Refusal as refusal:
            if not failing:
                _log.warning("%s", refusal)
            # Nobody can move while the database is unavailable, so even a moment is an outage.
            house.parts[Pulse].failed = True
            failing, sleep = True, _SLEEP_WHILE_FAILING
        except Exception:
            _log.exception("the sweep failed")
        await alarm.wait(sleep)


async def sweep(house: House) -> datetime | None:
    """Act once in the games and events that are due. Returns the earliest deadline that was found.

    It starts bots thinking but does not wait for them, so that they hold up no other deadline.
    """
    await pulse.check(house)
    thinking = list(house.parts[RunningTurns])
    of_games, of_events = await house.read(lambda tx: (_earliest(tx, thinking), _of_events(tx)))
    now = house.now()
    due = (game_id for game_id, at in of_games if at <= now)
    await asyncio.gather(*(_guarded(house, game_id, _wake) for game_id in due))
    for organiser, at in of_events:
        if at <= now:
            await house.write(organiser.wake)
    return min((at for _, at in (*of_games, *of_events)), default=None)


async def _wake(house: House, game_id: str) -> None:
    game, now = await house.read(storage.load, game_id), house.now()
    bot_turn, thinking = turns.begins_at(house, game, now), house.parts[RunningTurns]
    if not bot_turn or bot_turn > now:
        await house.write(timeouts.enforce, game_id)
    elif game_id not in thinking:
        thinking[game_id] = asyncio.create_task(_bot_turn(house, game_id))


async def _bot_turn(house: House, game_id: str) -> None:
    try:
        await _guarded(house, game_id, turns.take_turn)
    except Refusal as refusal:
        _log.warning("%s", refusal)
        await asyncio.sleep(_LONGEST_SLEEP)
    finally:
        del house.parts[RunningTurns][game_id]
        house.parts[Alarm].ring()


async def _guarded(
    house: House, game_id: str, act: Callable[[House, str], Awaitable[None]]
) -> None:
    """Only an unavailable database stops the sweep. One game's fault does not."""
    try:
        await act(house, game_id)
    except IllegalMove:
        # The offer to solve can lapse while a bot thinks. The next sweep asks it again.
        pass
    except Exception as error:
        if isinstance(error, Refusal) and error.code == "unavailable":
            raise
        known = isinstance(error, Refusal)
        message = "game %s cannot go on, and is tried again in a minute: %s"
        _log.error(message, game_id, error if known else "", exc_info=not known)
        await house.write(storage.postpone, game_id, _RETRY_AFTER)


def _earliest(tx: Transaction, skipped: list[str]) -> list[tuple[str, datetime]]:
    query = select(games.c.id, games.c.wake_at).where(games.c.wake_at.is_not(None))
    rows = tx.db.execute(query.order_by(games.c.wake_at).limit(_BATCH + len(skipped)))
    return [(row.id, row.wake_at) for row in rows if row.id not in skipped]


def _of_events(tx: Transaction) -> list[tuple[Organiser, datetime]]:
    return [(each, at) for each in organisers_in(tx) if (at := each.next_deadline(tx))]
