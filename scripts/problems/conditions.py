"""What makes a position a problem, and one that is worth solving."""

from itertools import accumulate

from tidehall.flut.board import FULL
from tidehall.flut.game import Game
from tidehall.problems import trying

MOST_OPEN = 10
MOST_THIRDS_LEFT = 20
"""Ten buckets that are nearly empty are too much for a person, and for the plain solver."""
MOST_ALONE = 3
LEAST_FLOOD = 3


def is_small(game: Game) -> bool:
    board = game.board
    return board.unfilled <= MOST_OPEN and FULL * board.size - sum(board.levels) <= MOST_THIRDS_LEFT


def is_narrow(game: Game, winning: list[str]) -> bool:
    """Whether some moves win, and at most a quarter."""
    return 0 < 4 * len(winning) <= len(game.buckets())


def greed_wins(game: Game, winning: list[str]) -> bool:
    """Whether a move that gains the most full buckets is a winning one. Without a flood, all do."""
    gains = {bucket: game.fill(bucket).recent[-1].filled for bucket in game.buckets()}
    return max(gains[bucket] for bucket in winning) == max(gains.values())


def own_turns(game: Game) -> list[Game]:
    """The positions in which the solver moves, on the quickest way to the win."""
    *games, _ = accumulate(trying.line(game), Game.fill, initial=game)
    return [each for each in games if each.turn == game.turn]


def is_dull(game: Game) -> bool:
    board, turns = game.board, own_turns(game)
    can_go_wrong = [trying.share_of_wins(each) < 1 for each in turns]
    is_open = [level < FULL for level in board.levels]
    alone = sum(
        is_open[index] and not any(is_open[other] for other, _ in board.neighbours(index))
        for index in range(board.size)
    )
    largest_flood = max(each.fill(trying.defence(each)).recent[-1].filled for each in turns)
    return (
        # Take what is on offer, and the rest plays itself.
        (greed_wins(game, trying.winning_moves(game)) and not any(can_go_wrong[1:]))
        # The win is certain long before the game is over.
        or not any(can_go_wrong[-2:])
        # Buckets that touch no other are only counted, and not thought about.
        or alone > MOST_ALONE
        or largest_flood < LEAST_FLOOD
    )
