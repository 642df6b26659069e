"""Reviews of finished games of Flut!, their lines, and trying a move again."""

from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

from fastapi import Depends, Path, Query, Request
from fastapi.responses import JSONResponse
from pydantic import Field

from tidehall.errors import Refusal
from tidehall.house.flut.coach import review_views, trying_again
from tidehall.house.flut.coach.review_views import Asker, BothLines, Review
from tidehall.house.flut.coach.reviews import ReviewProgress
from tidehall.house.flut.coach.trying_again import JudgedMove
from tidehall.house.flut.views import FlutView
from tidehall.web.api.dependencies import Sender, TheHouse, viewer_of
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import LARGEST_NUMBER, Body
from tidehall.web.site import catalogue_of
from tidehall.web.tokens import token_of

router = router_for("coach")

Wait = Annotated[
    float | None,
    Query(ge=0, le=30, description="Answer 202 if the review is not ready after so many seconds."),
]
MoveNumber = Annotated[int, Path(ge=1, le=LARGEST_NUMBER, description="Counted from 1.")]


class SecondTry(Body):
    bucket: Annotated[str, Field(max_length=10, examples=["c3"])]


async def _asker(request: Request, sender: Sender) -> Asker:
    viewer = None
    # A review needs no account, so a party's guest or an old token is served as a stranger is.
    with suppress(Refusal):
        viewer = await viewer_of(request, token_of(request))
    return Asker(sender, viewer.id if viewer else None, catalogue_of(request))


TheAsker = Annotated[Asker, Depends(_asker)]


@router.get(
    "/games/{id}/review",
    response_model=Review,
    responses={202: {"model": ReviewProgress, "description": "Not ready yet; ask again"}},
)
async def show_review(
    house: TheHouse, asker: TheAsker, id: str, wait: Wait = None
) -> Review | JSONResponse:
    """Who stood better after each move of a finished game of Flut!, and its turning points."""
    found = await review_views.review(house, id, asker, wait)
    return found if isinstance(found, Review) else JSONResponse(asdict(found), 202)


@router.get("/games/{id}/review/{move}")
async def show_position_before(
    house: TheHouse, asker: TheAsker, id: str, move: MoveNumber
) -> FlutView:
    """The mover's view before a filling of a finished game, to try another."""
    return await trying_again.position(house, id, move, asker)


@router.get("/games/{id}/review/{move}/lines")
async def show_lines(house: TheHouse, asker: TheAsker, id: str, move: MoveNumber) -> BothLines:
    """How the coach would play on from a turning point, after the played and the better move."""
    return await review_views.lines(house, id, move, asker)


@router.post("/games/{id}/review/{move}/tries")
async def try_again(
    house: TheHouse, asker: TheAsker, id: str, move: MoveNumber, body: SecondTry
) -> JudgedMove:
    """Judge another bucket at that move. `best` and `good` are accepted. Nothing is stored."""
    return await trying_again.judge(house, id, move, body.bucket, asker)
