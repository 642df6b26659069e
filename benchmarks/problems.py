"""How soon the house replies to a try at a Flut! problem: `python -m benchmarks.problems`."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median
from tempfile import TemporaryDirectory
from threading import Barrier

from benchmarks.servers import public_house
from tests.serving import Client
from tidehall.problems import collection, trying

LIMIT_SECONDS = 0.3
CLASS = 35


def first_moves(number):
    """A right one and a wrong one, whose reply brings the refutation and the solution."""
    position = collection.problem(number).position
    winning = trying.winning_moves(position)
    return winning[0], next(each for each in position.buckets() if each not in winning)


def timed(client, number, move):
    began = time.perf_counter()
    client.ok("POST", f"/flut/problems/{number}/tries", {"moves": [move]})
    return time.perf_counter() - began


def at_once(clients, tries):
    ready = Barrier(len(clients))

    def when_all_are_ready(client, number_and_move):
        ready.wait()
        return timed(client, *number_and_move)

    with ThreadPoolExecutor(len(clients)) as pool:
        return list(pool.map(when_all_are_ready, clients, tries))


def report(what, times):
    print(f"{what}: median {1000 * median(times):.0f} ms, slowest {1000 * max(times):.0f} ms")
    return max(times)


def main():
    moves = {number: first_moves(number) for number in range(1, collection.count() + 1)}
    with TemporaryDirectory() as folder, public_house(folder) as (_, client), ExitStack() as stack:
        # As the day's page does when it opens.
        today = client.ok("POST", "/today/flut")["number"]
        pupils = [stack.enter_context(Client(client.url)) for _ in range(CLASS)]
        for pupil in pupils:
            pupil.ok("POST", "/today/flut")
        together = [(today, moves[today][n % 2]) for n in range(CLASS)]
        report(f"{CLASS} in the same instant, at the day's problem", at_once(pupils, together))
        # Nothing that the server has proven for one move helps it with the next problem.
        right = [timed(client, number, move) for number, (move, _) in moves.items()]
        wrong = [timed(client, number, move) for number, (_, move) in moves.items()]
    slowest = max(report("A right move", right), report("A wrong move", wrong))
    if slowest > LIMIT_SECONDS:
        sys.exit(f"a reply took more than {LIMIT_SECONDS} s")


if __name__ == "__main__":
    main()
