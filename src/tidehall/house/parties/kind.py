"""What a party needs to know about a kind of game, beyond its `Kind`."""

from typing import Any, Protocol, TypeVar

from tidehall.house.transaction import Transaction
from tidehall.rules.game import Game

_Position_contra = TypeVar("_Position_contra", bound=Game, contravariant=True)


class PartyKind(Protocol[_Position_contra]):
    name: str

    def turn_is_over(self, position: _Position_contra) -> bool:
        """Whether the last move ended its player's turn."""

    def guessing_round(self, position: _Position_contra) -> int:
        """How many private guesses each onlooker has been allowed so far."""

    def guess_points(self, position: _Position_contra, text: str) -> int:
        """What a private guess is worth now: nothing if it is wrong."""


class PartyKinds(dict[str, PartyKind[Any]]):
    """A part of the house, since this folder imports neither game."""


def party_kind(tx: Transaction, name: str) -> PartyKind[Any]:
    return tx.parts[PartyKinds][name]
