"""The turns of the house's own bots: when each begins, and making its move."""

import asyncio
from dataclasses import replace
from datetime import datetime, timedelta

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.bots import threads
from tidehall.house.games import moves, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of
from tidehall.house.games.kind import Think
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.rules.moves import Move, Resign

_TAKEN_OVER_AFTER = timedelta(seconds=3)


class RunningTurns(dict[str, asyncio.Task[None]]):
    """The bots of this process that are thinking, by their game's id."""


def begins_at(where: House | Transaction, game: HostedGame, now: datetime) -> datetime | None:
    """When the next of the game's bots begins to think."""
    kind, settings, starts = kind_of(where, game), where.settings, []
    for seat in game.seat_numbers:
        level = game.seats[seat].level
        if level and (turn := kind.next_turn(game, seat, now)):
            # Time spent thinking is part of the pause.
            thinking = settings.bot_seconds if level in kind.slow_levels else 0
            pause = max(0, kind.bot_pause(game.position) * settings.bot_pace - thinking)
            starts.append(max(turn, game.timing.since) + timedelta(seconds=pause))
    return min(starts, default=None)


def hurry(tx: Transaction, account: Account, game_id: str, seq: int) -> None:
    """End the pause of a bot that is due after `seq` moves. If none is, nothing happens."""
    game = storage.load(tx, game_id, lock=True)
    if not game.local or game.daily or account.id not in game.account_ids:
        raise Refusal("forbidden", "a bot can be hurried only in a live game of your own")
    begins = begins_at(tx, game, tx.now)
    if game.position.seq == seq and begins and begins > tx.now:
        # Such a game has no move clock, so only the pause is counted from the turn's start.
        timing = replace(game.timing, since=game.timing.since - (begins - tx.now))
        storage.save(tx, game, replace(game, timing=timing))


async def take_turn(house: House, game_id: str) -> None:
    """Think, then move as anyone else would."""
    game, think = await house.read(_prepare, game_id)
    slow = any(seat.level in kind_of(house, game).slow_levels for seat in game.seats)
    if think and (not slow or await house.move(_claim, game)):
        move = await threads.within(house.settings.bot_seconds, think)
        await house.move(_make_move, game, move)


def _prepare(tx: Transaction, game_id: str) -> tuple[HostedGame, Think | None]:
    game = storage.load(tx, game_id)
    bots = [(seat, level) for seat in game.due(tx.now) if (level := game.seats[seat].level)]
    if not bots:
        return game, None
    seat, level = bots[0]
    if game.position.seq >= moves.MAX_MOVES:
        return game, lambda _seconds: Resign(seat)
    return game, kind_of(tx, game).bot_move(tx, game, seat, level)


def _claim(tx: Transaction, asked: HostedGame) -> bool:
    """Keep other processes from searching for the same move. If this one dies, they take over."""
    game = storage.load(tx, asked.id, lock=True)
    if game.position != asked.position or not game.wake_at or game.wake_at > tx.now:
        return False
    storage.postpone(tx, game.id, timedelta(seconds=tx.settings.bot_seconds) + _TAKEN_OVER_AFTER)
    return True


def _make_move(tx: Transaction, asked: HostedGame, move: Move) -> None:
    game = storage.load(tx, asked.id, lock=True)
    # A reply to an old position is dropped; the bot is asked again if it is still due.
    if (game.status, game.position) == (asked.status, asked.position):
        moves.apply(tx, game, move)
