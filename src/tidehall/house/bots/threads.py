"""The threads in which bots and the coach think, away from the event loop and the writer."""

import asyncio
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

_T = TypeVar("_T")

_LEAST_SECONDS = 0.01


def _lower_priority() -> None:
    """People's moves come first. Only Linux keeps a priority for each thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 5)


# Each thread that searches holds up to 25 MB. Reviews are long, so they wait for one another.
_FOR_MOVES = ThreadPoolExecutor(8, "tidehall-move", _lower_priority)
_FOR_REVIEWS = ThreadPoolExecutor(1, "tidehall-review", _lower_priority)


async def within(seconds: float, think: Callable[[float], _T]) -> _T:
    """Call `think` with the seconds that are left when a thread is free, so that none is late."""
    deadline = time.monotonic() + seconds
    return await asyncio.wrap_future(
        _FOR_MOVES.submit(lambda: think(max(_LEAST_SECONDS, deadline - time.monotonic())))
    )


async def in_turn(think: Callable[[], _T]) -> _T:
    """Call `think`, which may take long, once the long jobs before it are done."""
    return await asyncio.wrap_future(_FOR_REVIEWS.submit(think))
