"""Whether the coach's reviews are true: `python -m benchmarks.reviews [--rounds N] [--seed N]`.

A round is a game between bots for each board from 7x7 to 11x11 and each number of players, and
takes about twenty minutes of one core. Fails if fewer than 95% of the turning points hold, or if a
reason says anything that its lines do not show. `--reasons` checks only that, on smaller boards.
"""

import argparse
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import pairwise, product
from random import Random
from statistics import mean, median

from tests.bots.flut.reason_checking import checked
from tests.bots.flut.reviewing import in_words, reviewed
from tidehall.bots.flut import choosing, mistakes, outlook
from tidehall.bots.flut.kernel import Position
from tidehall.flut.game import PLAYERS, Game
from tidehall.rules.moves import Fill

SIZES = range(7, 12)
# Small boards have more turning points for the time, and two players are the usual number.
SIZES_FOR_REASONS, PLAYERS_FOR_REASONS = range(5, 8), (2, 2, 2, *PLAYERS[1:])
MORE_WORK = 20
HOLDS, BLUNDER = 0.1, 0.2
BLUNDERS_SOUGHT, MOMENTS_CHECKED = 2, 5


def play(size, players, chance):
    direction, borders = chance.choice(["normal", "diagonal"]), chance.random() < 0.5
    levels = chance.choices(["easy", "medium", "hard"], k=players)
    games, moves = [Game(size, size, players, direction=direction, borders=borders)], []
    while not (game := games[-1]).over:
        # These levels stop at a depth, so with time to spare a seed always gives the same game.
        moves.append(
            Fill(game.turn, choosing.choose(game, game.turn, chance, levels[game.turn], 60))
        )
        games.append(game.play(moves[-1]))
    return games, moves


def dice(*about):
    """Never those of a review, and the same whatever else has been measured."""
    return Random(repr(about))


@cache
def true_chance(position, bucket):
    """From one search with twenty times all the work that a review spends on a suspect move."""
    care = MORE_WORK * sum(mistakes.scrutiny(position).cares)
    return outlook.measure(position, bucket, care, dice(position, bucket)).chances[position.seat]


def true_loss(position, played, better):
    return true_chance(position, better) - true_chance(position, played)


def blunders(positions, moves):
    """The game's worst moves, found without the review, by comparing each with the engine's."""
    found = []
    for n, (position, move) in enumerate(zip(positions, moves, strict=True)):
        own, seat = dice("scan", position), position.seat
        played, better = position.board.index(move.bucket), outlook.choose(position, 1, own)
        if played != better:
            bad, good = (outlook.measure(position, each, 1, own) for each in (played, better))
            found.append((good.chances[seat] - bad.chances[seat], n, played, better))
    for seeming, n, played, better in sorted(found, reverse=True)[:BLUNDERS_SOUGHT]:
        if seeming >= BLUNDER and (loss := true_loss(positions[n], played, better)) >= BLUNDER:
            yield n, loss


def true_chances(position):
    own = dice("moment", position)
    return outlook.measure(position, outlook.choose(position, 4, own), MORE_WORK, own).chances


def play_and_review(about):
    *_, size, players = about
    (games, moves), figures = play(size, players, dice(*about)), defaultdict(list)
    began = time.process_time()
    review = reviewed(games, moves)
    figures["seconds"].append(time.process_time() - began)
    for point in review.turning_points:
        game, found = games[point.move - 1], point.comparison
        position = Position.of(game, game.turn)
        if found.reason:
            checked(in_words(found.reason, players), position, found.worse, found.better)
        figures["explained"].append(bool(found.reason))
        figures["lengths"] += [len(found.worse), len(found.better)]
    return games, moves, review, figures


def examine_reasons(about):
    return play_and_review(about)[-1]


