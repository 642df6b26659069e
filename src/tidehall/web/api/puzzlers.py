"""The dependencies that tell a route who is playing a puzzle, with or without a name."""

from contextlib import suppress
from datetime import date
from typing import Annotated

from fastapi import Depends, Request, Response
from pydantic import Field

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.today import adopting, puzzlers
from tidehall.house.today.puzzlers import Who
from tidehall.web.api.dependencies import Viewer, signed_in
from tidehall.web.site import site_of
from tidehall.web.tokens import puzzle_key_of, set_puzzle_key

Day = Annotated[date, Field(strict=False)]
"""For a body's field."""


async def adopt_visitor(request: Request, response: Response, account: Account) -> None:
    """Give the account what this browser has played without a name."""
    if (key := puzzle_key_of(request)) and not account.party_guest:
        # While nothing can be written, pages must still open. The cookie stays for the next time.
        with suppress(Refusal):
            await site_of(request).house.write(adopting.adopt, account, key)
            set_puzzle_key(request, response, "")


async def _reading(request: Request, response: Response, viewer: Viewer) -> Who:
    if viewer is None:
        return Who(key=puzzle_key_of(request))
    await adopt_visitor(request, response, viewer)
    return Who(viewer)


ReadingPuzzler = Annotated[Who, Depends(_reading)]


async def _writing(request: Request, response: Response, who: ReadingPuzzler) -> Who:
    if who.account:
        return who
    # A tab that still shows an account must not go on with that account's try as a stranger's.
    if request.headers.get("tidehall-account"):
        return Who(signed_in(request, None))
    key = who.key or puzzlers.new_key()
    set_puzzle_key(request, response, key)
    return Who(key=key)


WritingPuzzler = Annotated[Who, Depends(_writing)]
"""Gives a visitor a key, or renews it. The route must return a value, and not its own response."""
