"""Views as JSON, encoded once for all the viewers who see the same."""

from datetime import timedelta

import orjson

from tidehall.house import kinds
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.house import House
from tidehall.house.ids import AccountId

# A view changes with the time too, as when a missed pair turns back.
_FRESH_FOR = timedelta(milliseconds=100)


def encoded(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_UTC_Z)


class EncodedViews:
    """Keeps only what was encoded in the last moment. Used from the event loop only."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._recent: dict[tuple[object, ...], bytes] = {}
        self._since = house.now()

    def of(self, game: HostedGame, account_id: AccountId | None) -> bytes:
        now = self._house.now()
        if abs(now - self._since) >= _FRESH_FOR:
            self._recent, self._since = {}, now
        # Once a game has started, everyone without a seat sees what a spectator sees.
        involved = game.status == "waiting" or account_id in game.account_ids
        viewer = account_id if involved else None
        key = (game.id, game.revision, game.wall_revision, game.position.seq, viewer)
        view = self._recent.get(key)
        if view is None:
            view = self._recent[key] = encoded(kinds.view(game, viewer, now))
        return view
