"""Playing on from a position of a review, as the coach supposes it: the players go on in turn."""

from collections.abc import Sequence

from tidehall.bots.flut.kernel import Position
from tidehall.flut.game import Game
from tidehall.flut.setting_out import set_out, with_turn

Line = Sequence[Game]
"""A position, and the game after each of some fillings."""


def game_at(position: Position) -> Game:
    return set_out(position.board, position.players, position.seat, position.resigned)


def after(position: Position, bucket: str) -> Game:
    """In a daily game's double turn, the same seat then fills again."""
    game = game_at(position).fill(bucket)
    return with_turn(game, position.seat) if position.fillings > 1 else game


def replayed(position: Position, buckets: Sequence[str]) -> Line:
    games = [game_at(position), after(position, buckets[0])]
    for bucket in buckets[1:]:
        games.append(games[-1].fill(bucket))
    return games


def buckets_of(line: Line) -> tuple[str, ...]:
    return tuple(str(game.recent[-1].bucket) for game in line[1:])
