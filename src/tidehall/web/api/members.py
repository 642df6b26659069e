"""The members of a club, for its owners."""

from typing import Annotated, Literal

from fastapi import Query
from pydantic import Field

from tidehall.house.admin import listing, members
from tidehall.house.admin.listing import ClubMember, ClubMembers
from tidehall.web.api.dependencies import Owner, Paged, RowId, TheHouse
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body, Name

router = router_for("club")

Search = Annotated[str, Query(max_length=200)]


class MemberChanges(Body):
    name: Name | None = None
    standing: Literal["good", "muted", "banned"] | None = Field(
        None, description="A ban resigns the member's games."
    )
    owner: bool | None = None


@router.get("/members")
async def list_members(
    house: TheHouse, owner: Owner, page: Paged, search: Search = ""
) -> ClubMembers:
    """In the order of their names. `search` is any part of a name."""
    return await house.read(listing.members, search, page.offset, page.limit, actor=owner)


@router.patch("/members/{number}")
async def change_member(
    house: TheHouse, owner: Owner, number: RowId, body: MemberChanges
) -> ClubMember:
    """Makes all of the changes or none.

    The only owner cannot step down (`last_owner`), nobody can ban themselves (`own_account`), and
    another owner can be banned only once they are none (`is_owner`).
    """
    changes = members.Changes(body.name, body.standing, body.owner)
    await members.change(house, number, changes, actor=owner)
    return await house.read(listing.member, number)


@router.delete("/members/{number}", status_code=204)
async def delete_member(house: TheHouse, owner: Owner, number: RowId) -> None:
    """Erase the account as `DELETE /me` does. Not one's own, and not an owner's."""
    await members.delete(house, number, actor=owner)
