"""Listening on a port."""

import socket

from tidehall.web import server


def test_a_connection_gets_a_small_send_buffer_so_that_a_stall_is_noticed():
    with (
        server.listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        # Linux reports twice what was asked for.
        assert accepted.getsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF) <= 256 * 1024
