"""What this folder is handed by `assembly.py`, because it must not import the folders above it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.kind import AnyKind
from tidehall.house.games.organisers import GameOfRound, Organiser
from tidehall.house.house import House
from tidehall.house.transaction import Transaction


class Tally(Protocol):
    """Something that is added up from the results of every kind of game, such as the ratings."""

    def credit(self, tx: Transaction, game: HostedGame) -> None:
        """Add a game that has just ended. Its results are stored, and the scores are locked."""

    def strike(self, tx: Transaction, number: int) -> None:
        """Take a game out if it is in, without loading it."""

    def audit(self, tx: Transaction) -> Iterator[str]:
        """Describe each difference from the stored results."""


@dataclass(frozen=True)
class Hosting:
    kinds: Mapping[str, AnyKind]
    with_deadlines: Callable[[Transaction, HostedGame | None, HostedGame], HostedGame]
    """Sets the clocks of a game that is about to be stored. It also gets the game as it was."""
    on_save: Callable[[Transaction, HostedGame, HostedGame], None]
    """Told of each change that has been stored, with the game before and after."""
    organisers: Mapping[str, Organiser]
    tallies: Sequence[Tally] = ()


def kinds_in(where: House | Transaction) -> Mapping[str, AnyKind]:
    return where.parts[Hosting].kinds


def kind_of(where: House | Transaction, game: HostedGame) -> AnyKind:
    return kinds_in(where)[game.kind]


def tallies_in(tx: Transaction) -> Sequence[Tally]:
    return tx.parts[Hosting].tallies


def organisers_in(where: House | Transaction) -> Collection[Organiser]:
    return where.parts[Hosting].organisers.values()


def organiser_of(where: House | Transaction, event: str | None) -> Organiser | None:
    return where.parts[Hosting].organisers.get((event or "").partition(":")[0])


def round_of(tx: Transaction, game: HostedGame) -> GameOfRound | None:
    """None unless it is a tournament's game."""
    organiser = organiser_of(tx, game.terms.event)
    return organiser.round_of(tx, game) if organiser else None
