"""Reading from callers so that none of them takes more than a share of the event loop."""

import asyncio
import socket
import time
from collections.abc import Callable
from typing import cast

READ_BYTES = 4096
# After a full read, the line rests this many times as long as the read took to deal with.
_REST_FACTOR = 4


async def serve(
    listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]
) -> asyncio.Server:
    loop = asyncio.get_running_loop()
    return await loop.create_server(lambda: _Paced(new_protocol()), sock=listener)


class _Paced(asyncio.BufferedProtocol):
    """Left to itself, the loop reads megabytes from one line before it turns to anything else."""

    def __init__(self, protocol: asyncio.Protocol) -> None:
        self._protocol = protocol
        self._buffer = bytearray(READ_BYTES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._protocol.connection_made(transport)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        began = time.perf_counter()
        self._protocol.data_received(bytes(self._buffer[:nbytes]))
        if nbytes == READ_BYTES and not self._transport.is_closing():
            self._transport.pause_reading()
            rest = _REST_FACTOR * (time.perf_counter() - began)
            asyncio.get_running_loop().call_later(rest, self._resume)

    def _resume(self) -> None:
        if not self._transport.is_closing():
            self._transport.resume_reading()

    def eof_received(self) -> bool | None:
        return self._protocol.eof_received()

    def connection_lost(self, error: Exception | None) -> None:
        self._protocol.connection_lost(error)
