"""Accounts."""

from dataclasses import dataclass

from fastapi import APIRouter

from tidehall.house import accounts
from tidehall.web.api.asking import TheHouse
from tidehall.web.api.bodies import Named

router = APIRouter(tags=["people"])


@dataclass(frozen=True)
class Guest:
    token: str
    name: str


@router.post("/guests", status_code=201)
async def add_guest(house: TheHouse, body: Named) -> Guest:
    """Make an account from a name alone. Send its token as `Authorization: Bearer TOKEN`."""
    account, token = await house.write(accounts.add_guest, body.name)
    return Guest(token, account.name)
