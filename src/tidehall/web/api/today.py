"""The day's two puzzles: where the caller stands, how the house did, and beginning Flut!'s."""

import datetime
from typing import Annotated

from fastapi import Query, Request
from pydantic import Field

from tidehall.house.today import flut_tries, results, summary
from tidehall.web.api.dependencies import Address, TheHouse, TheSite
from tidehall.web.api.puzzlers import Day, ReadingPuzzler, WritingPuzzler
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body
from tidehall.web.site import catalogue_of

router = router_for("today")

ShownDay = Annotated[
    datetime.date | None, Query(alias="date", description="An earlier day; by default today.")
]


class WantedDay(Body):
    date: Day | None = Field(None, description="Yesterday, for a try that was begun then.")


@router.get("/today")
async def show_today(
    request: Request, site: TheSite, who: ReadingPuzzler, day: ShownDay = None
) -> summary.Today:
    """The day's puzzles, the caller's streak and the line to share. It begins neither puzzle."""
    url = site.url if site.public else None
    return await site.house.read(summary.of_day, who, catalogue_of(request), day, url)


@router.get("/today/results")
async def show_days_results(
    house: TheHouse, who: ReadingPuzzler, day: ShownDay = None
) -> results.DaysResults:
    """How the house's members did. It gives no answer away."""
    return await house.read(results.of_day, who, day)


@router.post("/today/flut")
async def begin_days_problem(
    house: TheHouse, who: WritingPuzzler, address: Address, body: WantedDay | None = None
) -> flut_tries.DaysProblem:
    """Begin the day's Flut! problem, or find the try as it was left."""
    return await flut_tries.begin(house, who, address, body.date if body else None)
