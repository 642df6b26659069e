"""The dependencies that routes share: the house, who asks, and which page of a list."""

from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import Depends, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts, credentials
from tidehall.house.accounts.accounts import Account
from tidehall.house.accounts.credentials import Credential
from tidehall.house.club import owners
from tidehall.house.games import storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.house import House
from tidehall.house.live.presence import Visitors
from tidehall.web import addresses, gate, party_guests
from tidehall.web.site import Site, site_of
from tidehall.web.tokens import token_of

MAX_PAGE = 100

_SIGNED_OUT = ("unauthorized", "banned")

TAKES_TOKEN: dict[str, Any] = {"security": [{"HTTPBearer": []}]}
"""For the `openapi_extra` of a route that calls `token_of` itself."""

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _site(request: Request) -> Site:
    return site_of(request)


async def _house(request: Request) -> House:
    return site_of(request).house


async def _address(request: Request) -> str:
    return addresses.visitor(request)


async def _sender(request: Request) -> str:
    """Whom the guard has counted the request against. Empty in a house without rate limits."""
    return str(getattr(request.state, "sender", ""))


async def _token(request: Request, described_in_openapi: _Bearer) -> str:
    return token_of(request)


TheSite = Annotated[Site, Depends(_site)]
TheHouse = Annotated[House, Depends(_house)]
Address = Annotated[str, Depends(_address)]
Sender = Annotated[str, Depends(_sender)]
Token = Annotated[str, Depends(_token)]


async def _viewer(request: Request, token: Token) -> Account | None:
    return await viewer_of(request, token)


async def viewer_of(request: Request, token: str) -> Account | None:
    try:
        viewer = await _account_of(request, token)
    except Refusal as refusal:
        # A browser whose sign-in has ended may still look on, and sign in again.
        if refusal.code not in _SIGNED_OUT or "authorization" in request.headers:
            raise
        request.state.refusal = refusal
        return None
    check_tab(request, viewer)
    if viewer and viewer.party_guest and not party_guests.may_reach(request):
        raise party_guests.refusal()
    if viewer:
        house = site_of(request).house
        house.parts[Visitors].note_request(viewer.id, house.now())
        request.state.credential = credentials.of_token(viewer, token)
        if not viewer.party_guest:
            gate.let_in(request)
    return viewer


def check_tab(request: Request, viewer: Account | None) -> None:
    """A tab says whom it shows, because another tab may have changed the browser's cookie."""
    shown = request.headers.get("tidehall-account")
    if viewer and shown is not None and unquote(shown) != viewer.name:
        raise signed_in_as(viewer)


def signed_in_as(account: Account) -> Refusal:
    return Refusal("other_account", "this browser is now signed in as {name}", name=account.name)


async def _account_of(request: Request, token: str) -> Account | None:
    site = site_of(request)
    return await site.house.read(accounts.by_token, token) if token else site.home


Viewer = Annotated[Account | None, Depends(_viewer)]


async def _caller(request: Request, viewer: Viewer) -> Account:
    return signed_in(request, viewer)


def signed_in(request: Request, viewer: Account | None) -> Account:
    if viewer:
        return viewer
    refusal: Refusal | None = getattr(request.state, "refusal", None)
    raise refusal or Refusal("unauthorized", "give a name or sign in first")


Caller = Annotated[Account, Depends(_caller)]


async def _owner(caller: Caller) -> Account:
    if not caller.owner:
        raise owners.only_for_owners()
    return caller


Owner = Annotated[Account, Depends(_owner)]


async def _credential(request: Request, signed_in: Caller) -> Credential:
    credential: Credential = request.state.credential
    return credential


CallersCredential = Annotated[Credential, Depends(_credential)]
"""For a write that hands out a new way in, and so must check in its own transaction."""


async def _game(house: TheHouse, id: str) -> HostedGame:
    return await house.read(storage.load, id)


TheGame = Annotated[HostedGame, Depends(_game)]
RowId = Annotated[int, Path(ge=1, le=2**31 - 1)]


@dataclass(frozen=True)
class Page:
    offset: int
    limit: int


Offset = Annotated[int, Query(ge=0, le=1_000_000)]


async def _page(
    offset: Offset = 0,
    limit: Annotated[int, Query(ge=1, le=MAX_PAGE)] = 50,
) -> Page:
    return Page(offset, limit)


Paged = Annotated[Page, Depends(_page)]
