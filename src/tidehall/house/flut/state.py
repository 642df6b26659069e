"""What the house keeps of a game of Flut! beside its position."""

from dataclasses import dataclass
from typing import TypeGuard

from tidehall import flut
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import SeatNumber


@dataclass(frozen=True)
class FlutState:
    entered_hall: tuple[SeatNumber, ...] = ()
    hints: int = 0
    undos: int = 0

    @property
    def practice(self) -> bool:
        """Whether the coach has helped, so that the game counts nowhere."""
        return bool(self.hints or self.undos)


FlutGame = HostedGame[flut.Game, FlutState]


def is_flut(game: HostedGame) -> TypeGuard[FlutGame]:
    return game.kind == flut.Game.kind


def given_up_early(position: flut.Game) -> bool:
    """Resigning before a third of the buckets are full must not be a way to hand out points."""
    board = position.board
    ended_by_resignation = position.over and position.recent[-1].bucket is None
    return ended_by_resignation and 3 * (board.size - board.unfilled) < board.size
