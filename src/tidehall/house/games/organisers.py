"""What the house needs of an organiser: a feature that runs events of several games."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Protocol

from tidehall.house.accounts.accounts import Account
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.transaction import Transaction


@dataclass(frozen=True)
class GameOfRound:
    """Where a game stands in a tournament, for an alert or a notice."""

    id: str
    """The tournament's."""
    name: str
    round: int


class Organiser(Protocol):
    name: str
    """The `Terms.event` of its games is this name, a colon and the event's key."""

    def follow(self, tx: Transaction, before: HostedGame, after: HostedGame) -> HostedGame:
        """Hear of a change to one of its games, and return the game that is to be stored."""
        return after

    def saved(self, tx: Transaction, before: HostedGame, after: HostedGame) -> None:
        """Hear of the same change once it is stored."""
        return

    def removed(self, tx: Transaction, key: str) -> None:
        """Hear that a game of the event was damaged, and has been taken out of play."""
        return

    def round_of(self, tx: Transaction, game: HostedGame) -> GameOfRound | None:
        """None if its events have no rounds."""
        return None

    def last_day_for(self, tx: Transaction, game: HostedGame) -> date | None:
        """When a game by appointment must be played at the latest."""
        return None

    def next_deadline(self, tx: Transaction) -> datetime | None:
        """When the sweeper must next call `wake`."""

    def wake(self, tx: Transaction) -> None:
        """Act on the earliest deadline, if it has passed."""

    def server_started(self, tx: Transaction) -> None:
        """Make up for the time in which nobody could play."""

    def clock_set_back(self, tx: Transaction) -> None:
        """Bring forward the deadlines that now lie too far ahead."""
        return

    def withdraw(self, tx: Transaction, account: Account) -> None:
        """Take a banned or deleted account out of its events."""


def event_of(organiser: str, key: int | str) -> str:
    return f"{organiser}:{key}"


def key_in(event: str | None) -> str:
    return (event or "").partition(":")[2]
