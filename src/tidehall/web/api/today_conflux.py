"""The day's CONFLUX, played alone."""

from typing import Annotated, Literal

from fastapi import Request
from pydantic import Field

from tidehall.conflux.phrases import MAX_LENGTH
from tidehall.house.today import conflux
from tidehall.web.api.dependencies import Address, TheHouse
from tidehall.web.api.puzzlers import WritingPuzzler
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Number
from tidehall.web.api.today import WantedDay
from tidehall.web.site import catalogue_of

router = router_for("today")


class _DailyMove(WantedDay):
    seq: Number = Field(description="That of the board on which the move was chosen.")


class DailyPick(_DailyMove):
    action: Literal["pick"]
    square: Number


class DailyGuess(_DailyMove):
    action: Literal["guess"]
    text: Annotated[str, Field(max_length=MAX_LENGTH)]


DailyMove = Annotated[DailyPick | DailyGuess, Field(discriminator="action")]


@router.post("/today/conflux")
async def begin_daily_conflux(
    request: Request,
    house: TheHouse,
    who: WritingPuzzler,
    address: Address,
    body: WantedDay | None = None,
) -> conflux.DailyConflux:
    """Begin the day's CONFLUX in the request's language, or find the try that one has begun."""
    language, day = catalogue_of(request).language, body.date if body else None
    return await house.write(conflux.begin, who, address, language, day)


@router.post("/today/conflux/moves")
async def play_daily_conflux(
    request: Request, house: TheHouse, who: WritingPuzzler, address: Address, body: DailyMove
) -> conflux.DailyConflux:
    """Pick a square or guess the phrase. Only this reply shows the faces of a missed pair."""
    language = catalogue_of(request).language
    move = body.square if isinstance(body, DailyPick) else body.text
    return await house.write(conflux.play, who, address, language, body.date, move, seq=body.seq)
