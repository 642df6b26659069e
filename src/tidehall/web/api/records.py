"""Records: taking one away, and stepping through one."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Query, Request, Response

from tidehall.house import replays
from tidehall.house.games import records
from tidehall.house.ids import SeatNumber
from tidehall.house.kinds import View
from tidehall.web import encoding
from tidehall.web.api.dependencies import Sender, TheHouse
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import LARGEST_NUMBER

router = router_for("records")

_ANY_OBJECT = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@dataclass(frozen=True)
class Replay:
    record: dict[str, Any]
    views: list[View]


@router.get("/games/{id}/record")
async def show_record(house: TheHouse, id: str) -> dict[str, Any]:
    """The game's record; for CONFLUX only once the game is over."""
    return (await house.read(records.public, id)).to_json()


# The body is read by hand, so that a file is taken in whatever encoding it was saved.
@router.post("/replays", response_model=Replay, openapi_extra={"requestBody": _ANY_OBJECT})
async def replay_record(
    house: TheHouse,
    request: Request,
    sender: Sender,
    seat: Annotated[
        int | None,
        Query(ge=0, le=LARGEST_NUMBER, description="Whose views; by default a spectator's."),
    ] = None,
) -> Response:
    """The views of the record in the body: its start, then one for each move. Stores nothing."""
    viewer = None if seat is None else SeatNumber(seat)
    record, views = await replays.replay(house, await request.body(), viewer, sender)
    return encoding.streamed({"record": record, "views": views})
