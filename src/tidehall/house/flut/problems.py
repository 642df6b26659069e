"""Answering a try at a problem of Flut!, with all that a screen needs to show it."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from typing import Literal

from cachetools import LRUCache, cached

from tidehall import flut
from tidehall.bots.flut import kernel
from tidehall.house.flut.lines import Line, Viewpoint
from tidehall.house.flut.views import FlutView
from tidehall.house.house import House
from tidehall.problems import trying
from tidehall.problems.trying import State

MAX_MOVES = 60
"""More than any problem has thirds left to fill."""

# An answer takes milliseconds, and must not wait behind bots that think for a second each.
_ANSWERING = ThreadPoolExecutor(1, "tidehall-problems")


@dataclass(frozen=True)
class Answer:
    state: State
    replies: tuple[str, ...]
    """The house's moves that follow, until the solver is on turn or the game is over."""
    views: tuple[FlutView, ...]
    """The position after the moves that were tried, and then after each reply."""
    moves: tuple[str, ...]
    """The try so far. It ends with a wrong move, or else with the replies."""
    as_defended: bool
    """Whether the house's moves in the try are those that it would have made."""
    ending: Literal["loss", "draw"] | None = None
    """What the wrong move leads to."""
    refutation: Line | None = None
    """From after the wrong move to the end of the game. It begins with the replies."""
    solution: Line | None = None
    """The win, from before the wrong move or from where the try was given up."""


@dataclass(frozen=True)
class FirstTry:
    """The try that counts, as far as it has come."""

    state: State
    moves: tuple[str, ...]

    def after(self, tried: Answer, *, give_up: bool) -> tuple[bool, "FirstTry"]:
        """Whether the answered moves are part of this try, and what they make of it."""
        if not tried.as_defended:
            return False, self
        repeats = self.moves[: len(tried.moves)] == tried.moves
        if self.state != "going":
            # The request that finished it is answered alike when it is sent again.
            return repeats and tried.state == self.state, self
        if tried.moves[: len(self.moves)] == self.moves:
            return True, FirstTry(tried.state, tried.moves)
        # Such a request is from a tab that is some moves behind.
        return repeats, replace(self, state="failed") if repeats and give_up else self

    def without_help(self, tried: Answer) -> Answer:
        """A wrong move in another branch must not give away the solution of this try."""
        return replace(tried, solution=None) if self.state == "going" else tried


@dataclass(frozen=True, kw_only=True)
class CountedAnswer(Answer):
    counted: bool
    """Whether these moves are part of the caller's first try."""
    first_try: FirstTry | None
    """That try as it is now, if one counts for this problem."""


async def answer(
    house: House, position: flut.Game, moves: Sequence[str], *, give_up: bool = False
) -> Answer:
    """`moves` are both sides' since the position. Nothing is stored."""
    work = _ANSWERING.submit(_answer, position, moves, house.now(), give_up)
    return await asyncio.wrap_future(work)


async def solution(house: House, position: flut.Game) -> Line:
    """The quickest win against the house's defence."""
    work = _ANSWERING.submit(_best_line, _viewpoint(position, house.now()), position)
    return await asyncio.wrap_future(work)


def view(now: datetime, position: flut.Game, moves: Sequence[str] = ()) -> FlutView:
    """What the solver sees after these moves. This needs no engine."""
    return _viewpoint(position, now).views([reduce(flut.Game.fill, moves, position)])[0]


def check_engine() -> None:
    """Refuse if this machine cannot judge a try."""
    kernel.check()


# A class tries the same few moves at the same time. In these views the time means nothing.
@cached(LRUCache(50), key=lambda position, moves, now, give_up: (position, *moves, give_up))
def _answer(position: flut.Game, moves: Sequence[str], now: datetime, give_up: bool) -> Answer:
    check_engine()
    verdict, seen = trying.judge(position, moves), _viewpoint(position, now)
    replied = seen.line(verdict.reached, verdict.replies)
    so_far = Answer(
        verdict.state, verdict.replies, replied.views, verdict.moves, verdict.as_defended
    )
    if verdict.thrown_away_in:
        return replace(
            so_far,
            ending=verdict.ending,
            refutation=_best_line(seen, verdict.reached),
            solution=_best_line(seen, verdict.thrown_away_in),
        )
    so_far = replace(so_far, moves=verdict.moves + verdict.replies)
    if give_up and verdict.state == "going":
        given_up_in = reduce(flut.Game.fill, verdict.replies, verdict.reached)
        return replace(so_far, state="failed", solution=_best_line(seen, given_up_in))
    return so_far


def _best_line(seen: Viewpoint, start: flut.Game) -> Line:
    return seen.line(start, trying.line(start))


def _viewpoint(position: flut.Game, now: datetime) -> Viewpoint:
    """The seats have no names: each screen has its own words for the solver and the house."""
    return Viewpoint(("", ""), position.turn, now)
