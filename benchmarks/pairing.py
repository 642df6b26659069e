"""How quickly and how well rounds are paired: `python -m benchmarks.pairing`.

It fails if a rule is broken, or if a round takes longer than a second.
"""

import sys
import time
from itertools import product
from random import Random
from statistics import median

from tests.pairing.playing import league_rounds, swiss_rounds, without_looking_ahead
from tests.pairing.swiss_rules import check_round, fewest_repeats, keeps_to_the_limit
from tidehall.pairing import league, swiss

LIMIT_SECONDS = 1
SEEDS = 200
# Players, seats and rounds that can be played without a repeat, but only just.
TIGHT = [(5, 2, 5), (6, 2, 5), (8, 2, 7), (12, 2, 11), (9, 3, 4), (16, 4, 5), (25, 5, 4)]


def timed(pair, times):
    def timed_pair(*arguments, **options):
        began = time.process_time()
        paired = pair(*arguments, **options)
        times.append(time.process_time() - began)
        return paired

    return timed_pair


def report(what, times):
    print(f"{what}: median {1000 * median(times):.0f} ms, slowest {1000 * max(times):.0f} ms")
    if max(times) > LIMIT_SECONDS:
        sys.exit(f"A round took more than {LIMIT_SECONDS} s.")


def speed():
    for seats in range(2, 7):
        times = []
        for seed in range(3):
            for paired in swiss_rounds(64, seats, 30, seed, pair=timed(swiss.pair, times)):
                check_round(paired, seats)
        report(f"A Swiss of 64 at tables of {seats}", times)
    random, times = Random(1), []
    absences = {
        player: range(random.randrange(126), 126) for player in random.sample(range(64), 16)
    }
    league_rounds(range(64), 2, absences, pair=timed(league.pair, times))
    report("A league of 64, of whom 16 leave", times)


def tight_fields():
    for players, seats, rounds in TIGHT:
        with_it, without = (
            sum(
                any(
                    each.repeats() for each in swiss_rounds(players, seats, rounds, seed, pair=pair)
                )
                for seed in range(SEEDS)
            )
            for pair in (swiss.pair, without_looking_ahead)
        )
        print(
            f"{players} at tables of {seats} for {rounds} rounds: {with_it} of {SEEDS} have a "
            f"repeat, and {without} without looking ahead"
        )


def every_size():
    """The usual rounds, with players leaving and joining in every other tournament."""
    times = []
    pair = timed(swiss.pair, times)
    for players, seats in product(range(3, 65), range(2, 7)):
        rounds = swiss.usual_rounds(players, seats)
        for seed in range(SEEDS if seats == 2 and players <= 12 else 2):
            changes = 0.3 * (seed % 2)
            for paired in swiss_rounds(players, seats, rounds, seed, changes=changes, pair=pair):
                check(paired, seats, steady=not changes)
    report(f"{len(times)} rounds of every size, all by the rules", times)


def check(paired, seats, steady):
    check_round(paired, seats)
    tables, repeats = paired.round.tables, paired.repeats()
    if steady and (seats == 2 or len(tables) >= max(map(len, tables))):
        assert repeats == 0, paired
    if seats == 2:
        assert keeps_to_the_limit(paired), paired
        assert repeats == 0 or repeats == fewest_repeats(paired), paired


if __name__ == "__main__":
    speed()
    tight_fields()
    every_size()
