"""Servers whose disk is full or whose database is locked, unreachable or damaged."""

import resource
import signal
import socket
import sqlite3
from contextlib import closing

import pytest

from tests.cli.running import error_line, public_house, tidehall
from tests.postgres import PASSWORD
from tests.serving import PATIENCE, serve
from tidehall.store import sqlite
from tidehall.store.sqlite import FILE_NAME


def sign_up_and_start_a_game(client, name="Ada"):
    client.headers["Authorization"] = (
        "Bearer " + client.ok("POST", "/guests", {"name": name})["token"]
    )
    return client.fill(client.start("flut", name, "Bo", width=3, height=3), "a1", "c3")


def assert_a_move_is_refused(client, game, cause):
    reply = client.post(f"/games/{game['id']}/moves", json={"action": "fill", "bucket": "a1"})
    assert (reply.status_code, reply.json()["error"]) == (503, "unavailable")
    assert cause in reply.json()["message"]


def test_a_full_disk_refuses_moves_until_there_is_room(tmp_path):
    with public_house(tmp_path) as (server, ada):
        game = sign_up_and_start_a_game(ada)
        # The next write reaches the end of the disk halfway through.
        room = (tmp_path / f"{FILE_NAME}-wal").stat().st_size + 5000
        before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        assert_a_move_is_refused(ada, game, "disk")
        assert ada.show(game) == game
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)
        assert ada.fill_to_the_end(game)["counted"]
    assert tidehall("admin", "verify", "--data", tmp_path).returncode == 0


def test_a_locked_database_refuses_moves_until_the_lock_is_released(tmp_path, clock, monkeypatch):
    # The lock is held until the refusal has come, so the length of the wait changes nothing.
    monkeypatch.setattr(sqlite, "_LOCK_WAIT_SECONDS", 0.1)
    with serve(tmp_path, clock, public={}) as club:
        game = sign_up_and_start_a_game(ada := club.client())
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert_a_move_is_refused(ada, game, "locked")
            assert ada.show(game) == game
        assert ada.fill(game, "a1")["seq"] == 3


def test_service_and_streams_go_on_after_postgresql_restarts(tmp_path, postgres):
    with postgres.for_every_house(), public_house(tmp_path) as (server, ada):
        game = sign_up_and_start_a_game(ada)
        with ada.events(game) as views:
            next(views)
            postgres.stop()
            try:
                assert_a_move_is_refused(ada, game, "not available")
                assert ada.get(f"{ada.url}/healthz").status_code == 503
            finally:
                postgres.start()
            assert ada.fill(game, "a1")["seq"] == next(views)["seq"] == 3
        server.terminate()
        log = server.stderr.read()
    assert "not available" in log
    assert PASSWORD not in log
    assert "Traceback" not in log


def test_a_postgresql_that_is_not_there_gets_one_line_without_the_password(tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"postgresql://ada:{PASSWORD}@127.0.0.1:{not_listening.getsockname()[1]}/house"
        for given, said in (
            (url, "cannot open"),
            (f"{url}?=", "must look like"),
            (f"my{url}", "must look like"),
            (url.replace(PASSWORD, f"1/{PASSWORD}"), "%2F"),
        ):
            line = error_line(
                tidehall("serve", "--port", 0, "--data", tmp_path, "--database", given)
            )
            assert said in line
            assert PASSWORD not in line


def mark_as_newer(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")


def overwrite_a_page(path, start):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (mark_as_newer, "newer Tidehall"),
        (lambda path: overwrite_a_page(path, 0), "is damaged"),
        (lambda path: overwrite_a_page(path, path.stat().st_size - 4096), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:60_000]), "is damaged"),
    ],
    ids=["newer", "header", "last page", "cut off"],
)
def test_a_database_that_cannot_be_used_is_named_and_left_untouched(tmp_path, clock, damage, said):
    with serve(tmp_path, clock) as served:
        served.client().start("flut", "Ada", "Bo")
    damage(path := tmp_path / FILE_NAME)
    before = path.read_bytes()
    line = error_line(tidehall("serve", "--port", 0, "--data", tmp_path))
    assert said in line
    assert str(path) in line
    assert path.read_bytes() == before


@pytest.mark.both_databases
def test_sigterm_ends_the_streams_and_the_server(tmp_path):
    with public_house(tmp_path, "--telnet-port", 0) as (server, ada):
        game = sign_up_and_start_a_game(ada)
        telnet = next(line for line in server.stdout if "telnet" in line.split())
        with (
            ada.events(game) as views,
            socket.create_connection(("127.0.0.1", int(telnet.split()[-1]))),
        ):
            next(views)
            server.send_signal(signal.SIGTERM)
            assert list(views) == []
            assert (server.wait(PATIENCE), server.stderr.read()) == (0, "")
