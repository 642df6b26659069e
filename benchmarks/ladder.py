"""The bots' ladder: `python -m benchmarks.ladder [--yardstick PROGRAM] [WORD ...]`.

With words, only the matches whose title holds them all are played. All of it takes two hours.
"""

import argparse
import shlex
import subprocess
from itertools import pairwise

from tidehall.arena import matches
from tidehall.arena.matches import Match, conflux_deals, flut_boards
from tidehall.arena.standings import standings
from tidehall.bots.flut import kernel, weights
from tidehall.bots.levels import LEVELS
from tidehall.flut.board import Board

LARGE = [(7, 7), (9, 9)]
MIXED = [(5, 5), (7, 7), (9, 9)]
OTHERS = [(4, 4), (3, 8), (6, 5), (10, 7), (11, 11)]


def ladder(yardstick):
    def against(depth, seconds, sizes=LARGE, games=112):
        rival = f"cmd:{shlex.quote(yardstick)} ab:{depth}"
        return Match(("master", rival), flut_boards(2, sizes), games, seconds, timeout=120)

    if yardstick:
        yield "master at 1 s v ab:5", against(5, 1)
        yield "master at 0.1 s v ab:4", against(4, 0.1)
        yield "master at 0.1 s v ab:7, 7x7", against(7, 0.1, LARGE[:1], 104)
        yield "master at 0.1 s v ab:5, other boards", against(5, 0.1, OTHERS, 120)
    for lower, upper in pairwise(LEVELS):
        games = 120 if upper == "master" else 600
        yield f"Flut! {upper} v {lower}", Match((upper, lower), flut_boards(2, MIXED), games, 0.1)
    for lower in ("medium", "hard"):
        crowd = Match(("master", *[lower] * 3), flut_boards(4, MIXED), 192, 0.1)
        yield f"Flut! master among three {lower}", crowd
    for lower, upper in pairwise(LEVELS):
        yield f"CONFLUX {upper} v {lower}", Match((upper, lower), conflux_deals, 1000)


def speed(yardstick):
    board = Board.empty(9, 9, "normal", borders=True)
    effort = kernel.Effort(weights.tuned("duel"), seconds=1)
    print(f"kernel, random games on 9x9: {kernel.random_fillings(board, effort):,} fillings/s")
    opening = kernel.search(kernel.Position(board, 0), dict.fromkeys(range(81), 0), effort)
    print(f"kernel, searching: {opening.work:,} positions/s, to depth {opening.depth}")
    if yardstick:
        print("yardstick:", subprocess.check_output([yardstick, "speed"], text=True).strip())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yardstick", metavar="PROGRAM")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("words", nargs="*")
    asked = parser.parse_args()
    speed(asked.yardstick)
    for title, match in ladder(asked.yardstick):
        if all(word in title for word in asked.words):
            first, *others = standings(match.names, list(matches.run(match, asked.jobs)))
            low, high = first.interval
            print(
                f"{title}: {first.score:.1%} of {first.games} ({low:.0%} to {high:.0%}); "
                f"longest move {first.max_seconds:.3f} s; "
                f"{sum(each.forfeits for each in others)} forfeits",
                flush=True,
            )


if __name__ == "__main__":
    main()
