"""A series of games in which the players take each seat in turn."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import product
from queue import SimpleQueue
from random import Random
from threading import Event, Thread

from tidehall import conflux, flut
from tidehall.arena import games
from tidehall.arena.players import player
from tidehall.flut.board import Direction
from tidehall.phrases import built_in
from tidehall.rules.game import Game

Start = Callable[[int, Random], Game]
"""The starting position of a round, from its number and its own chance."""


@dataclass(frozen=True)
class Match:
    players: tuple[str, ...]
    start: Start
    games: int
    seconds: float = 1
    timeout: float = 10
    seed: int = 0
    stderr_shown: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        """Players of the same name are numbered."""
        return tuple(
            f"{name} {self.players[: n + 1].count(name)}" if self.players.count(name) > 1 else name
            for n, name in enumerate(self.players)
        )


@dataclass(frozen=True)
class Result:
    number: int
    """Counted from 1."""
    seating: tuple[int, ...]
    """The player in each seat."""
    played: games.Played


def flut_boards(
    players: int,
    sizes: Sequence[tuple[int, int]],
    directions: Sequence[Direction] = ("normal", "diagonal"),
    borders: Sequence[bool] = (True, False),
) -> Start:
    starts = [
        flut.Game(width, height, players, direction=direction, borders=walled)
        for walled, direction, (width, height) in product(borders, directions, sizes)
    ]
    return lambda number, chance: starts[number % len(starts)]


def conflux_deals(number: int, chance: Random) -> Game:
    phrase = chance.choice(built_in.phrases())
    return conflux.Game.dealt(phrase, chance.getrandbits(64), also=built_in.other_spellings(phrase))


def run(match: Match, jobs: int = 1) -> Generator[Result]:
    """Results as they come. Each job has a thread, and its own copy of every program."""
    numbers, stop = iter(range(match.games)), Event()
    results: SimpleQueue[Result | Exception] = SimpleQueue()

    def work() -> None:
        try:
            for result in _play_each(match, numbers, stop):
                results.put(result)
        except Exception as error:
            results.put(error)

    threads = [Thread(target=work, daemon=True) for _ in range(min(jobs, match.games))]
    for thread in threads:
        thread.start()
    try:
        for _ in range(match.games):
            if isinstance(result := results.get(), Exception):
                raise result
            yield result
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def _play_each(match: Match, numbers: Iterator[int], stop: Event) -> Iterator[Result]:
    count = len(match.players)
    players = [
        player(name, match.seconds, match.timeout, match.stderr_shown) for name in match.players
    ]
    with ExitStack() as stack:
        for each in players:
            stack.callback(each.rest)
        for number in numbers:
            # A round has one game for each seat, all on the same board.
            round_number, shift = divmod(number, count)
            seating = tuple((seat - shift) % count for seat in range(count))
            # A program could remember a deal, so each game has its own.
            chance = Random(f"{match.seed} {number}")
            played = games.play(
                match.start(round_number, chance),
                [match.names[n] for n in seating],
                [players[n] for n in seating],
                chance,
                stop,
            )
            if played is None:
                return
            yield Result(number + 1, seating, played)
