"""Whom a request is counted against: its account if it has one, and otherwise its address.

So one pupil cannot use up the allowance of a class that shares an address.
"""

from contextlib import suppress

from cachetools import TTLCache

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts
from tidehall.house.house import House
from tidehall.house.ids import AccountId

_REMEMBERED = 100_000
# For this long, a revoked token can still use up its account's allowance.
_REMEMBERED_SECONDS = 10


class Senders:
    """Remembers whose each token is, so that counting a request seldom reads the database."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._owners: TTLCache[str, AccountId] = TTLCache(_REMEMBERED, _REMEMBERED_SECONDS)

    async def of(self, token: str, address: str) -> str:
        digest = accounts.digest_of(token)
        owner = self._owners.get(digest)
        if token and owner is None:
            # It is for the route to refuse a token that is not good.
            with suppress(Refusal):
                owner = self._owners[digest] = (await self._house.read(accounts.by_token, token)).id
        return address if owner is None else f"account {owner}"
