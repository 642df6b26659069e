"""Telling the players of a game by appointment, by their notices, that someone is ready for it."""

from contextlib import suppress

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.games import gathering
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import AccountId
from tidehall.house.notices import channels
from tidehall.house.transaction import Transaction


def notify(tx: Transaction, before: HostedGame | None, after: HostedGame) -> None:
    """Queue a notice for whoever a change has left the others waiting for."""
    for account_id in sorted(_called(after) - (_called(before) if before else set())):
        # Past the limit there is still the alert.
        with suppress(Refusal):
            tx.spend(rate_limits.CHALLENGE_NOTICES, account_id)
            channels.notify(tx, account_id, "ready", after.id)


def _called(game: HostedGame) -> set[AccountId]:
    if not (game.by_appointment and gathering.present(game)):
        return set()
    return {each for each in game.account_ids if gathering.awaits(game, each)}
