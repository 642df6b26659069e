"""What a party needs to know about a kind of game, beyond its `Kind`."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from tidehall.house.games.kind import Options
from tidehall.house.transaction import Transaction
from tidehall.rules.game import Game

_Position_contra = TypeVar("_Position_contra", bound=Game, contravariant=True)
_Options = TypeVar("_Options", bound=Options)


class PartyKind(Protocol[_Position_contra, _Options]):
    name: str
    options_type: type[_Options]

    def described(self, options: _Options) -> dict[str, Any]:
        """The options as a request would give them."""

    def secret_of(self, position: _Position_contra) -> str | None:
        """What a room should not be dealt twice in an evening."""

    def avoiding(self, options: _Options, secrets: Sequence[str]) -> _Options:
        """Options that deal none of these again, for as long as there are others."""

    def turn_is_over(self, position: _Position_contra) -> bool:
        """Whether the last move ended its player's turn."""

    def guessing_round(self, position: _Position_contra) -> int:
        """How many private guesses each onlooker has been allowed so far."""

    def guess_points(self, position: _Position_contra, text: str) -> int:
        """What a private guess is worth now: nothing if it is wrong."""


class PartyKinds(dict[str, PartyKind[Any, Any]]):
    """A part of the house, since this folder imports neither game."""


def party_kind(tx: Transaction, name: str) -> PartyKind[Any, Any]:
    return tx.parts[PartyKinds][name]
