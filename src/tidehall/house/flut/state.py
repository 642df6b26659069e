"""What the house keeps of a game of Flut! beside its position."""

from dataclasses import dataclass
from typing import TypeGuard

from tidehall import flut
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import SeatNumber


@dataclass(frozen=True)
class PlayedOn:
    """Where a practice game branches off a finished game."""

    game: str | None
    """That game's id. A view has it only for the practice game's own player."""
    move: int
    """The number of the move in that game before which it branches off, from 1."""
    copied: int
    """How many of its own first moves were copied from there, and cannot be taken back."""


@dataclass(frozen=True)
class FlutState:
    entered_hall: tuple[SeatNumber, ...] = ()
    hints: int = 0
    undos: int = 0
    played_on: PlayedOn | None = None

    @property
    def copied(self) -> int:
        """How many of the first moves were not made in this game."""
        return self.played_on.copied if self.played_on else 0

    @property
    def practice(self) -> bool:
        """Whether the coach has helped, so that the game counts nowhere."""
        return bool(self.hints or self.undos or self.played_on)


FlutGame = HostedGame[flut.Game, FlutState]


def is_flut(game: HostedGame) -> TypeGuard[FlutGame]:
    return game.kind == flut.Game.kind


def given_up_early(position: flut.Game) -> bool:
    """Resigning before a third of the buckets are full must not be a way to hand out points."""
    board = position.board
    ended_by_resignation = position.over and position.recent[-1].bucket is None
    return ended_by_resignation and 3 * (board.size - board.unfilled) < board.size
