"""How long a player of CONFLUX waits: `python -m benchmarks.waiting [--games N]`.

The player of `waiting_player.js` plays whole games in Chromium, side by side and in real time.
Each game has a house of its own, so that a seed gives the same deal and moves at every pace.
"""

import argparse
import asyncio
import json
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import pairwise, product
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from tests.browser.screen import launch
from tests.serving import serve
from tidehall.conflux.phrases import letters

PLAYER = {
    "prizes_remembered": 6,
    "pick_seconds": 2,
    # After a match of their own, before they solve or pick again.
    "reading_seconds": 4,
    # The share of its letters that must be open. They solve only if that would win.
    "knows_the_phrase_at": 0.7,
    "keys_a_second": 4,
    # After this long, a player who taps has seen what the board shows.
    "look_seconds": 0.8,
}
# Drawing so many pages at once would make their timers late.
NO_PIXELS = "--force-gpu-mem-available-mb=0"
LONGEST_SECONDS = 600


@dataclass(frozen=True)
class Way:
    opponent: str | None = None
    """A person's name, or None for the Easy bot."""
    miss_seconds: int = 2
    taps: bool = False


WAYS = {
    "Easy, usual pace": Way(),
    "Easy, tapping": Way(taps=True),
    "Easy, quick pace": Way(miss_seconds=1),
    "Two at one screen": Way(opponent="Bo"),
}


@dataclass(frozen=True)
class Shown:
    """What the page shows from the second `at`."""

    at: float
    up: list
    legal: list
    missed: bool
    matched: bool
    may_solve: bool
    guessing: bool
    over: bool

    @property
    def can_act(self):
        return bool(self.legal or self.may_solve or self.guessing)


class RealClock:
    real_time = staticmethod(time.time)

    def __call__(self):
        return datetime.now(UTC)


async def set_up(stack, browser, way, seed):
    """A house, and a page that has the client in its cache."""
    folder = Path(stack.enter_context(TemporaryDirectory()))
    house = stack.enter_context(serve(folder, RealClock(), seed=seed, bot_pace=1))
    page = await browser.new_page(locale="en-US", reduced_motion="reduce")
    stack.push_async_callback(page.close)
    chosen = json.dumps({"missSeconds": way.miss_seconds, "sound": False})
    await page.add_init_script(f"localStorage.tidehall = {chosen!r}")
    await page.add_init_script(path=Path(__file__).with_name("waiting_player.js"))
    await page.goto(f"{house.url}/rules/conflux")
    return house, page


async def play(house, page, way, seed):
    """All that the page showed in one game."""
    game = house.client().start("conflux", "Ada", way.opponent)
    phrase, chance = house.deal(game).phrase, Random(seed)
    dice = [chance.random() for _ in range(LONGEST_SECONDS)]
    given = {"phrase": phrase, "letters": len(letters(phrase)), "dice": dice}
    await page.goto(f"{house.url}/games/{game['id']}")
    playing = page.evaluate("(all) => playToTheEnd(...all)", [PLAYER | {"taps": way.taps}, given])
    history = await asyncio.wait_for(playing, LONGEST_SECONDS)
    return [Shown(each["at"], **each["shown"]) for each in history]


def length(history):
    return history[-1].at - history[0].at


def waited(history):
    return sum(after.at - shown.at for shown, after in pairwise(history) if not shown.can_act)


def costs_of_misses(history):
    """The seconds from each miss of the player's own to their next turn, if the bot misses too."""
    missed_at, on_turn = None, False
    for shown in history:
        if shown.missed and on_turn:
            missed_at, on_turn = shown.at, False
        elif shown.can_act:
            if missed_at:
                yield shown.at - missed_at
            missed_at, on_turn = None, True
        elif shown.matched:
            missed_at = None


def looks(history):
    """For how long each prize was up."""
    since = {}
    for shown in history:
        up = {square for square, _ in shown.up}
        yield from (shown.at - at for square, at in since.items() if square not in up)
        since = {square: since.get(square, shown.at) for square in up}


def summary(games):
    lengths, waiting = list(map(length, games)), mean(map(waited, games))
    miss = median(cost for game in games for cost in costs_of_misses(game))
    shortest = min(look for game in games for look in looks(game))
    return (
        f"a game {mean(lengths):3.0f} s ({min(lengths):.0f} to {max(lengths):.0f}), "
        f"cannot act for {waiting:3.0f} s ({waiting / mean(lengths):.0%}), "
        f"a miss {miss:.1f} s, the shortest look {shortest:.1f} s"
    )


async def measure(games):
    async with async_playwright() as playwright, AsyncExitStack() as stack:
        browser, playing = await launch(playwright, NO_PIXELS), {name: [] for name in WAYS}
        places = {
            (seed, name): await set_up(stack, browser, WAYS[name], seed)
            for seed, name in product(range(1, games + 1), WAYS)
        }
        for (seed, name), place in places.items():
            playing[name].append(asyncio.create_task(play(*place, WAYS[name], seed)))
            # Pages that all load in the same moment would hold each other up.
            await asyncio.sleep(2)
        for name, tasks in playing.items():
            print(f"{name:18} {summary(await asyncio.gather(*tasks))}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4, help="for each way of playing")
    asyncio.run(measure(parser.parse_args().games))


if __name__ == "__main__":
    main()
