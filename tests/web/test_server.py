"""A client that stops reading.

The event loop calls `pause_writing` when a connection's buffers are full, and `resume_writing` when
they have drained. These tests make those calls themselves, since buffer sizes differ by machine.
"""

import socket

import httpx
import pytest

from tests.timers import manual_timers
from tidehall.web import server


@pytest.fixture
def connections(monkeypatch):
    """The server's end of each connection, oldest first."""
    made, connection_made = [], server._Connection.connection_made

    def record(connection, transport):
        made.append(connection)
        connection_made(connection, transport)

    monkeypatch.setattr(server._Connection, "connection_made", record)
    return made


def call_in_server(served, function):
    async def call():
        function()

    served.run(call())


def test_a_watcher_who_stops_reading_is_dropped_and_holds_nobody_up(served, home, connections):
    game = home.start("flut", "Ada", "Bo")
    with manual_timers(served) as timers, served.client().events(game) as stalled:
        next(stalled)
        call_in_server(served, connections[-1].pause_writing)
        with served.client().events(game) as reading:
            next(reading)
            assert home.fill(game, "a1") == next(reading)
            timers.advance(server.STALL_SECONDS)
            with pytest.raises(httpx.RemoteProtocolError):
                next(stalled)
            assert served.client().fill(game, "b2") == next(reading)


def test_a_watcher_who_reads_again_in_time_is_kept(served, home, connections):
    game = home.start("flut", "Ada", "Bo")
    with manual_timers(served) as timers, served.client().events(game) as views:
        next(views)
        connection = connections[-1]
        call_in_server(served, connection.pause_writing)
        missed = home.fill(game, "a1")
        timers.advance(server.STALL_SECONDS - 1)
        call_in_server(served, connection.resume_writing)
        assert next(views) == missed
        timers.advance(server.STALL_SECONDS)
        assert served.client().fill(game, "b2") == next(views)


def test_a_connection_gets_a_small_send_buffer_so_that_a_stall_is_noticed():
    with (
        server.listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        # Linux reports twice what was asked for.
        assert accepted.getsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF) <= 256 * 1024
