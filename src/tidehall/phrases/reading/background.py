"""Reading in a server, where a large file must hold up neither moves nor other people's files."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from threading import Event
from typing import TypeVar

_T = TypeVar("_T")

# These are not the threads that read the database, and a typed list never waits for a large file.
_FOR_SMALL_FILES = ThreadPoolExecutor(1, "tidehall-packs")
_FOR_LARGE_FILES = ThreadPoolExecutor(1, "tidehall-large-packs")
_SMALL_BYTES = 32 * 1024

# Python hands its lock to a waiting thread slowly, and a move needs it dozens of times.
_WORK_SECONDS, _REST_SECONDS = 0.0005, 0.00001

_unwanted = ContextVar[Event | None]("unwanted", default=None)


async def run(size: int, work: Callable[[], _T]) -> _T:
    """Work on a file of `size` bytes in a thread. Cancelling this stops its `paced` loops."""
    context, unwanted = copy_context(), Event()
    context.run(_unwanted.set, unwanted)
    threads = _FOR_SMALL_FILES if size <= _SMALL_BYTES else _FOR_LARGE_FILES
    try:
        return await asyncio.wrap_future(threads.submit(context.run, work))
    finally:
        unwanted.set()


def paced(items: Iterable[_T]) -> Iterator[_T]:
    """The items of a long loop. Under `run`, other threads get a turn between them."""
    unwanted = _unwanted.get()
    return iter(items) if unwanted is None else _with_rests(items, unwanted)


def _with_rests(items: Iterable[_T], unwanted: Event) -> Iterator[_T]:
    rest_at = time.perf_counter() + _WORK_SECONDS
    for item in items:
        if unwanted.is_set():
            raise CancelledError
        if time.perf_counter() > rest_at:
            time.sleep(_REST_SECONDS)
            rest_at = time.perf_counter() + _WORK_SECONDS
        yield item
