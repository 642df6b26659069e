"""What this folder is handed by `assembly.py`, because it must not import the folders above it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.kind import AnyKind
from tidehall.house.games.organisers import Organiser
from tidehall.house.house import House
from tidehall.house.transaction import Transaction


@dataclass(frozen=True)
class Hosting:
    kinds: Mapping[str, AnyKind]
    with_deadlines: Callable[[Transaction, HostedGame | None, HostedGame], HostedGame]
    """Sets the clocks of a game that is about to be stored. It also gets the game as it was."""
    on_save: Callable[[Transaction, HostedGame, HostedGame], None]
    """Told of each change that has been stored, with the game before and after."""
    organisers: Mapping[str, Organiser]


def kinds_in(where: House | Transaction) -> Mapping[str, AnyKind]:
    return where.parts[Hosting].kinds


def kind_of(where: House | Transaction, game: HostedGame) -> AnyKind:
    return kinds_in(where)[game.kind]


def organisers_in(where: House | Transaction) -> Collection[Organiser]:
    return where.parts[Hosting].organisers.values()


def organiser_of(where: House | Transaction, game: HostedGame) -> Organiser | None:
    return where.parts[Hosting].organisers.get((game.terms.event or "").partition(":")[0])
