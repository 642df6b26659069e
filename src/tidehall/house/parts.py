"""What each feature keeps in memory for one house, such as a cache or its watchers."""

from typing import TypeVar, cast

_T = TypeVar("_T")


class Parts:
    """Objects found by their class, so that `House` need not import the features that use it."""

    def __init__(self, *parts: object) -> None:
        self._by_class = {type(part): part for part in parts}

    def __getitem__(self, wanted: type[_T]) -> _T:
        return cast("_T", self._by_class[wanted])
