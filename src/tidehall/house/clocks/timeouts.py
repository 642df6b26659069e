"""Absent players: running out of time, holidays, outages, and leaving for good."""

from dataclasses import replace
from datetime import date, timedelta

from sqlalchemy import select

from tidehall import flut
from tidehall.house.accounts.accounts import Account
from tidehall.house.clocks import holidays
from tidehall.house.games import lists, moves, seating, storage
from tidehall.house.games.hosted_game import Sitting
from tidehall.house.transaction import Transaction
from tidehall.rules.moves import Resign
from tidehall.store import tables

_LONGEST_GRACE = timedelta(days=1)


def enforce(tx: Transaction, game_id: str) -> None:
    """Do what a game's clocks ask for. Saving it is what sends the notices that are due."""
    sitting = storage.load(tx, game_id, lock=True)
    timing = sitting.timing
    if sitting.wake_at is None or sitting.wake_at > tx.now:
        return
    late = [(limit, seat) for seat, limit in enumerate(timing.limits) if limit and limit <= tx.now]
    if late:
        # One at a time: the game may end with the first, and the next sweep sees to the rest.
        moves.apply(tx, sitting, Resign(min(late)[1], "timeout"))
    elif timing.expires and timing.expires <= tx.now:
        seating.call_off(tx, sitting)
    else:
        storage.save(tx, sitting, sitting)


def forgive_outage(tx: Transaction) -> None:
    """Give everyone one move clock, or one day, to find that the house is back."""
    columns = tables.games.c
    soon = columns.wake_at <= tx.now + _LONGEST_GRACE
    for found in lists.readable(tx, tx.db.scalars(select(columns.id).where(soon)).all()):
        if found.timing.allowance is not None:
            sitting = storage.load(tx, found.id, lock=True)
            live = sitting.status == "running" and not sitting.daily
            grace = timedelta(seconds=found.timing.allowance) if live else _LONGEST_GRACE
            timing = replace(sitting.timing, safe_until=tx.now + grace)
            storage.save(tx, sitting, replace(sitting, timing=timing))
        elif found.wake_at and found.wake_at > tx.now and not found.daily:
            # A bot's turn may have been claimed by the process that went down.
            storage.save(tx, storage.load(tx, found.id, lock=True), found)


def declare_holiday(tx: Transaction, account: Account, first: date, last: date) -> holidays.Plan:
    holidays.declare(tx, account.id, first, last)
    return _replanned(tx, account)


def cancel_holiday(tx: Transaction, account: Account, holiday_id: int) -> holidays.Plan:
    holidays.cancel(tx, account.id, holiday_id)
    return _replanned(tx, account)


def withdraw(tx: Transaction, account: Account) -> None:
    """Take an account out of every game in which others would wait for it."""
    columns = tables.games.c
    waiting = select(columns.id).where(columns.wake_at.is_not(None), columns.status == "waiting")
    for found in lists.readable(tx, tx.db.scalars(waiting.order_by(columns.wake_at)).all()):
        if account.id in found.notes.invited:
            seating.leave(tx, account, found.id)
    for found in lists.open_games(tx, account):
        if found.status == "waiting":
            seating.leave(tx, account, found.id)
        elif not found.local:
            sitting = storage.load(tx, found.id, lock=True)
            for seat in sitting.seats_of(account.id):
                if sitting.active and not _resigned(sitting, seat):
                    sitting = moves.apply(tx, sitting, Resign(seat))


def _resigned(sitting: Sitting, seat: int) -> bool:
    return isinstance(sitting.game, flut.Game) and seat in sitting.game.resigned


def _replanned(tx: Transaction, account: Account) -> holidays.Plan:
    for found in lists.open_games(tx, account):
        if found.daily and found.timing.limits:
            sitting = storage.load(tx, found.id, lock=True)
            storage.save(tx, sitting, sitting)
    return holidays.plan(tx, account.id)
