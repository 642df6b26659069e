"""How many moves a game takes between bots: `python -m benchmarks.lengths [--games N]`.

A tournament's estimate rests on these figures, which are printed beside those that the house uses.
Fails if the house is off by more than a tenth on average.
"""

import argparse
from itertools import product
from statistics import mean, stdev

from tidehall.arena import matches
from tidehall.house.conflux import lengths as conflux_lengths
from tidehall.house.flut import lengths as flut_lengths
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.kinds import KINDS

SIDES, SEATS = (3, 4, 5, 6, 7, 9, 11), (2, 4, 6)
TOLERANCE = 0.1


def measure(kind, players, start, games):
    """The mean of the moves, their spread, and the seconds for which a screen shows one."""
    # These levels stop at a depth, so with time to spare a seed always gives the same game.
    match = matches.Match(players, start, games, seconds=60)
    records = [result.played.record for result in matches.run(match)]
    moves = [len(record.moves) for record in records]
    shown = sum(KINDS[kind].showing_seconds(each) for one in records for each in one.positions())
    return mean(moves), stdev(moves) / mean(moves), shown / sum(moves)


def flut_rows(games):
    for side, direction, borders, seats in product(
        SIDES, ("normal", "diagonal"), (True, False), SEATS
    ):
        start = matches.flut_boards(seats, [(side, side)], [direction], [borders])
        yield (
            f"{side}x{side} {direction}, {'' if borders else 'no '}borders, {seats} players",
            flut_lengths.length_of(FlutOptions(side, side, direction, borders)),
            measure("flut", ("medium",) * seats, start, games),
        )


def conflux_rows(games):
    measured = measure("conflux", ("beginner",) * 2, matches.conflux_deals, 10 * games)
    yield "CONFLUX", conflux_lengths.LENGTH, measured


def report(rows):
    """Returns the mean error of the moves, as a share."""
    errors, spreads, showings = [], [], []
    for name, used, (moves, spread, showing) in rows:
        errors.append(abs(used.moves / moves - 1))
        spreads.append(spread)
        showings.append(showing)
        print(f"{name:40} {moves:6.1f} moves; the house takes {used.moves}")
    print(f"Off by {mean(errors):.1%} on average, and {max(errors):.1%} at most")
    print(f"Spread {mean(spreads):.2f}; the house takes {used.spread}")
    print(f"Shown for {mean(showings):.2f} s; the house takes {used.showing_seconds}\n")
    return mean(errors)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=20, help="for each board and number of players"
    )
    games = parser.parse_args().games
    if max(report(flut_rows(games)), report(conflux_rows(games))) > TOLERANCE:
        raise SystemExit("the house's lengths are out of date")


if __name__ == "__main__":
    main()
