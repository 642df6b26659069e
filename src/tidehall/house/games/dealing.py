"""A game's options, and the starting position that they make."""

from dataclasses import dataclass, field

from tidehall import conflux, flut
from tidehall.conflux.deal import Deal
from tidehall.conflux.game import SOLVE_SECONDS
from tidehall.errors import Refusal
from tidehall.flut.board import Direction
from tidehall.flut.game import Pace
from tidehall.house.conflux import phrases as puzzles
from tidehall.house.games.hosted_game import Puzzles, Seat, Sitting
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
    puzzles: Puzzles = field(default_factory=Puzzles)


Options = FlutOptions | ConfluxOptions


def options_of(sitting: Sitting) -> Options:
    game = sitting.start
    if isinstance(game, conflux.Game):
        return ConfluxOptions(game.solve_seconds, sitting.notes.puzzles)
    board = game.board
    return FlutOptions(board.width, board.height, board.direction, board.borders, game.pace)


def deal(
    tx: Transaction, options: Options, seats: tuple[Seat, ...], before: Game | None = None
) -> Game:
    """A game that waits for players is dealt again when it is full, and `before` is what it had."""
    if isinstance(options, FlutOptions):
        return flut.Game(
            players=len(seats), timezone=tx.settings.timezone, started=tx.now, **vars(options)
        )
    if not (phrases := puzzles.on_offer(tx, options.puzzles)):
        if before:
            return before
        raise Refusal("not_offered", "those phrases have been removed; set up a new game")
    full = not any(seat.open for seat in seats)
    phrase = puzzles.draw(
        tx, phrases, {seat.account_id for seat in seats if seat.account_id and full}
    )
    return conflux.Game(
        Deal.drawn(phrase, tx.chance, options.puzzles.language), options.solve_seconds
    )
