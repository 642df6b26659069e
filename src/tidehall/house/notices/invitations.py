"""Telling players by their notices that a seat is kept for them."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of
from tidehall.house.notices import channels
from tidehall.house.transaction import Transaction


@dataclass(frozen=True)
class Invitation:
    """What a notice says of a challenge or a daily rematch."""

    by: str
    title: str
    rematch: bool
    lapses: datetime | None
    """None for a daily one, which is in no hurry."""


def notify(tx: Transaction, before: HostedGame | None, after: HostedGame) -> None:
    """Queue a notice for whoever a change has asked. A live rematch's players are still at hand."""
    if after.is_rematch and not after.daily:
        return
    for account_id in sorted(after.awaited - (before.awaited if before else set())):
        # Counted for the one who gets them, since accounts to send them from are easily made.
        # Past the limit there is still the alert.
        with suppress(Refusal):
            tx.spend(rate_limits.CHALLENGE_NOTICES, account_id)
            channels.notify(tx, account_id, "invitation", after.id)


def of_game(tx: Transaction, game: HostedGame) -> Invitation:
    lapses = None if game.daily else game.timing.expires
    return Invitation(asked_by(game), kind_of(tx, game).title, game.is_rematch, lapses)


def asked_by(game: HostedGame) -> str:
    if game.challenger is not None:
        return game.names[game.challenger]
    return ", ".join(seat.name for seat in game.seats if seat.name and not seat.level)
