"""What the house needs of an organiser: a feature that runs events of several games."""

from datetime import datetime
from typing import Protocol

from tidehall.house.accounts.accounts import Account
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.transaction import Transaction


class Organiser(Protocol):
    name: str
    """The `Terms.event` of its games is this name, a colon and the event's number."""

    def follow(self, tx: Transaction, before: HostedGame, after: HostedGame) -> HostedGame:
        """Hear of a change to one of its games, and return the game that is to be stored."""

    def next_deadline(self, tx: Transaction) -> datetime | None:
        """When the sweeper must next call `wake`."""

    def wake(self, tx: Transaction) -> None:
        """Act on the earliest deadline, if it has passed."""

    def server_started(self, tx: Transaction) -> None:
        """Make up for the time in which nobody could play."""

    def withdraw(self, tx: Transaction, account: Account) -> None:
        """Take a banned or deleted account out of its events."""


def event_of(organiser: str, number: int) -> str:
    return f"{organiser}:{number}"


def event_number(game: HostedGame) -> int:
    return int((game.terms.event or "").partition(":")[2])
