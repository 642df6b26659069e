"""The seasons of the house's Rankings."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from tidehall.house.admin.seasons import start_season
from tidehall.house.flut import seasons
from tidehall.house.games import ledgers
from tidehall.house.ids import Ledger
from tidehall.house.transaction import Transaction
from tidehall.web.api.dependencies import MAX_PAGE, Owner, Page, Paged, TheHouse
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import LARGEST_NUMBER, Body

router = router_for("scores")


class NewSeason(Body):
    ledger: Literal["live", "daily"]
    season: int = Field(
        ge=1, le=LARGEST_NUMBER, description="The season to end. If it is over, nothing changes."
    )


@dataclass(frozen=True)
class AllSeasons:
    live: seasons.Seasons
    daily: seasons.Seasons


def _read(tx: Transaction, page: Page) -> AllSeasons:
    return AllSeasons(
        live=seasons.read(tx, ledgers.LIVE, page.offset, page.limit),
        daily=seasons.read(tx, ledgers.DAILY, page.offset, page.limit),
    )


@router.get("/seasons")
async def show_seasons(house: TheHouse, page: Paged) -> AllSeasons:
    """For each ledger the present season, and a page of the past ones with their top three."""
    return await house.read(_read, page)


@router.post("/seasons")
async def start_new_season(house: TheHouse, owner: Owner, body: NewSeason) -> AllSeasons:
    """For an owner. The Rankings start empty; the Hall, the News and the ratings stay."""
    await house.write(start_season, Ledger(body.ledger), body.season, actor=owner)
    return await house.read(_read, Page(0, MAX_PAGE))
