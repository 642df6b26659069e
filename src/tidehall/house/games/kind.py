"""All that the house needs to know about a kind of game, so that it never asks which one it has."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol, TypeVar

from tidehall.bots.levels import Level
from tidehall.house.accounts.accounts import Account
from tidehall.house.games.hosted_game import HostedGame, Pace, Seat, Terms
from tidehall.house.games.views import Heading
from tidehall.house.ids import AccountId, SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.rules.game import Game
from tidehall.rules.moves import Move


class Options(Protocol):
    """What was chosen for a new game. Each kind adds its own fields."""

    @property
    def kind(self) -> str: ...

    @property
    def pace(self) -> Pace: ...


@dataclass(frozen=True)
class Scoring:
    """What a kind makes of a finished game. `results.py` turns it into a result for each seat."""

    scores: tuple[int, ...]
    progress: tuple[int, ...]
    """What puts the seats in order that neither won nor resigned, highest first."""
    losers: tuple[int, ...]
    counts: bool
    """Whether the game goes into any scores."""
    private: bool = False
    """Whether it must stay out of the house's scores, even if it was between people."""


Think = Callable[[float], Move]
"""Finds a bot's move within the seconds that it is given. It is called outside any transaction."""

_Position = TypeVar("_Position", bound=Game)
_State = TypeVar("_State")
_Options = TypeVar("_Options", bound=Options)


class Kind(Protocol[_Position, _State, _Options]):
    """A method that returns a state leaves it to the caller to save the game with it."""

    name: str
    title: str
    """Its name as people write it."""
    state_type: type[_State]
    """A frozen dataclass with a default for every field. It is stored as JSON."""
    options_type: type[_Options]
    has_secrets: bool
    """Whether the record of an unfinished game would give something away."""
    ranks_losers: bool
    """Whether its scores list everyone who has played, and not only the winners."""
    rematch_rotates_seats: bool
    slow_levels: frozenset[Level]
    """The bots that use all of their time to think."""

    def set_up(
        self, tx: Transaction, host: Account, options: _Options, terms: Terms
    ) -> tuple[_Options, Terms]:
        """Check and complete what a host has asked for, and make room for the game."""

    def deal(
        self, tx: Transaction, options: _Options, seats: tuple[Seat, ...], before: _Position | None
    ) -> _Position:
        """A starting position. A game that has waited is dealt again, and had `before` so far."""

    def opening(self, options: _Options) -> Sequence[Move]:
        """The moves that a new game already has, if it goes on from the middle of another."""

    def goes_on_from_another(self, game: HostedGame[_Position, _State]) -> bool:
        """Whether it began in the middle of another game. Its rematch then keeps the seats."""

    def first_state(
        self, options: _Options, follows: HostedGame[_Position, _State] | None
    ) -> _State:
        """The state of a new game, which may take something over from the one that it follows."""

    def options_of(self, game: HostedGame[_Position, _State]) -> _Options:
        """The options that the game was made with."""

    def next_options(self, tx: Transaction, game: HostedGame[_Position, _State]) -> _Options:
        """The options of the game that follows it: the same, as far as they are still to be had."""

    def shared_options(
        self, wanted: _Options, waiting: HostedGame[_Position, _State]
    ) -> _Options | None:
        """What Play online makes of a waiting game for someone, or None if it does not suit."""

    def described(self, options: _Options) -> dict[str, Any]:
        """The options as a request would give them."""

    def secret_of(self, position: _Position) -> str | None:
        """What a room should not be dealt twice in an evening."""

    def avoiding(self, options: _Options, secrets: Sequence[str]) -> _Options:
        """Options that deal none of these again, for as long as there are others."""

    def for_a_round(self, tx: Transaction, options: _Options, secrets: Sequence[str]) -> _Options:
        """Options with which some dozens of games are quick to deal, `avoiding` these secrets."""

    def built_in(self, options: _Options) -> _Options:
        """The same without anything that belongs to an account, such as a pack of phrases."""

    def check_level(self, level: Level) -> None:
        """Refuse a bot that cannot play on this machine."""

    def check_newcomer(self, game: HostedGame[_Position, _State], account: Account) -> None:
        """Refuse an account that may not join this game."""

    def seats_in_scores(self, game: HostedGame[_Position, _State]) -> tuple[int, ...]:
        """The seats of an unfinished game that play on for a score from earlier games."""

    def reigning_seat(self, game: HostedGame[_Position, _State]) -> SeatNumber | None:
        """The winner of a finished game, while a game that follows it would add to their score."""

    def started(self, tx: Transaction, game: HostedGame[_Position, _State]) -> _State:
        """Called once every seat is taken."""

    def called_off(self, tx: Transaction, game: HostedGame[_Position, _State]) -> _State:
        """Called when a game is discarded or voided."""

    def view(
        self, game: HostedGame[_Position, _State], account_id: AccountId | None, at: datetime
    ) -> Heading:
        """The game as an account sees it, or a spectator."""

    def record_notes(self, game: HostedGame[_Position, _State]) -> dict[str, Any]:
        """What the game's record should say of its state."""

    def next_turn(
        self, game: HostedGame[_Position, _State], seat: SeatNumber, now: datetime
    ) -> datetime | None:
        """When a seat's turn began or will begin, as far as that is known."""

    def set_back(
        self, start: _Position, log: list[Move], moved: Callable[[datetime], datetime]
    ) -> tuple[_Position, list[Move]]:
        """The same legal game, with each of its times at `moved` or as little before as may be."""

    def is_offering(self, position: _Position, at: datetime) -> bool:
        """Whether the last move has earned its player something that will lapse with time."""

    def showing_seconds(self, position: _Position) -> float:
        """How long the slowest screen shows the last move, before it takes the next."""

    def earned_seconds(self, position: _Position) -> float:
        """The time that the last move gives its own player, before their clock starts again."""

    def bot_pause(self, position: _Position) -> float:
        """The seconds that people need to take in the last move, before a bot makes the next."""

    def bot_move(
        self, tx: Transaction, game: HostedGame[_Position, _State], seat: SeatNumber, level: Level
    ) -> Think:
        """Read all that a bot needs for its move."""

    def scoring(self, game: HostedGame[_Position, _State]) -> Scoring: ...

    def credit(self, tx: Transaction, game: HostedGame[_Position, _State]) -> _State:
        """Add a game that has just ended to the scores. Its results are already stored."""

    def strike(self, tx: Transaction, number: int) -> None:
        """Take a game out of this kind's scores if it is in them, without loading it."""

    def audit(self, tx: Transaction) -> Iterator[str]:
        """Describe each difference between this kind's scores and the stored results."""


AnyKind = Kind[Any, Any, Any]
