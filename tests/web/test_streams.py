import json
import socket
from urllib.parse import urlsplit

from tests.serving import PATIENCE, serve
from tidehall.web import server, streams


def test_a_watcher_who_stops_reading_is_dropped_and_holds_nobody_up(tmp_path, clock, monkeypatch):
    monkeypatch.setattr(server, "STALL_SECONDS", 0.05)
    with serve(tmp_path, clock) as served, socket.socket() as stalled:
        home = served.client()
        game = home.start("flut", "Ada", "Bo", width=11, height=11)
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", urlsplit(served.url).port))
        stalled.sendall(
            f"GET /api/v1/games/{game['id']}/events HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
        )
        stalled.settimeout(PATIENCE)
        assert stalled.recv(12) == b"HTTP/1.1 200"
        with home.events(game) as changes:
            next(changes)
            for number in range(5000):
                renamed = home.ok("PUT", f"/games/{game['id']}/players/0", {"name": str(number)})
                assert next(changes) == renamed
                if served.site.streams.total() == 1:
                    break
            assert served.site.streams.total() == 1


def test_a_quiet_stream_is_pinged(home, monkeypatch):
    monkeypatch.setattr(streams, "_PING_SECONDS", 0.01)
    with home.stream("GET", f"/games/{home.start('flut', 'Ada', 'Bo')['id']}/events") as response:
        assert ": ping" in response.iter_lines()


def test_what_is_shared_between_viewers_is_what_each_would_be_shown_alone(club, clock, ada, bo, cy):
    started = [ada.open("flut"), ada.open("conflux", bo), ada.start("flut", "Ada", "Al")]
    started += [ada.fill(ada.open("flut", bo, pace=pace), "a1") for pace in ("live", "daily")]
    for game in started:
        for client in (club.client(), ada, bo, cy):
            with client.events(game) as changes:
                assert next(changes) == client.show(game)


def test_a_move_gets_the_same_answer_however_its_body_is_labelled(home):
    game = home.start("flut", "Ada", "Bo")
    for kind, bucket in (("application/json", "a1"), ("application/json; charset=utf-8", "b1")):
        for expected in (200, 409):
            body = json.dumps({"action": "fill", "bucket": bucket})
            reply = home.post(
                f"/games/{game['id']}/moves", content=body, headers={"Content-Type": kind}
            )
            assert (reply.status_code, reply.headers["Cache-Control"]) == (expected, "no-store")
