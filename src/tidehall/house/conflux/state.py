"""What the house keeps of a game of CONFLUX beside its position."""

from dataclasses import dataclass, field
from typing import TypeGuard

from tidehall import conflux
from tidehall.conflux.phrases import Language
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import AccountId, SeatNumber


@dataclass(frozen=True)
class Champion:
    """A CONFLUX reign as it stands in one game."""

    seat: SeatNumber
    total: int
    wins: int


@dataclass(frozen=True)
class PhraseChoice:
    """Where a game takes its phrase from."""

    language: Language = "en"
    categories: tuple[str, ...] = ()
    """Empty for all of them."""
    pack: int | None = None
    pack_name: str = ""
    owner: AccountId | None = None
    """The account that wrote the pack."""


@dataclass(frozen=True)
class ConfluxState:
    phrases: PhraseChoice = field(default_factory=PhraseChoice)
    champion: Champion | None = None
    """Who defends a reign in a running game, or holds one after a finished game."""
    reign_ended: bool = False
    """Whether that reign has left this game: it has ended, or gone on to the next."""

    @property
    def private(self) -> bool:
        """Whoever wrote a pack knows its phrases, so its games stay out of the house's scores."""
        return self.phrases.pack is not None


ConfluxGame = HostedGame[conflux.Game, ConfluxState]


def is_conflux(game: HostedGame) -> TypeGuard[ConfluxGame]:
    return game.kind == conflux.Game.kind


def may_continue(game: ConfluxGame) -> bool:
    """Whether Winner Continues is on offer."""
    reigns = game.state.champion is not None and not game.state.reign_ended
    return game.status == "over" and reigns and game.successor is None
