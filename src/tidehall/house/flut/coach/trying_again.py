"""Trying another bucket at a move of a finished game, and having the coach judge it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache

from tidehall.bots.flut import judging, supposing
from tidehall.bots.flut.judging import Judgement, Verdict
from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.bots import threads
from tidehall.house.flut.coach import review_views, reviewed_games, reviews
from tidehall.house.flut.coach.reason_wording import ReasonWording
from tidehall.house.flut.coach.review_views import Asker
from tidehall.house.flut.lines import Line, Viewpoint
from tidehall.house.flut.views import FlutView
from tidehall.house.house import House

_KEPT = 5000
# Three classes may try at once.
_MAX_WAITING = 200
# They use the bots' threads, and must leave most of those free.
_AT_ONCE = 2

_Key = tuple[tuple[str, int], int, int]
"""The game's key, the move and the bucket."""


@dataclass(frozen=True)
class JudgedMove:
    verdict: Verdict
    chance: float
    reason: str | None
    """It names the coach's move only if that is the one that was tried."""
    line: Line


class Judgements:
    """The tries that are being judged, and the latest that were. A failed one is neither."""

    def __init__(self) -> None:
        self.running: dict[_Key, asyncio.Task[Judgement]] = {}
        self.finished: LRUCache[_Key, Judgement] = LRUCache(_KEPT)
        self._places = asyncio.Semaphore(_AT_ONCE)

    def start(self, key: _Key, judge: Callable[[], Judgement]) -> None:
        self.running[key] = asyncio.create_task(self._run(key, judge))

    async def _run(self, key: _Key, judge: Callable[[], Judgement]) -> Judgement:
        try:
            async with self._places:
                # Work is what limits a judgement, so it has no use for the seconds.
                found = self.finished[key] = await threads.within(0, lambda _: judge())
                return found
        finally:
            del self.running[key]


async def position(house: House, game_id: str, move: int, asker: Asker) -> FlutView:
    """The mover's view before a filling."""
    game = await house.read(reviewed_games.load, game_id, asker.account_id)
    before, _ = game.filling(move)
    return Viewpoint(game.names, before.seat, house.now()).views([supposing.game_at(before)])[0]


async def judge(house: House, game_id: str, move: int, bucket: str, asker: Asker) -> JudgedMove:
    """Worked out once, however many ask."""
    game = await house.read(reviewed_games.load, game_id, asker.account_id)
    before, played = game.filling(move)
    # The rules refuse a bucket that cannot be filled, and tidy its name.
    tried = before.board.index(str(supposing.after(before, bucket).recent[-1].bucket))
    review = await reviews.finished(house, game, asker.sender)
    work = partial(judging.judge, review, move, before, before.board.index(played), tried)
    found = await _judgement(house, (game.key, move, tried), work, asker.sender)
    said = None
    if found.reason:
        wording = ReasonWording(found.reason, game.names, asker.catalogue)
        said = wording.in_favour() if found.accepted else wording.against()
    line = review_views.line(house, game, before, found.line)
    return JudgedMove(found.verdict, found.chance, said, line)


async def _judgement(
    house: House, key: _Key, work: Callable[[], Judgement], sender: str
) -> Judgement:
    judgements = house.parts[Judgements]
    if key in judgements.finished:
        return judgements.finished[key]
    if key not in judgements.running:
        house.rate_limits.spend(rate_limits.SECOND_TRIES, sender)
        if len(judgements.running) >= _MAX_WAITING:
            raise Refusal("too_many", "the coach is busy with other games; try again in a minute")
        judgements.start(key, work)
    # It goes on for the others if this caller hangs up.
    return await asyncio.shield(judgements.running[key])
