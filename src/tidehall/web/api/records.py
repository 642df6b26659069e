"""Records: taking one away, and stepping through one."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request

from tidehall.errors import BadRecord
from tidehall.house import rate_limits
from tidehall.house.games import views
from tidehall.house.games.moves import MAX_MOVES
from tidehall.records import Record
from tidehall.web.api.dependencies import Address, TheHouse

router = APIRouter(tags=["records"])

_ANY_OBJECT = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@dataclass(frozen=True)
class Replay:
    record: dict[str, Any]
    views: list[views.View]


@router.get("/games/{id}/record")
async def show_record(house: TheHouse, id: str) -> dict[str, Any]:
    """The game's record; for CONFLUX only once the game is over."""
    return (await house.read(views.public_record, id)).to_json()


# The body is read by hand, so that a file is taken in whatever encoding it was saved.
@router.post("/replays", openapi_extra={"requestBody": _ANY_OBJECT})
async def replay_record(
    house: TheHouse,
    request: Request,
    address: Address,
    seat: Annotated[
        int | None, Query(ge=0, description="Whose views; by default a spectator's.")
    ] = None,
) -> Replay:
    """The views of the record in the body: its start, then one for each move. Stores nothing."""
    house.rates.spend(rate_limits.REPLAYS, address)
    record = await asyncio.to_thread(Record.loads, await request.body())
    # One more, for the resignation that ends a game at the limit.
    if len(record.moves) > MAX_MOVES + 1:
        raise BadRecord("a record may have {limit} moves at most", limit=MAX_MOVES)
    shown = await asyncio.to_thread(views.replay, record, house.now(), seat)
    return Replay(Record(record.players, record.start, record.moves).to_json(), shown)
