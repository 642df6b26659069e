"""Going over a finished game: who stood better when, and where that changed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tidehall.bots.flut import kernel, weights
from tidehall.bots.flut.kernel import Effort, Position
from tidehall.flut.game import Game
from tidehall.rules.moves import Fill, Move

# Work, not time, is what is limited, so that a game always gets the same review. Larger boards have
# more moves, and each position or playout costs more there, so they get fewer.
_DUEL_WORK, _CROWD_WORK = 1_500_000, 600_000
_SECOND_LOOKS, _TURNING_POINTS = 10, 5
_NOTABLE_LOSS = 0.1


@dataclass(frozen=True)
class Moment:
    """The game at its start, or after a move."""

    chances: tuple[float, ...]
    """How the outlook is shared among the seats."""
    seat: int | None = None
    best: str | None = None
    """What the engine would fill next for that seat."""


@dataclass(frozen=True)
class TurningPoint:
    move: int
    """Counted from 1."""
    seat: int
    played: str
    better: str
    chance_played: float
    chance_better: float


@dataclass(frozen=True)
class Review:
    moments: tuple[Moment, ...]
    turning_points: tuple[TurningPoint, ...]


def review(games: Sequence[Game], moves: Sequence[Move]) -> Review:
    """`games` are the start and the position after each of the moves, and the last is over."""
    positions = [_position(game, move) for game, move in zip(games, moves, strict=False)]
    moments = [_judge(position, position.board.fillable(position.seat)) for position in positions]
    end = games[-1]
    moments.append(
        Moment(tuple((seat in end.winners) / len(end.winners) for seat in range(end.players)))
    )
    slips = sorted(
        (moments[n + 1].chances[move.seat] - moments[n].chances[move.seat], n, move.bucket)
        for n, move in enumerate(moves)
        if isinstance(move, Fill) and move.bucket != moments[n].best
    )
    # The first estimates are quick and noisy, so each candidate is checked again.
    checked = [_second_look(positions[n], n + 1, bucket) for _, n, bucket in slips[:_SECOND_LOOKS]]
    points: list[TurningPoint] = []
    for point in sorted(checked, key=lambda point: (-_loss(point), point.move)):
        # A chance that is missed move after move is one turning point.
        again = any(
            each.seat == point.seat and abs(each.move - point.move) <= end.players
            for each in points
        )
        if _loss(point) >= _NOTABLE_LOSS and not again and len(points) < _TURNING_POINTS:
            points.append(point)
    for point in points:
        moments[point.move - 1] = Moment(moments[point.move - 1].chances, point.seat, point.better)
    return Review(tuple(moments), tuple(sorted(points, key=lambda point: point.move)))


def _position(game: Game, move: Move) -> Position:
    if isinstance(move, Fill):
        return Position.of(game, move.seat, game.fillings(move.seat, move.at))
    able = [seat for seat in game.race.running if seat not in game.race.out]
    return Position.of(game, game.turn if game.turn in able else able[0])


def _second_look(position: Position, number: int, played: str) -> TurningPoint:
    board, seat = position.board, position.seat
    best = _judge(position, board.fillable(seat), care=3)
    made = best if best.best == played else _judge(position, [board.index(played)], care=2)
    return TurningPoint(
        number, seat, played, best.best or played, made.chances[seat], best.chances[seat]
    )


def _loss(point: TurningPoint) -> float:
    return point.chance_better - point.chance_played


def _judge(position: Position, buckets: Sequence[int], care: int = 1) -> Moment:
    board, likings = position.board, dict.fromkeys(buckets, 0)
    if position.players == 2:
        verdict = kernel.search(
            position, likings, Effort(weights.tuned("duel"), work=care * _DUEL_WORK // board.size)
        )
        own = _chance(verdict, board.unfilled)
        bucket, chances = verdict.bucket, [1 - own, own] if position.seat else [own, 1 - own]
    else:
        playouts = care * min(1000, _CROWD_WORK // (board.size * board.unfilled))
        forecast = kernel.sample(position, likings, Effort(weights.tuned("crowd"), work=playouts))
        bucket, chances = forecast.bucket, list(forecast.chances)
    return Moment(tuple(round(chance, 3) for chance in chances), position.seat, board.name(bucket))


def _chance(verdict: kernel.Verdict, unfilled: int) -> float:
    """A lead counts for more, the fewer buckets are left to win it back with.

    A win that the engine has seen still has to be found by a person, so it is never quite certain.
    """
    if verdict.decided:
        return 0.97 if verdict.lead > 0 else 0.03
    return 0.5 + 0.45 * math.tanh(verdict.lead / (1 + 1.2 * math.sqrt(unfilled)))
