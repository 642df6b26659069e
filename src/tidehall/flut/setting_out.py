"""A live game that begins from a position instead of an empty board."""

from tidehall.flut.board import Board
from tidehall.flut.game import Game


def set_out(board: Board, players: int, turn: int, resigned: frozenset[int] = frozenset()) -> Game:
    """If the seat `turn` cannot fill, the next one that can is on turn."""
    empty = Game(
        board.width, board.height, players, direction=board.direction, borders=board.borders
    )
    game = empty._with(board=board, resigned=resigned)
    outcome = game.race.outcome(board.size)
    return game._with(outcome=outcome, turn=turn if outcome else game._first_able(turn))


def with_turn(game: Game, seat: int) -> Game:
    """The same live game with another seat on turn, if that can fill, as in a double turn."""
    return game if game.over or seat in game.race.out else game._with(turn=seat)
