"""Absent players: running out of time, holidays, outages, and leaving for good."""

from dataclasses import replace
from datetime import date, timedelta

from sqlalchemy import select

from tidehall.house.accounts.accounts import Account
from tidehall.house.clocks import holidays
from tidehall.house.games import lists, moves, seating, storage
from tidehall.house.transaction import Transaction
from tidehall.rules.moves import Resign
from tidehall.store.tables import games

_LONGEST_GRACE = timedelta(days=1)


def enforce(tx: Transaction, game_id: str) -> None:
    """Act on a game's passed deadline: resign a player, give the game up, or send notices."""
    game = storage.load(tx, game_id, lock=True)
    timing = game.timing
    if game.wake_at is None or game.wake_at > tx.now:
        return
    late = [(limit, seat) for seat, limit in enumerate(timing.limits) if limit and limit <= tx.now]
    if late:
        # One at a time: the game may end with the first, and the next sweep handles the rest.
        moves.apply(tx, game, Resign(min(late)[1], "timeout"))
    elif timing.expires and timing.expires <= tx.now:
        seating.call_off(tx, game)
    else:
        _refresh_deadlines(tx, game_id)


def forgive_outage(tx: Transaction) -> None:
    """Give everyone one move clock, or one day, to find that the house is back."""
    soon = select(games.c.id).where(games.c.wake_at <= tx.now + _LONGEST_GRACE)
    for found in lists.found_by(tx, soon):
        if found.timing.allowance is not None:
            game = storage.load(tx, found.id, lock=True)
            live = game.status == "running" and not game.daily
            grace = timedelta(seconds=found.timing.allowance) if live else _LONGEST_GRACE
            timing = replace(game.timing, safe_until=tx.now + grace)
            storage.save(tx, game, replace(game, timing=timing))
        elif found.wake_at and found.wake_at > tx.now and not found.daily:
            # A bot's turn may have been claimed by the process that went down.
            _refresh_deadlines(tx, found.id)


def declare_holiday(tx: Transaction, account: Account, first: date, last: date) -> holidays.Plan:
    holidays.declare(tx, account.id, first, last)
    return _apply_holidays(tx, account)


def cancel_holiday(tx: Transaction, account: Account, holiday_id: int) -> holidays.Plan:
    holidays.cancel(tx, account.id, holiday_id)
    return _apply_holidays(tx, account)


def withdraw(tx: Transaction, account: Account) -> None:
    """Take an account out of every game in which others would wait for it."""
    for found in lists.invitations(tx, account.id):
        seating.leave(tx, account, found.id)
    for found in lists.open_games(tx, account.id):
        if found.status == "waiting":
            seating.leave(tx, account, found.id)
        elif not found.local:
            game = storage.load(tx, found.id, lock=True)
            for seat in game.seats_of(account.id):
                if game.active and seat not in game.position.resigned:
                    game = moves.apply(tx, game, Resign(seat))


def _apply_holidays(tx: Transaction, account: Account) -> holidays.Plan:
    for game in lists.open_games(tx, account.id):
        if game.daily and game.timing.limits:
            _refresh_deadlines(tx, game.id)
    return holidays.plan(tx, account.id)


def _refresh_deadlines(tx: Transaction, game_id: str) -> None:
    """Saving a game works its deadlines out again, and queues the notices that are due."""
    game = storage.load(tx, game_id, lock=True)
    storage.save(tx, game, game)
