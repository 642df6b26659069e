"""Having the coach go over finished games of Flut!, and keeping what it found."""

import asyncio
from dataclasses import dataclass
from typing import cast

from cachetools import LRUCache

from tidehall import flut
from tidehall.bots.flut import review as reviewing
from tidehall.bots.flut.review import Review
from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.bots import threads
from tidehall.house.flut.coach.reviewed_games import ReviewedGame
from tidehall.house.house import House
from tidehall.records import Record

_KEPT = 500
# Three classes may finish their games at once.
_MAX_WAITING = 200
# The others wait in line. If all took turns, the first would finish no sooner than the last.
_AT_ONCE = 20

_Key = tuple[str, int]


@dataclass(frozen=True)
class ReviewProgress:
    progress: float
    """The share of the work that is done, from 0 to 1."""


class Reviews:
    """The reviews that are being worked out, and the latest that were. A failed one is neither."""

    def __init__(self) -> None:
        self.running: dict[_Key, threads.LongJob[Review]] = {}
        self.finished: LRUCache[_Key, Review] = LRUCache(_KEPT)
        self._places = asyncio.Semaphore(_AT_ONCE)

    def start(self, key: _Key, record: Record) -> None:
        games = (each for each in record.positions() if isinstance(each, flut.Game))
        steps = reviewing.steps(games, record.moves)
        job = self.running[key] = threads.LongJob(steps, self._places)
        job.task.add_done_callback(lambda task: self._end(key, task))

    def _end(self, key: _Key, task: asyncio.Task[Review]) -> None:
        del self.running[key]
        if not task.cancelled() and not task.exception():
            self.finished[key] = task.result()


async def within(
    house: House, game: ReviewedGame, sender: str, wait: float | None
) -> Review | ReviewProgress:
    """Worked out once, however many ask. After `wait` seconds, say only how far it has come."""
    reviews, key = house.parts[Reviews], game.key
    if key in reviews.finished:
        return reviews.finished[key]
    if key not in reviews.running:
        house.rate_limits.spend(rate_limits.REVIEWS, sender)
        if len(reviews.running) >= _MAX_WAITING:
            raise Refusal("too_many", "the coach is busy with other games; try again in a minute")
        reviews.start(key, game.record)
    job = reviews.running[key]
    # Unlike awaiting the task, this leaves it running for the others if the caller hangs up.
    await asyncio.wait([job.task], timeout=wait)
    return job.task.result() if job.task.done() else ReviewProgress(round(job.progress, 3))


async def finished(house: House, game: ReviewedGame, sender: str) -> Review:
    return cast(Review, await within(house, game, sender, wait=None))
