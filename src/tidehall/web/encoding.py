"""Replies as JSON: a view once for all the viewers who see the same, and a long one in pieces."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from datetime import timedelta

import msgspec
from starlette.responses import StreamingResponse

from tidehall.house import kinds
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.house import House
from tidehall.house.ids import AccountId

# A view changes with the time too, as when a missed pair turns back.
_FRESH_FOR = timedelta(milliseconds=100)
_PIECE_BYTES = 64 * 1024


def encoded(value: object) -> bytes:
    return msgspec.json.encode(value)


def streamed(fields: Mapping[str, object]) -> StreamingResponse:
    """A JSON object, in which an asynchronous iterator of lists stands for one long list."""
    return StreamingResponse(_in_pieces(_object(fields)), media_type="application/json")


async def _object(fields: Mapping[str, object]) -> AsyncIterator[bytes]:
    yield b"{"
    for number, (key, value) in enumerate(fields.items()):
        yield b"%b%b:" % (b"," if number else b"", encoded(key))
        if not isinstance(value, AsyncIterator):
            yield encoded(value)
            continue
        yield b"["
        separator = b""
        async for part in value:
            if part:
                yield separator + encoded(part)[1:-1]
                separator = b","
        yield b"]"
    yield b"}"


async def _in_pieces(parts: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Each piece is compressed on the event loop, which gets a turn after it."""
    unsent = bytearray()
    async for part in parts:
        unsent += part
        while len(unsent) >= _PIECE_BYTES:
            yield bytes(unsent[:_PIECE_BYTES])
            del unsent[:_PIECE_BYTES]
            await asyncio.sleep(0)
    yield bytes(unsent)


class EncodedViews:
    """Keeps only what was encoded in the last moment. Used from the event loop only."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._recent: dict[tuple[object, ...], bytes] = {}
        self._since = house.now()

    def of(self, game: HostedGame, account_id: AccountId | None) -> bytes:
        now = self._house.now()
        if abs(now - self._since) >= _FRESH_FOR:
            self._recent, self._since = {}, now
        # Once a game has started, everyone without a seat sees what a spectator sees.
        involved = game.status == "waiting" or account_id in game.account_ids
        viewer = account_id if involved else None
        key = (game.id, game.revision, game.wall_revision, game.position.seq, viewer)
        view = self._recent.get(key)
        if view is None:
            view = self._recent[key] = encoded(kinds.view(game, viewer, now))
        return view
