"""The flood that is replayed at the end of a game of Flut!."""

from dataclasses import dataclass

from tidehall.house.flut.biggest_flood import Flood, biggest_flood
from tidehall.web.api.dependencies import Sender, TheHouse
from tidehall.web.api.routers import router_for

router = router_for("records")


@dataclass(frozen=True)
class BiggestFlood:
    flood: Flood | None
    """Null if no bucket ever spilled."""


@router.get("/games/{id}/biggest-flood")
async def show_biggest_flood(house: TheHouse, sender: Sender, id: str) -> BiggestFlood:
    """The flood that made most buckets full in a finished game of Flut!.

    Of equal floods it is the one that took most buckets from others, and then the latest.
    """
    return BiggestFlood(await biggest_flood(house, id, sender))
