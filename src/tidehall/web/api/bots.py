"""Accounts for programs, and the one stream that tells a program of its turns."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Annotated

from fastapi import APIRouter, Query, Response

from tidehall.house import rate_limits
from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.house import House
from tidehall.house.live import watching
from tidehall.web import encoding, streams
from tidehall.web.api.accounts import Admitted
from tidehall.web.api.dependencies import Address, Caller, TheHouse
from tidehall.web.api.games import shown
from tidehall.web.api.schemas import Named

router = APIRouter(tags=["bots"])


@router.post("/bots", status_code=201)
async def add_bot(house: TheHouse, address: Address, body: Named) -> Admitted:
    """Make an account for a program. It is marked as a bot wherever it sits."""
    house.rates.spend(rate_limits.SIGN_UPS, address)
    account, token = await house.write(accounts.add_guest, body.name, bot=True)
    return Admitted(token, account.name)


@router.get("/me/events", response_class=streams.EventStream, responses=streams.DESCRIBED)
async def watch_turns(
    house: TheHouse,
    caller: Caller,
    everything: Annotated[bool, Query(alias="all", description="Every change instead.")] = False,
) -> Response:
    """Server-sent events: the view of each game in which the caller is due, now and from now on."""
    return streams.EventStream(_turns(house, caller, everything))


async def _turns(house: House, caller: Account, everything: bool) -> AsyncGenerator[bytes]:
    told: dict[str, int] = {}
    async with aclosing(watching.follow_account(house, caller)) as changes:
        async for sitting in changes:
            view, last = shown(house, caller, sitting), told.pop(sitting.id, None)
            due = any(view.players[seat].yours for seat in view.due)
            if due:
                told[view.id] = view.seq
            # A post on the wall changes a game too, and must not be answered with a second move.
            if everything or (due and view.seq != last):
                yield encoding.encoded(view)