def examine(about):
    games, moves, review, figures = play_and_review(about)
    positions = [Position.of(game, game.turn) for game in games[:-1]]
    graph, index = [each.chances for each in review.moments], games[0].board.index
    for point in review.turning_points:
        loss = true_loss(positions[point.move - 1], index(point.played), index(point.better))
        figures["losses"].append((point.chance_better - point.chance_played, loss))
    for n, loss in blunders(positions, moves):
        seat = moves[n].seat
        # A chance that is missed in two turns running is listed once.
        distances = [abs(each.move - n - 1) for each in review.turning_points if each.seat == seat]
        figures["found"].append(any(each <= games[0].players for each in distances))
        figures["swings"].append((graph[n][seat] - graph[n + 1][seat], loss))
    for n in dice("moments", positions[-1]).sample(range(len(positions)), MOMENTS_CHECKED):
        figures["errors"] += differences(graph[n], true_chances(positions[n]))
    for before, after in pairwise(graph[: len(graph) // 4]):
        figures["opening"] += differences(before, after)
    return figures


def differences(one, other):
    return [abs(first - second) for first, second in zip(one, other, strict=True)]


def report(title, figures):
    losses, found, swings = figures["losses"], figures["found"], figures["swings"]
    held, halfway = (sum(loss >= least for _, loss in losses) for least in (HOLDS, HOLDS / 2))
    report_reasons(title, figures)
    print(f"  {held} of {len(losses)} turning points still cost ten points, and {halfway} five")
    print(f"  {sum(found)} of {len(found)} blunders are listed")
    if swings:
        shown, true = map(mean, zip(*swings, strict=True))
        print(
            f"  the graph drops {100 * shown:.0f} points at a blunder, which costs {100 * true:.0f}"
        )
    print(f"  it is off by {100 * mean(figures['errors']):.1f} points on average")
    print(
        f"  in a game's first quarter it moves {100 * mean(figures['opening']):.1f} points a move"
    )


def report_reasons(title, figures):
    seconds, explained, lengths = figures["seconds"], figures["explained"], figures["lengths"]
    print(f"{title}: {len(seconds)} games")
    print(f"  a review takes {median(seconds):.1f} s, and {max(seconds):.1f} s at most")
    print(f"  {sum(explained)} of {len(explained)} turning points have a reason, and each is true")
    if lengths:
        print(f"  a line has {median(lengths):.0f} fillings, and {max(lengths)} at most")


def check_reasons(seed, rounds):
    two, more = defaultdict(list), defaultdict(list)
    tables = product(range(rounds), SIZES_FOR_REASONS, PLAYERS_FOR_REASONS)
    games = [(seed, number, size, players) for number, (_, size, players) in enumerate(tables)]
    with ProcessPoolExecutor() as pool:
        for (*_, players), found in zip(games, pool.map(examine_reasons, games), strict=True):
            for name, figures in found.items():
                (two if players == 2 else more)[name] += figures
    report_reasons("Two players", two)
    report_reasons("Three to six", more)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    # The coach's thresholds were chosen on the games of the seeds 1 to 5.
    parser.add_argument("--seed", type=int, default=6)
    parser.add_argument("--reasons", action="store_true")
    asked = parser.parse_args()
    if asked.reasons:
        check_reasons(asked.seed, asked.rounds)
        return
    two, more = defaultdict(list), defaultdict(list)
    games = list(product([asked.seed], range(asked.rounds), SIZES, PLAYERS))
    with ProcessPoolExecutor() as pool:
        for (_, number, size, players), found in zip(games, pool.map(examine, games), strict=True):
            losses = ", ".join(f"{shown:.0%} is {true:.0%}" for shown, true in found["losses"])
            print(f"round {number + 1}, {size}x{size}, {players} players: {losses}", flush=True)
            for name, figures in found.items():
                (two if players == 2 else more)[name] += figures
    report("Two players", two)
    report("Three to six", more)
    holding = mean(loss >= HOLDS for _, loss in two["losses"] + more["losses"])
    print(f"{holding:.1%} of the turning points hold")
    raise SystemExit(holding < 0.95)


if __name__ == "__main__":
    main()
