"""Seeded games between players with habits, the levels and the engine."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from scripts.strategy.habits import Habit, narrowed
from tidehall import flut
from tidehall.arena.standings import wilson
from tidehall.bots.flut import choosing, kernel, weights
from tidehall.bots.levels import Level

Player = Callable[[flut.Game, Random], str]

ENGINE_WORK = 5000
# The levels below Master stop at a depth, long before this.
_NO_HURRY = 3600


def with_habits(habits: Sequence[Habit]) -> Player:
    """Chooses by chance among the moves that the habits leave."""
    return lambda game, chance: game.board.name(
        chance.choice(narrowed(game.board, game.turn, habits))
    )


def at_level(level: Level) -> Player:
    return lambda game, chance: choosing.choose(game, game.turn, chance, level, _NO_HURRY)


def engine(game: flut.Game, chance: Random) -> str:
    """The master's search, limited by work so that every machine plays the same games."""
    likings = {bucket: chance.gauss(0, 0.1) for bucket in game.board.fillable(game.turn)}
    effort = kernel.Effort(weights.tuned("duel"), work=ENGINE_WORK)
    verdict = kernel.search(kernel.Position.of(game, game.turn), likings, effort)
    return game.board.name(verdict.bucket)


def positions(players: Sequence[Player], size: int, chance: Random) -> Iterator[flut.Game]:
    """One game, from the empty board to its end."""
    game = flut.Game(size, size)
    yield game
    while not game.over:
        game = game.fill(players[game.turn](game, chance))
        yield game


@dataclass(frozen=True)
class Score:
    points: float
    games: int

    @property
    def share(self) -> float:
        return self.points / self.games

    def __str__(self) -> str:
        low, high = wilson(self.share, self.games)
        return f"{self.share:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def match(player: Player, opponent: Player, size: int, games: int, seed: str) -> Score:
    """The player's score, with seats alternating."""
    chance, points = Random(seed), 0.0
    for number in range(games):
        seat = number % 2
        *_, end = positions((opponent, player) if seat else (player, opponent), size, chance)
        points += (seat in end.winners) / len(end.winners)
    return Score(points, games)
