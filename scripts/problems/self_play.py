"""Close endings from games between the bots."""

from collections.abc import Iterator
from random import Random

from scripts.problems.conditions import is_small
from scripts.problems.grading import NO_HURRY
from tidehall.bots.flut import choosing, kernel, weights
from tidehall.flut.game import Game

# A game's end is played again and again, from the last position with so many buckets open.
OPEN_AT_THE_FORK = 13
ENDINGS = 24
CLOSE_LEAD = 3
SHARE_OF_SLIPS = 0.4

Played = tuple[Game, tuple[str, ...]]
"""A position, and the fillings that led to it."""


def small_endings(start: Game, chance: Random) -> Iterator[Played]:
    """Few games are close until their end, so one that is gets several."""
    level = chance.choice(("medium", "hard"))
    fork = played = (start, ())
    while played[0].board.unfilled >= OPEN_AT_THE_FORK:
        fork, played = played, _after_a_move(played, level, chance)
        if played[0].over:
            return
    if not _is_close(fork[0]):
        return
    seen = set()
    for _ in range(ENDINGS):
        played = fork
        while not (game := played[0]).over:
            if is_small(game) and (game.board, game.turn) not in seen:
                seen.add((game.board, game.turn))
                yield played
            slips = chance.random() < SHARE_OF_SLIPS
            played = _after_a_move(played, "beginner" if slips else level, chance)


def _after_a_move(played: Played, level, chance: Random) -> Played:
    game, moves = played
    bucket = choosing.choose(game, game.turn, chance, level, NO_HURRY)
    return game.fill(bucket), (*moves, bucket)


def _is_close(game: Game) -> bool:
    every_move = dict.fromkeys(game.board.fillable(game.turn), 0)
    effort = kernel.Effort(weights.tuned("duel"), depth=4, to_win=False)
    verdict = kernel.search(kernel.Position.of(game, game.turn), every_move, effort)
    return abs(verdict.lead) <= CLOSE_LEAD
