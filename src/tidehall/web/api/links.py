"""Links that work once: for the first owner, from an owner, and after a forgotten password."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from fastapi import BackgroundTasks, Path, Request, Response
from pydantic import Field

from tidehall.house.admin import moderation
from tidehall.house.club import forgotten_passwords, letting_in
from tidehall.house.club.letting_in import Offer
from tidehall.house.transaction import Transaction
from tidehall.web import qr_codes
from tidehall.web.api.accounts import Admitted, Entering, Password, admitted, keep_guest
from tidehall.web.api.dependencies import Address, Owner, RowId, TheHouse, TheSite, Viewer
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body, Name
from tidehall.web.site import Site

router = router_for("people")

_Secret = Annotated[str, Path(max_length=100)]


class FollowedLink(Entering):
    name: Name | None = Field(None, description="For the first owner, if that is a new account.")
    new_password: Password | None = Field(None, description="A link from a mail needs one.")


class Forgotten(Body):
    name: Annotated[str, Field(max_length=320, description="Or the account's e-mail address.")]


@dataclass(frozen=True)
class SignInLink:
    secret: str
    url: str
    expires_at: datetime


@dataclass(frozen=True)
class LinkAskedFor:
    mail: bool
    """Whether this house sends mail at all."""


def _url(site: Site, secret: str) -> str:
    return f"{site.url}{letting_in.PAGE}/{secret}"


@router.post("/members/{number}/sign-in-link", status_code=201, tags=["club"])
async def add_sign_in_link(site: TheSite, owner: Owner, number: RowId) -> SignInLink:
    """It lets the member in once, and lets them choose a new password."""

    def add(tx: Transaction) -> SignInLink:
        secret = letting_in.sign_in_link(tx, owner, moderation.named(tx, number))
        return SignInLink(secret, _url(site, secret), letting_in.offer_of(tx, secret).expires_at)

    return await site.house.write(add)


@router.get("/links/{secret}")
async def show_link(house: TheHouse, secret: _Secret) -> Offer:
    """What the link would do, or else why it no longer works. This does not use it up."""
    return await house.read(letting_in.offer_of, secret)


@router.get("/links/{secret}/code.svg", response_class=Response)
async def show_links_qr_code(site: TheSite, secret: _Secret) -> Response:
    await site.house.read(letting_in.offer_of, secret)
    return qr_codes.response(_url(site, secret))


@router.post("/links/{secret}", status_code=201)
async def follow_link(
    request: Request,
    response: Response,
    house: TheHouse,
    viewer: Viewer,
    secret: _Secret,
    body: FollowedLink,
) -> Admitted:
    """Use the link up, and sign in. A new password ends the account's other sign-ins."""
    wanted = (await house.read(letting_in.offer_of, secret)).name or body.name
    if viewer and wanted not in (None, viewer.name):
        await keep_guest(request, body)
    account, token = await letting_in.follow(house, secret, viewer, body.name, body.new_password)
    return admitted(request, response, body, account, token)


@router.post("/forgotten-password", status_code=202)
async def ask_for_password_link(
    site: TheSite, address: Address, afterwards: BackgroundTasks, body: Forgotten
) -> LinkAskedFor:
    """Mail a link to the account's confirmed address. The reply is the same if there is none."""
    forgotten_passwords.allow(site.house, address)
    mail = site.delivery.mail if site.delivery else None
    if mail:
        afterwards.add_task(
            forgotten_passwords.mail_links, site.house, mail, site.catalogues, body.name
        )
    return LinkAskedFor(bool(mail))
