"""Opening a house for the length of a command."""

import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import TYPE_CHECKING, TypeVar

from tidehall.errors import Refusal
from tidehall.house.settings import Settings
from tidehall.store.place import Place

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

    from tidehall.house.house import House
    from tidehall.store.backend import Backend

_T = TypeVar("_T")


def in_house(
    place: Place,
    settings: Settings,
    work: Callable[["House"], Awaitable[_T]],
    *,
    serving: bool = False,
) -> _T:
    """With `serving`, also check the whole database and use the servers' event loop."""
    import asyncio

    from tidehall.house.assembly import build_house
    from tidehall.store.database import Store

    async def run(store: Store) -> _T:
        return await work(build_house(store, settings))

    with (
        closing(Store.open(place, thorough=serving)) as store,
        asyncio.Runner(loop_factory=fast_loop if serving else None) as runner,
    ):
        return runner.run(run(store))


def fast_loop() -> "AbstractEventLoop":
    """Both run on libuv. Neither of Python's own loops for Windows can keep a house open.

    The default one closes the listening socket for good when a caller hangs up while being accepted
    (CPython issue 93821), and the other fails once it has over 512 sockets.
    """
    if sys.platform == "win32":
        from winloop import new_event_loop
    else:
        from uvloop import new_event_loop
    return new_event_loop()


def existing(place: Place) -> "Backend":
    """Refuse a place with no house, so that a mistyped folder does not become an empty one."""
    from tidehall.store.schema import stored_revision

    backend = place.backend()
    if stored_revision(backend) is None:
        where = backend.name if place.url else place.folder
        raise Refusal("not_found", "there is no house in {name}; see --data", name=where)
    return backend
