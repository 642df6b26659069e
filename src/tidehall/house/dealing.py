"""A game's options, and the starting position that they make."""

from dataclasses import dataclass

from tidehall import conflux, flut
from tidehall.conflux.deal import Deal
from tidehall.conflux.game import SOLVE_SECONDS
from tidehall.flut.board import Direction
from tidehall.flut.game import Pace
from tidehall.house import puzzles
from tidehall.house.sitting import Seat
from tidehall.house.transaction import Transaction
from tidehall.records import Game


@dataclass(frozen=True)
class FlutOptions:
    width: int
    height: int
    direction: Direction
    borders: bool
    pace: Pace


@dataclass(frozen=True)
class ConfluxOptions:
    solve_seconds: int = SOLVE_SECONDS


Options = FlutOptions | ConfluxOptions


def options_of(game: Game) -> Options:
    if isinstance(game, conflux.Game):
        return ConfluxOptions(game.solve_seconds)
    board = game.board
    return FlutOptions(board.width, board.height, board.direction, board.borders, game.pace)


def deal(tx: Transaction, options: Options, seats: tuple[Seat, ...]) -> Game:
    """A game that waits for players is dealt again when it is full."""
    if isinstance(options, FlutOptions):
        return flut.Game(
            players=len(seats), timezone=tx.settings.timezone, started=tx.now, **vars(options)
        )
    full = not any(seat.open for seat in seats)
    players = {seat.account_id for seat in seats if seat.account_id and full}
    return conflux.Game(Deal.drawn(puzzles.draw(tx, players), tx.chance), options.solve_seconds)
