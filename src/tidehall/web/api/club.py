"""What the owners decide about the house, and its invitations."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from fastapi import Query, Response
from pydantic import Field

from tidehall.house.club import invitations, settings
from tidehall.house.club.invitations import MAX_DAYS, MAX_USES, USUAL_DAYS, Invitation
from tidehall.house.club.settings import Club
from tidehall.house.house import House
from tidehall.house.settings import SignUp
from tidehall.web import qr_codes
from tidehall.web.api.dependencies import Owner, RowId, TheHouse, TheSite
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body, Name
from tidehall.web.site import Site

router = router_for("club")


class ClubChange(Body):
    """What is left out stays as it is."""

    name: Name | None = None
    welcome: Annotated[str, Field(max_length=4 * settings.MAX_WELCOME)] | None = None
    sign_up: SignUp | None = None


class NewInvitation(Body):
    uses: int = Field(
        default=1, ge=1, le=MAX_USES, description="How many people can sign up with it."
    )
    days: float = Field(default=USUAL_DAYS, gt=0, le=MAX_DAYS, description="How long it lasts.")


@dataclass(frozen=True)
class ClubSettings(Club):
    fixed: tuple[str, ...] = ()
    """The names of those that are set where the server is started."""


@dataclass(frozen=True)
class InvitationLink(Invitation):
    url: str


@dataclass(frozen=True)
class Invitations:
    invitations: list[InvitationLink]


@dataclass(frozen=True)
class GoodInvitation:
    expires_at: datetime


def _with_fixed(house: House, club: Club) -> ClubSettings:
    return ClubSettings(**vars(club), fixed=tuple(settings.fixed(house.settings)))


def _with_url(site: Site, invitation: Invitation) -> InvitationLink:
    return InvitationLink(**vars(invitation), url=f"{site.url}{invitations.PAGE}/{invitation.code}")


@router.get("/club")
async def show_club(house: TheHouse, owner: Owner) -> ClubSettings:
    return _with_fixed(house, await house.read(settings.read))


@router.patch("/club")
async def change_club(house: TheHouse, owner: Owner, body: ClubChange) -> ClubSettings:
    """A setting that is `fixed` cannot be changed here."""
    return _with_fixed(house, await house.write(settings.change, owner, **vars(body)))


@router.get("/invitations")
async def list_invitations(site: TheSite, owner: Owner) -> Invitations:
    """The open ones, and then the latest that were used up or have expired."""
    found = await site.house.read(invitations.listed)
    return Invitations([_with_url(site, each) for each in found])


@router.post("/invitations", status_code=201)
async def add_invitation(
    site: TheSite, owner: Owner, body: NewInvitation | None = None
) -> InvitationLink:
    wanted = body or NewInvitation()
    return _with_url(site, await site.house.write(invitations.add, owner, wanted.uses, wanted.days))


@router.delete("/invitations/{id}", status_code=204)
async def revoke_invitation(house: TheHouse, owner: Owner, id: RowId) -> None:
    await house.write(invitations.revoke, owner, id)


@router.get("/invitations/{id}/code.svg", response_class=Response)
async def show_invitations_qr_code(site: TheSite, owner: Owner, id: RowId) -> Response:
    return qr_codes.response(_with_url(site, await site.house.read(invitations.by_id, id)).url)


@router.get("/invitation")
async def check_invitation(
    house: TheHouse, code: Annotated[str, Query(max_length=invitations.MAX_TYPED)]
) -> GoodInvitation:
    """For anyone: whether someone could sign up with this code, or else why not."""
    return GoodInvitation((await house.read(invitations.check, code)).expires_at)
