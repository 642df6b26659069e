"""How long a live game's move clock stands still before it starts on a turn."""

from datetime import datetime, timedelta

from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of
from tidehall.house.transaction import Transaction

_LONGEST_SHOWING = 30
_SHORT_CLOCK = 60


def at_the_start(game: HostedGame) -> tuple[float, ...]:
    """On a short clock, whoever has waited on another page needs time to come to the board."""
    clock = game.terms.move_seconds
    if game.status != "running" or game.daily or not clock or clock >= _SHORT_CLOCK:
        return ()
    return (clock / 4,) * len(game.seats)


def after_a_wait(tx: Transaction, game: HostedGame) -> tuple[float, ...]:
    """The same when all have come or a pause ends, which may be during an offer to solve."""
    earned = kind_of(tx, game).earned_seconds(game.position)
    return tuple(max(each, earned) for each in at_the_start(game) or (0,) * len(game.seats))


def after_a_move(tx: Transaction, before: HostedGame, after: HostedGame) -> tuple[float, ...]:
    """For each seat, the seconds until its screen has shown all the moves so far.

    A screen shows moves one after another, so quick ones add up. The mover's had caught up.
    """
    if after.daily or not after.terms.move_seconds:
        return ()
    kind, movers = kind_of(tx, after), before.due(tx.now)
    showing = kind.showing_seconds(after.position)

    def pause(seat: int) -> float:
        if seat in movers:
            return max(min(showing, _LONGEST_SHOWING), kind.earned_seconds(after.position))
        return min(_left(before, seat, tx.now) + showing, _LONGEST_SHOWING)

    return tuple(round(pause(seat), 3) for seat in after.seat_numbers)


def _left(game: HostedGame, seat: int, now: datetime) -> float:
    # The house's clock may have been set back since the last move.
    passed = max(timedelta(), now - game.timing.since)
    return max(0, (game.timing.pause(seat) - passed).total_seconds())
