"""Stopping a live game, so that nobody can move or run out of time until it goes on.

`clocks/deadlines.py` then gives a whole move clock again, or the whole time to come.
"""

from dataclasses import replace
from datetime import datetime

from tidehall.house.games import move_log, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of
from tidehall.house.transaction import Transaction


def pause(tx: Transaction, game: HostedGame) -> None:
    if game.active and not game.timing.paused_at:
        storage.save(tx, game, replace(game, timing=replace(game.timing, paused_at=tx.now)))


def resume(tx: Transaction, game: HostedGame) -> None:
    if paused_at := game.timing.paused_at:
        going_on = replace(game, timing=replace(game.timing, paused_at=None))
        storage.save(tx, game, _with_time_given_back(tx, going_on, paused_at))


def restart_offer(tx: Transaction, game: HostedGame) -> None:
    """After an outage, give a player all of the time again that the last move has earned."""
    if game.position.latest and not game.timing.paused_at:
        after = _with_time_given_back(tx, game, game.position.latest)
        if after is not game:
            storage.save(tx, game, after)


def _with_time_given_back(tx: Transaction, game: HostedGame, stopped: datetime) -> HostedGame:
    """The rules count an offer's time from the move that earned it, so that move is dated later."""
    latest = game.position.latest
    if not (latest and stopped < tx.now and kind_of(tx, game).is_offering(game.position, stopped)):
        return game
    *earlier, last = move_log.read(tx, game.number, game.start)
    move_log.rewrite(tx, game, [*earlier, replace(last, at=latest + (tx.now - stopped))])
    return replace(game, position=move_log.replay(tx, game.number, game.start))
