"""Telling open streams and calls that their credential has been revoked, by any process.

The credentials themselves are looked up again and again, so no way of revoking one can be missed.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tidehall.errors import Refusal
from tidehall.house.accounts import credentials
from tidehall.house.accounts.credentials import Credential
from tidehall.house.house import House
from tidehall.house.transaction import Transaction

CHECK_SECONDS = 0.75
_CREDENTIALS_PER_QUERY = 1000


class Revocations:
    """Who waits to hear of which credential. Used from the event loop only."""

    def __init__(self) -> None:
        self.waiting: dict[Credential, set[asyncio.Future[None]]] = {}
        self.checking: asyncio.Task[None] | None = None
        """Runs for as long as someone waits."""


@contextmanager
def watching(house: House, credential: Credential | None) -> Iterator[asyncio.Future[None]]:
    """Gives a future that is done once the credential is revoked. Without one, it never is."""
    revocations, revoked = house.parts[Revocations], asyncio.get_running_loop().create_future()
    if credential is None:
        yield revoked
        return
    revocations.waiting.setdefault(credential, set()).add(revoked)
    revocations.checking = revocations.checking or asyncio.create_task(_keep_checking(house))
    try:
        yield revoked
    finally:
        revocations.waiting[credential].remove(revoked)
        if not revocations.waiting[credential]:
            del revocations.waiting[credential]
        if not revocations.waiting and revocations.checking:
            revocations.checking.cancel()
            revocations.checking = None


async def _keep_checking(house: House) -> None:
    waiting = house.parts[Revocations].waiting
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        # The sweeper logs it if the database is unavailable.
        with suppress(Refusal):
            for credential in await house.read(_revoked, list(waiting)):
                for revoked in waiting.get(credential, ()):
                    if not revoked.done():
                        revoked.set_result(None)


def _revoked(tx: Transaction, watched: list[Credential]) -> set[Credential]:
    found: set[Credential] = set()
    for start in range(0, len(watched), _CREDENTIALS_PER_QUERY):
        found |= credentials.revoked(tx, watched[start : start + _CREDENTIALS_PER_QUERY])
    return found
