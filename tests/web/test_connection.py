"""A client that sends too much, stops sending, or stops reading.

The event loop calls `pause_writing` when a connection's buffers are full, and `resume_writing` when
they have drained. These tests make those calls themselves, since buffer sizes differ by machine.
"""

import json
import socket
from contextlib import closing, suppress
from http.client import HTTPResponse
from queue import SimpleQueue

import httpx
import pytest

from tests.serving import PATIENCE
from tests.timers import manual_timers
from tidehall.web.connection import (
    ARRIVAL_SECONDS,
    BODY_STEP_BYTES,
    MAX_FRAMING_BYTES,
    MAX_HEAD_BYTES,
    MAX_HEADERS,
    MAX_PIPELINED,
    MAX_URL_BYTES,
    STALL_SECONDS,
    Connection,
)


@pytest.fixture
def connections(monkeypatch):
    """The server's end of each connection, oldest first."""
    made, connection_made = [], Connection.connection_made

    def record(connection, transport):
        made.append(connection)
        connection_made(connection, transport)

    monkeypatch.setattr(Connection, "connection_made", record)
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
            timers.advance(STALL_SECONDS)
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
        timers.advance(STALL_SECONDS - 1)
        call_in_server(served, connection.resume_writing)
        assert next(views) == missed
        timers.advance(STALL_SECONDS)
        assert served.client().fill(game, "b2") == next(views)


class Line:
    """A bare connection to the server."""

    def __init__(self, connection, reads):
        self._connection, self._reads = connection, reads

    def send(self, data):
        """Returns once the server has dealt with it."""
        self._connection.sendall(data)
        left = len(data)
        while left:
            left -= self._reads.get(timeout=PATIENCE)
        return self

    def reply(self):
        with closing(HTTPResponse(self._connection)) as reply:
            reply.begin()
            return reply.status, json.loads(reply.read())

    def refusal(self):
        status, body = self.reply()
        return status, body["error"]

    def rest(self):
        """All that comes until the server hangs up."""
        received = b""
        with suppress(ConnectionResetError):
            while data := self._connection.recv(65536):
                received += data
        return received


@pytest.fixture
def timers(served):
    with manual_timers(served) as timers:
        yield timers


@pytest.fixture
def line(served, timers, monkeypatch):
    reads, made = SimpleQueue(), SimpleQueue()
    data_received, connection_made = Connection.data_received, Connection.connection_made

    def count(connection, data):
        data_received(connection, data)
        reads.put(len(data))

    def note(connection, transport):
        connection_made(connection, transport)
        made.put(connection)

    monkeypatch.setattr(Connection, "data_received", count)
    monkeypatch.setattr(Connection, "connection_made", note)
    with socket.create_connection(("127.0.0.1", httpx.URL(served.url).port), PATIENCE) as ours:
        made.get(timeout=PATIENCE)
        yield Line(ours, reads)


def head(*headers, request="GET /healthz"):
    return "\r\n".join([f"{request} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def head_of_size(size):
    return head("Cookie: " + "x" * (size - len(head("Cookie: "))))


def upload(*headers):
    return head(*headers, request="POST /api/v1/replays")


def test_each_request_of_a_connection_may_have_a_head_up_to_the_limit(line):
    for _ in range(3):
        assert line.send(head_of_size(MAX_HEAD_BYTES)).reply() == (200, {"status": "ok"})
    assert line.send(head_of_size(MAX_HEAD_BYTES + 1)).refusal() == (431, "headers_too_large")


def test_an_endless_header_is_refused_before_its_end_and_its_sender_can_read_that(line, timers):
    line.send(head()[:-2] + b"Cookie: " + b"x" * 4_000_000)
    assert line.refusal() == (431, "headers_too_large")
    assert line.rest() == b""


def test_the_number_of_headers_is_limited(line):
    assert line.send(head(*["A: b"] * (MAX_HEADERS - 1))).reply()[0] == 200
    assert line.send(head(*["A: b"] * MAX_HEADERS)).refusal() == (431, "headers_too_large")


@pytest.mark.parametrize("excess", [1, 1_000_000])
def test_the_length_of_an_address_is_limited(line, excess):
    longest = "/healthz?".ljust(MAX_URL_BYTES, "x")
    assert line.send(head(request=f"GET {longest}")).reply()[0] == 200
    assert line.send(head(request=f"GET {longest}{'x' * excess}")).refusal() == (
        414,
        "url_too_long",
    )


@pytest.mark.parametrize(
    "chunks",
    [b"1\r\n \r\n" * (MAX_FRAMING_BYTES // 4), b"0\r\nTrailer: " + b"xx" * MAX_FRAMING_BYTES],
    ids=["tiny chunks", "trailer"],
)
def test_what_surrounds_the_chunks_of_a_body_is_limited(line, chunks):
    assert line.send(upload("Transfer-Encoding: chunked") + chunks).refusal() == (413, "too_large")


def test_a_body_may_come_a_line_at_a_time(line):
    body = b"1\r\n\n\r\n" * 20_000 + b"0\r\n\r\n"
    assert line.send(upload("Transfer-Encoding: chunked") + body).refusal() == (422, "bad_record")


def test_requests_may_be_sent_ahead_up_to_a_limit(line):
    last = head("Connection: close")
    assert line.send(head() * MAX_PIPELINED + last).rest().count(b"200 OK") == MAX_PIPELINED + 1


def test_a_client_that_sends_more_requests_ahead_is_dropped(line):
    assert line.send(head() * (MAX_PIPELINED + 2)).rest() == b""


@pytest.mark.parametrize(
    "begun", [b"GET /hea", head()[:-2] + b"Cookie: ", upload("Content-Length: 500") + b"{"]
)
@pytest.mark.parametrize("earlier", [0, 1])
def test_half_a_request_is_refused_in_time_even_if_it_trickles(line, timers, begun, earlier):
    for _ in range(earlier):
        line.send(head()).reply()
    line.send(begun)
    timers.advance(ARRIVAL_SECONDS - 1)
    line.send(b"x")
    timers.advance(1)
    assert line.refusal() == (408, "too_slow")
    assert line.rest() == b""


def test_the_refusal_is_in_the_callers_language(line, timers):
    line.send(upload("Content-Length: 500", "Accept-Language: de"))
    timers.advance(ARRIVAL_SECONDS)
    assert "Anfrage" in line.reply()[1]["message"]


@pytest.mark.parametrize("sent", [b"", b"\r\n"])
def test_a_connection_without_a_request_is_closed_without_a_reply(line, timers, sent):
    line.send(sent)
    timers.advance(ARRIVAL_SECONDS)
    assert line.rest() == b""


def test_the_rest_of_a_refused_body_is_not_waited_for_either(line, timers):
    assert line.send(upload("Content-Length: 9999999")).refusal() == (413, "too_large")
    line.send(b"x")
    timers.advance(ARRIVAL_SECONDS)
    assert line.rest() == b""


def test_a_slow_upload_takes_as_long_as_it_needs(line, timers):
    line.send(upload(f"Content-Length: {5 * BODY_STEP_BYTES}"))
    for _ in range(5):
        timers.advance(ARRIVAL_SECONDS - 1)
        line.send(b" " * BODY_STEP_BYTES)
    assert line.refusal() == (422, "bad_record")


def test_a_stream_outlasts_the_time_for_a_request(served, home, timers):
    game = home.start("flut", "Ada", "Bo")
    with served.client().events(game) as views:
        next(views)
        timers.advance(2 * ARRIVAL_SECONDS)
        assert served.client().fill(game, "a1") == next(views)
