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


def _give_way() -> None:
    """People's moves come first. Only Linux keeps a priority for each thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 5)


# Each thread that searches holds up to 25 MB. Reviews are long, so they wait for one another.
_FOR_MOVES = ThreadPoolExecutor(8, "tidehall-move", _give_way)
_FOR_REVIEWS = ThreadPoolExecutor(1, "tidehall-review", _give_way)


async def within(seconds: float, think: Callable[[float], _T]) -> _T:
    """Call `think` with the seconds that are left when a thread is free, so that none is late."""
    deadline = time.monotonic() + seconds
    return await asyncio.wrap_future(
        _FOR_MOVES.submit(lambda: think(max(_LEAST_SECONDS, deadline - time.monotonic())))
    )


async def at_length(think: Callable[[], _T]) -> _T:
    return await asyncio.wrap_future(_FOR_REVIEWS.submit(think))
