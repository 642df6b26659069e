"""Opening a house for the length of a command."""

from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from tidehall.house.settings import Settings

if TYPE_CHECKING:
    from tidehall.house.house import House

_T = TypeVar("_T")


def in_house(data: Path, settings: Settings, work: Callable[["House"], Awaitable[_T]]) -> _T:
    import asyncio

    from tidehall.house.house import House
    from tidehall.store.database import Store

    async def run(store: Store) -> _T:
        return await work(House(store, settings))

    with closing(Store.in_folder(data)) as store:
        return asyncio.run(run(store))
