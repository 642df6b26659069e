"""Views as JSON. A change goes to many at once, who mostly see the same."""

from collections import OrderedDict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property

import orjson

from tidehall.house.games import views
from tidehall.house.games.hosted_game import Sitting
from tidehall.house.house import House

_GAMES_KEPT = 200
# A view changes with the time too, as when a missed pair turns back.
_FRESH_FOR = timedelta(milliseconds=100)


@dataclass
class _Shared:
    sitting: Sitting
    at: datetime
    spectators: views.View
    texts: dict[int | None, bytes] = field(default_factory=dict)

    def text(self, account_id: int | None) -> bytes:
        if account_id is None:
            return encoded(self.spectators)
        if self.sitting.kind == "conflux":
            return encoded(views.view(self.sitting, account_id, self.at))
        differences = views.differences(self.sitting, account_id, self.spectators.due)
        return encoded(vars(self.spectators) | self._bulk | differences)

    @cached_property
    def _bulk(self) -> dict[str, orjson.Fragment]:
        """The large parts of a view of Flut!, encoded once for all of its players."""
        parts = ("floods", "recent", "standings", "waves")
        return {each: orjson.Fragment(encoded(getattr(self.spectators, each))) for each in parts}


_shared: OrderedDict[str, _Shared] = OrderedDict()


def encoded(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_UTC_Z)


def for_viewer(house: House, sitting: Sitting, account_id: int | None) -> bytes:
    now, shared = house.now(), _shared.get(sitting.id)
    if not (shared and shared.sitting is sitting and shared.at <= now < shared.at + _FRESH_FOR):
        shared = _shared[sitting.id] = _Shared(sitting, now, views.view(sitting, None, now))
        if len(_shared) > _GAMES_KEPT:
            _shared.popitem(last=False)
    viewer = (
        account_id if sitting.status == "waiting" or account_id in sitting.account_ids else None
    )
    if viewer not in shared.texts:
        shared.texts[viewer] = shared.text(viewer)
    return shared.texts[viewer]
