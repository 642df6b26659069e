"""The games that this process saved last, so that the next move need not read them afresh."""

from collections import OrderedDict
from collections.abc import Iterable

from tidehall.house.games.hosted_game import Sitting

_KEPT = 2000


class Recent:
    """Only the event loop adds to it, and only what has been committed."""

    def __init__(self) -> None:
        self._sittings: OrderedDict[str, Sitting] = OrderedDict()

    def keep(self, sittings: Iterable[Sitting]) -> None:
        for sitting in sittings:
            self._sittings[sitting.id] = sitting
            self._sittings.move_to_end(sitting.id)
        while len(self._sittings) > _KEPT:
            self._sittings.popitem(last=False)

    def get(self, game_id: str) -> Sitting | None:
        """It may be out of date, which the stored revision and time of change tell."""
        return self._sittings.get(game_id)
