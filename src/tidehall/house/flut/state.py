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
