"""The dependencies that routes share: the house, who asks, and which page of a list."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tidehall.errors import Refusal
from tidehall.house import accounts
from tidehall.house.accounts import Account
from tidehall.house.house import House
from tidehall.web.site import site_of

MAX_PAGE = 100

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _house(request: Request) -> House:
    return site_of(request).house


async def _caller(request: Request, bearer: _Bearer) -> Account:
    site = site_of(request)
    if bearer:
        return await site.house.read(accounts.by_token, bearer.credentials)
    if "authorization" in request.headers:
        raise Refusal("unauthorized", "the Authorization header must read: Bearer TOKEN")
    return site.home


@dataclass(frozen=True)
class Page:
    offset: int
    limit: int


async def _page(
    offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0,
    limit: Annotated[int, Query(ge=1, le=MAX_PAGE)] = 20,
) -> Page:
    return Page(offset, limit)


TheHouse = Annotated[House, Depends(_house)]
Caller = Annotated[Account, Depends(_caller)]
Paged = Annotated[Page, Depends(_page)]
