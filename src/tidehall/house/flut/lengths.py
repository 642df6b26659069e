"""How long a game of Flut! takes on each board."""

from tidehall.flut.board import Board
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.games.lengths import Length

TOURNAMENT_BOARDS = tuple(FlutOptions(side, side) for side in (7, 6, 5, 4))
"""The better game first. On a smaller board than these, the first move decides too much."""

# Games without borders take about so many more fillings than the board's capacity.
_MORE_WITHOUT_BORDERS = 4


def length_of(options: FlutOptions) -> Length:
    """The number of players makes little difference to the number of fillings."""
    board = Board.empty(options.width, options.height, options.direction, options.borders)
    return Length(
        moves=board.capacity + (0 if board.borders else _MORE_WITHOUT_BORDERS),
        spread=0.06,
        showing_seconds=0.7,
        thinking_seconds=15,
        first_player_wins=_first_player_wins(board),
    )


def _first_player_wins(board: Board) -> bool:
    """Larger boards have not been solved."""
    sides = sorted((board.width, board.height))
    return sides == [3, 3] or (sides == [3, 4] and board.borders and board.direction == "normal")
