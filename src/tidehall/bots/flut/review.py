"""Going over a finished game: who stood better when, and where that changed."""

import math
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from random import Random
from typing import TypeVar, cast

from tidehall.bots.flut import comparing, mistakes, outlook
from tidehall.bots.flut.comparing import Comparison
from tidehall.bots.flut.kernel import Position
from tidehall.bots.flut.mistakes import NOTABLE_LOSS, Mistake
from tidehall.bots.flut.outlook import Outlook
from tidehall.bots.flut.steadying import steadied
from tidehall.flut.game import Game
from tidehall.rules.moves import Fill, Move

_T = TypeVar("_T")

_SUSPECTS, _TURNING_POINTS = 12, 5
_SUSPICIOUS_DROP = 0.05
# Checking a suspect takes about as long as glancing at so many positions.
_GLANCES_IN_A_CHECK = 15
_SHARE_OF_EXPLAINING = 0.1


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
    """The seat's chance in the moment after this move."""
    chance_better: float
    """Its chance in the moment before, which supposes the better move."""
    comparison: Comparison


@dataclass(frozen=True)
class Review:
    moments: tuple[Moment, ...]
    turning_points: tuple[TurningPoint, ...]


def steps(positions: Iterable[Game], moves: Sequence[Move]) -> Generator[float, None, Review]:
    """Yields the share of the work that is done after each piece of it, and returns the review.

    `positions` are the start and the game after each of the moves, and the last is over.
    """
    *games, end = positions
    # One fixed seed, so that a game always gets the same review.
    dice, before = Random(0), list(map(position_before, games, moves))
    fills = {n: end.board.index(m.bucket) for n, m in enumerate(moves) if isinstance(m, Fill)}
    glancing = len(moves) / (len(moves) + _GLANCES_IN_A_CHECK * min(_SUSPECTS, len(fills) / 4))
    checking = 1 - _SHARE_OF_EXPLAINING
    glancing *= checking
    advice, outlooks = [], []
    for position in before:
        bucket, seen = outlook.glance(position, dice)
        advice.append(bucket)
        outlooks.append(seen)
        yield glancing * (len(outlooks) / len(before))
    result = tuple((seat in end.winners) / len(end.winners) for seat in range(end.players))

    unadvised = [n for n, played in fills.items() if played != advice[n]]
    suspects = _suspects(unadvised, before, [*(each.chances for each in outlooks), result])
    confirmed = {}
    for checked, n in enumerate(suspects):
        for mistake in mistakes.check(before[n], fills[n], dice):
            if mistake:
                confirmed[n] = mistake
            yield glancing + (checking - glancing) * checked / len(suspects)
    listed = _worth_listing(confirmed, end.players)

    graph = [*map(_in_whole_points, _graph(before, outlooks, listed)), result]
    name = end.board.name
    points: list[TurningPoint] = []
    for n, mistake in listed.items():
        done = checking + _SHARE_OF_EXPLAINING * len(points) / len(listed)
        gaining = comparing.gainers(graph[n + 1], graph[n])
        work = comparing.compare(before[n], mistake.played, mistake.better, gaining)
        comparison = yield from at_share(done, work)
        seat, advice[n] = mistake.seat, mistake.better
        buckets = name(mistake.played), name(mistake.better)
        chances = graph[n + 1][seat], graph[n][seat]
        points.append(TurningPoint(n + 1, seat, *buckets, *chances, comparison))
    moments = [Moment(graph[n], each.seat, name(advice[n])) for n, each in enumerate(before)]
    return Review((*moments, Moment(result)), tuple(points))


def at_share(share: float, work: Generator[None, None, _T]) -> Generator[float, None, _T]:
    """Steps that know nothing of their progress, as steps that all report the same."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            return cast(_T, end.value)
        yield share


def position_before(game: Game, move: Move) -> Position:
    if isinstance(move, Fill):
        return Position.of(game, move.seat, game.fillings(move.seat, move.at))
    able = [seat for seat in game.race.running if seat not in game.race.out]
    return Position.of(game, game.turn if game.turn in able else able[0])


def _suspects(
    among: Iterable[int], before: Sequence[Position], chances: Sequence[Sequence[float]]
) -> list[int]:
    """The moves after which the mover's chance seems to drop most. Much of that is noise."""
    drops = {n: chances[n][before[n].seat] - chances[n + 1][before[n].seat] for n in among}
    largest = sorted(drops, key=lambda n: (-round(drops[n], 6), -n))[:_SUSPECTS]
    return [n for n in largest if drops[n] >= _SUSPICIOUS_DROP]


def _worth_listing(confirmed: Mapping[int, Mistake], players: int) -> dict[int, Mistake]:
    """The largest, in the game's order. Both are keyed by the number of moves made before."""
    listed: dict[int, Mistake] = {}
    # Proven losses are all equally large. The last is the one that decided the game.
    for n, mistake in sorted(
        confirmed.items(), key=lambda item: (-round(item[1].loss, 6), -item[0])
    ):
        # A chance that is missed move after move is one turning point.
        again = any(
            each.seat == mistake.seat and abs(m - n) <= players for m, each in listed.items()
        )
        fits = _agree(listed.get(n - 1), mistake) and _agree(mistake, listed.get(n + 1))
        if fits and not again and len(listed) < _TURNING_POINTS:
            listed[n] = mistake
    return dict(sorted(listed.items()))


def _agree(first: Mistake | None, second: Mistake | None) -> bool:
    """Whether the first of two mistakes in a row holds with the second's measure of their moment.

    The graph has room for one figure there, and the first's loss is read from the graph.
    """
    if not (first and second):
        return True
    shown = first.chance_better - second.after_better.chances[first.seat]
    return NOTABLE_LOSS <= shown <= first.loss + NOTABLE_LOSS


def _graph(
    before: Sequence[Position], outlooks: Sequence[Outlook], listed: Mapping[int, Mistake]
) -> list[tuple[float, ...]]:
    """The chances before each move. Around a turning point they are those that the check found."""
    graph: list[tuple[float, ...]] = []
    # Nothing is averaged across a resignation, which would give the one who left a chance.
    for _, stretch in groupby(range(len(before)), key=lambda n: before[n].resigned):
        graph += steadied([outlooks[n] for n in stretch])
    measured = {n + 1: each.after_played.chances for n, each in listed.items()}
    measured |= {n: each.after_better.chances for n, each in listed.items()}
    return [measured.get(n, chances) for n, chances in enumerate(graph)]


def _in_whole_points(chances: Sequence[float]) -> tuple[float, ...]:
    """Rounded so that they still add up to 100, and their differences are those that people see."""
    points = [math.floor(100 * chance) for chance in chances]
    most_cut = sorted(range(len(points)), key=lambda seat: points[seat] - 100 * chances[seat])
    for seat in most_cut[: 100 - sum(points)]:
        points[seat] += 1
    return tuple(each / 100 for each in points)
