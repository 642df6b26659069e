"""Signing up, in and out, and managing an account."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Request, Response
from pydantic import Field

from tidehall.house import personal_data
from tidehall.house.accounts import accounts, credentials, party_guests, passwords
from tidehall.house.accounts.accounts import Account, ApiToken
from tidehall.house.club import invitations, reports, signing_up
from tidehall.web import encoding
from tidehall.web.api.dependencies import (
    Address,
    Caller,
    CallersCredential,
    TheHouse,
    Token,
    signed_in_as,
    viewer_of,
)
from tidehall.web.api.puzzlers import adopt_visitor
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body, Name, Named
from tidehall.web.site import site_of
from tidehall.web.tokens import set_cookie, token_of

router = router_for("people")

Password = Annotated[str, Field(max_length=1000)]


class Entering(Body):
    cookie: bool = Field(False, description="For browsers: set a cookie instead of a token.")
    replace_guest: bool = Field(False, description="Whether that may replace a guest's cookie.")


class Newcomer(Named):
    invitation: Annotated[str, Field(max_length=invitations.MAX_TYPED)] | None = Field(
        None, description="Its code, which a house by invitation needs."
    )


class NewGuest(Newcomer, Entering):
    pass


class SignIn(Named, Entering):
    password: Password


class Confirmed(Body):
    password: Password = Field("", description="The present one; a guest has none.")


class NewPassword(Confirmed):
    new_password: Password


class Labelled(Body):
    label: Name


@dataclass(frozen=True)
class Admitted:
    token: str | None
    name: str


@dataclass(frozen=True)
class Me:
    number: int
    """It stays the same when the account is renamed."""
    name: str
    guest: bool
    muted: bool
    bot: bool
    owner: bool
    reports: int
    """For an owner, how many reported posts are waiting."""


@dataclass(frozen=True)
class ApiTokens:
    tokens: list[ApiToken]


@dataclass(frozen=True)
class NewApiToken(ApiToken):
    token: str


async def _browsers_account(request: Request) -> Account | None:
    """Whose the cookie is. A tab that shows someone else is refused, and so cannot change it."""
    token = "" if "authorization" in request.headers else token_of(request)
    return await viewer_of(request, token) if token else None


async def keep_guest(request: Request, body: Entering) -> None:
    """A guest's cookie is the only way into their account, so it is replaced only on request."""
    present = await _browsers_account(request) if body.cookie else None
    if present and present.guest and not body.replace_guest:
        raise signed_in_as(present)


def admitted(
    request: Request, response: Response, body: Entering, account: Account, token: str
) -> Admitted:
    if body.cookie:
        set_cookie(request, response, token)
    return Admitted(None if body.cookie else token, account.name)


@router.post("/guests", status_code=201)
async def add_guest(
    request: Request, response: Response, house: TheHouse, address: Address, body: NewGuest
) -> Admitted:
    """Make an account from a name alone. Send its token as `Authorization: Bearer TOKEN`."""
    await keep_guest(request, body)
    if site_of(request).parties_only:
        account, token = await house.write(party_guests.add, body.name, address)
    else:
        code = body.invitation or ""
        account, token = await house.write(signing_up.as_guest, body.name, address, code)
    return admitted(request, response, body, account, token)


@router.post("/session", status_code=201)
async def sign_in(
    request: Request, response: Response, house: TheHouse, address: Address, body: SignIn
) -> Admitted:
    await keep_guest(request, body)
    account, token = await passwords.sign_in(house, body.name, body.password, address)
    return admitted(request, response, body, account, token)


@router.delete("/session", status_code=204)
async def sign_out(request: Request, response: Response, house: TheHouse, token: Token) -> None:
    """End the token or cookie that this request was made with."""
    await _browsers_account(request)
    await house.write(accounts.sign_out, token)
    set_cookie(request, response, "")


@router.get("/me")
async def show_me(request: Request, response: Response, caller: Caller, token: Token) -> Me:
    if token and token == request.cookies.get(site_of(request).cookie_name):
        set_cookie(request, response, token)
        # A page asks this right after signing in, so no puzzle is left for a shared browser's
        # next user, even if this one never opens a puzzle again.
        await adopt_visitor(request, response, caller)
    waiting = await site_of(request).house.read(reports.count_waiting) if caller.owner else 0
    return Me(
        caller.id,
        caller.name,
        caller.guest,
        caller.standing == "muted",
        caller.bot,
        caller.owner,
        waiting,
    )


@router.put("/me/password", status_code=204)
async def set_password(
    house: TheHouse, credential: CallersCredential, address: Address, body: NewPassword
) -> None:
    """Add or change the password. Other sign-ins end; API tokens stay."""
    await passwords.change(house, credential, body.password, body.new_password, address)


@router.get("/me/tokens")
async def list_api_tokens(house: TheHouse, caller: Caller) -> ApiTokens:
    return ApiTokens(await house.read(accounts.api_tokens, caller))


@router.post("/me/tokens", status_code=201)
async def add_api_token(
    house: TheHouse, credential: CallersCredential, body: Labelled
) -> NewApiToken:
    """The token itself is in this reply only."""
    listed, token = await house.write(
        lambda tx: accounts.add_api_token(tx, credentials.account_of(tx, credential), body.label)
    )
    return NewApiToken(**vars(listed), token=token)


@router.delete("/me/tokens/{id}", status_code=204)
async def revoke_api_token(house: TheHouse, caller: Caller, id: str) -> None:
    await house.write(accounts.revoke_api_token, caller, id)


@router.get("/me/export", response_model=dict[str, Any])
async def export_account(house: TheHouse, caller: Caller) -> Response:
    """Everything that the house holds about the caller."""
    return encoding.streamed(await personal_data.export(house, caller))


@router.delete("/me", status_code=204)
async def delete_account(
    house: TheHouse, caller: Caller, address: Address, body: Confirmed | None = None
) -> None:
    """Resign every game and erase the account. Games with other people stay, without the name."""
    await passwords.confirm(house, caller, body.password if body else "", address)
    await personal_data.erase_wholly(house, caller)
