"""Writing to a caller's TCP connection without ever waiting for them."""

import asyncio
import socket
from typing import cast

from tidehall.term.display.terminal import MAX_UNSENT

_KERNEL_BYTES = 32 * 1024


class SocketLine(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.host: str = (transport.get_extra_info("peername") or ("",))[0]
        # By default the kernel would buffer megabytes for a caller who stops reading.
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BYTES
        )

    def send(self, data: bytes) -> None:
        if self._transport.get_write_buffer_size() > MAX_UNSENT:
            self._transport.abort()
        elif not self._transport.is_closing():
            self._transport.write(data)

    def close(self) -> None:
        # Closing would wait for ever on a caller who has stopped reading.
        if self._transport.get_write_buffer_size():
            self._transport.abort()
        else:
            self._transport.close()
