"""The processor's time for the house's longest single jobs: `python -m benchmarks.long_jobs`."""

import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.growth import HOUSES, fill_with_history
from benchmarks.inputs.cases import phrases
from tests.direct import CONFLUX, FLUT, DirectHouse
from tests.serving import Clock
from tests.tournaments import Tournament
from tidehall.house.admin import moderation
from tidehall.house.conflux import packs
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.state import PhraseChoice
from tidehall.house.flut import rankings
from tidehall.house.players import finding, history, records
from tidehall.house.tournaments import directing
from tidehall.phrases.reading.checking import Entry

PLAYERS, PHRASES, TRIES = 64, 20_000, 7
BUSIEST_PLAYER = 1


@contextmanager
def empty_house():
    with (
        TemporaryDirectory() as folder,
        closing(DirectHouse(Path(folder), Clock(), rate_limits=False)) as house,
    ):
        yield house


def milliseconds(job, *arguments):
    began = time.process_time()
    job(*arguments)
    return 1000 * (time.process_time() - began)


def report(what, times):
    print(f"{what}: {median(times):.0f} ms ({min(times):.0f} to {max(times):.0f})", flush=True)


def in_a_large_house(house):
    games, accounts = HOUSES[-1]
    house.core.store.write(partial(fill_with_history, games=games, accounts=accounts)).result()
    for what, *reading in (
        ("Searching names", finding.search, "99", 10),
        ("The busiest player's opponents", records.opponents, BUSIEST_PLAYER, 10),
    ):
        report(what, [milliseconds(house.read, *reading) for _ in range(TRIES)])
    # This also fills in the Hall, which the made-up history lacks.
    report("Adding up all the Rankings", [milliseconds(house.write, rankings.add_up_again, "live")])
    numbers = range(1, games, games // TRIES + 1)
    report("Voiding", [milliseconds(house.write, moderation.void, str(each)) for each in numbers])
    steps = []
    while house.read(history.stale):
        steps.append(milliseconds(house.write, history.step))
    report(f"Each of the {len(steps)} steps that work out the ratings again", steps)


def with_a_large_pack(director):
    entries = [Entry(line, each) for line, each in enumerate(phrases(PHRASES), 1)]
    pack = director.write(packs.save, "Large", "en", entries)
    return ConfluxOptions(phrases=PhraseChoice(pack=pack.id))


def three_rounds(house, options_for):
    director = house.guest("Olga")
    cup = Tournament(director, options_for(director), format="swiss")
    cup.join(*(house.guest(f"Player {number}") for number in range(PLAYERS)))
    for begin in (directing.start, directing.pair_next, directing.pair_next):
        yield milliseconds(director.write, begin, cup.id)
        cup.play_round()


def main():
    with empty_house() as house:
        in_a_large_house(house)
    for what, options_for in (
        ("Flut!", lambda _: FLUT),
        ("CONFLUX", lambda _: CONFLUX),
        (f"CONFLUX with {PHRASES:,} phrases", with_a_large_pack),
    ):
        with empty_house() as house:
            report(f"A round of {PLAYERS} in {what}", list(three_rounds(house, options_for)))


if __name__ == "__main__":
    main()
