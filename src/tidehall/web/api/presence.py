"""Who is here now, and hiding from that list."""

from typing import Annotated

from fastapi import Query

from tidehall.house.club import who_is_here
from tidehall.house.club.who_is_here import WhoIsHere
from tidehall.web.api.dependencies import Caller, Paged, TheHouse, Viewer
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body, Name

router = router_for("accounts")


class Visibility(Body):
    hidden: bool


@router.get("/here")
async def list_who_is_here(
    house: TheHouse,
    viewer: Viewer,
    page: Paged,
    name: Annotated[Name | None, Query(description="Only this player, if they are here.")] = None,
) -> WhoIsHere:
    """By name. Programs are left out, and so is anyone who hides or is kept apart by a block."""
    return await house.read(who_is_here.read, viewer, page.offset, page.limit, name)


@router.get("/me/visibility")
async def show_visibility(house: TheHouse, caller: Caller) -> Visibility:
    return Visibility(hidden=await house.read(who_is_here.is_hidden, caller))


@router.put("/me/visibility")
async def set_visibility(house: TheHouse, caller: Caller, body: Visibility) -> Visibility:
    """Someone who hides can still be paired and challenged."""
    await house.write(who_is_here.set_hidden, caller, body.hidden)
    return body
