"""The threads in which bots and the coach think, away from the event loop and the writer."""

import asyncio
import os
import sys
import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Generic, TypeVar, cast

_T = TypeVar("_T")

_LEAST_SECONDS = 0.01
_TURN_SECONDS, _SHORT_JOB_SECONDS = 0.05, 2


def _lower_priority(niceness: int) -> None:
    """People's moves come first. Only Linux keeps a priority for each thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), niceness)


# Each thread that searches holds up to 25 MB.
_FOR_MOVES = ThreadPoolExecutor(8, "tidehall-move", _lower_priority, (5,))
_FOR_NEW_JOBS = ThreadPoolExecutor(1, "tidehall-new-job", _lower_priority, (7,))
_FOR_OLD_JOBS = ThreadPoolExecutor(1, "tidehall-old-job", _lower_priority, (10,))


async def within(seconds: float, think: Callable[[float], _T]) -> _T:
    """Call `think` with the seconds that are left when a thread is free, so that none is late."""
    deadline = time.monotonic() + seconds
    return await asyncio.wrap_future(
        _FOR_MOVES.submit(lambda: think(max(_LEAST_SECONDS, deadline - time.monotonic())))
    )


class LongJob(Generic[_T]):
    """Work in steps, which yield the share that is done and end by returning the result.

    Jobs take short turns, so none waits for another's end. One that has had its first seconds
    moves to a second thread, so that a short job need not even take turns with long ones.
    A job begins when one of the `places` is free.
    """

    def __init__(self, steps: Generator[float, None, _T], places: asyncio.Semaphore) -> None:
        self.progress = 0.0
        self._steps = steps
        self._seconds_had = 0.0
        self.task = asyncio.create_task(self._run(places))

    async def _run(self, places: asyncio.Semaphore) -> _T:
        async with places:
            while True:
                thread = _FOR_NEW_JOBS if self._seconds_had < _SHORT_JOB_SECONDS else _FOR_OLD_JOBS
                if end := await asyncio.wrap_future(thread.submit(self._take_turn)):
                    return cast(_T, end.value)

    def _take_turn(self) -> StopIteration | None:
        began = time.monotonic()
        try:
            while time.monotonic() < began + _TURN_SECONDS:
                self.progress = next(self._steps)
        except StopIteration as end:
            return end
        self._seconds_had += time.monotonic() - began
        return None
