"""Opening a house for the length of a command."""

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
    """With `serving`, also check the whole database and use the faster event loop."""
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
    try:
        from uvloop import new_event_loop
    except ImportError:
        # uvloop is not available on Windows.
        import asyncio

        return asyncio.new_event_loop()
    return new_event_loop()


def existing(place: Place) -> "Backend":
    """Refuse a place with no house, so that a mistyped folder does not become an empty one."""
    from tidehall.store.schema import stored_revision

    backend = place.backend()
    if stored_revision(backend) is None:
        where = backend.name if place.url else place.folder
        raise Refusal("not_found", "there is no house in {name}; see --data", name=where)
    return backend
