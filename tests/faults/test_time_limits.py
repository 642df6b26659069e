"""Real processes whose faults must not cost a player their game."""

import resource
import select
import sqlite3
import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta

from tests.cli.running import COMMAND, public_house, tidehall
from tests.serving import PATIENCE, Client, Clock, serve
from tests.term.emulator import on_pty
from tidehall.store.sqlite import FILE_NAME


@contextmanager
def two_guests(visitor):
    tokens = [visitor.ok("POST", "/guests", {"name": name})["token"] for name in ("Ada", "Bo")]
    with Client(visitor.url, tokens[0]) as ada, Client(visitor.url, tokens[1]) as bo:
        yield ada, bo


def wait_for_a_change(folder):
    """To the only game, with no server to ask."""
    give_up = time.monotonic() + PATIENCE
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        before = db.execute("SELECT revision FROM games").fetchall()
        while db.execute("SELECT revision FROM games").fetchall() == before:
            assert time.monotonic() < give_up
            time.sleep(0.05)


def test_neither_play_nor_a_door_times_out_the_players_of_a_killed_server(tmp_path):
    with (
        on_pty([*COMMAND, "play", "--data", tmp_path]) as terminal,
        public_house(tmp_path, "--move-seconds", 2) as (server, visitor),
        two_guests(visitor) as (ada, bo),
    ):
        terminal.sees("Q:uit")
        game = ada.open("conflux", bo)
        server.kill()
        wait_for_a_change(tmp_path)
    assert tidehall("door", "--bulletins", tmp_path / "out", "--data", tmp_path).returncode == 0
    with serve(tmp_path, Clock(datetime.now(UTC)), public={}) as club:
        assert club.client().show(game)["status"] == "running"


def test_a_full_disk_is_not_charged_even_if_nobody_tries_to_move(tmp_path):
    with (
        public_house(tmp_path) as (server, visitor),
        two_guests(visitor) as (ada, bo),
    ):
        game = ada.open("flut", bo)
        before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        assert select.select([server.stderr], [], [], PATIENCE)[0]
        assert "disk" in server.stderr.readline()
        recovered = datetime.now(UTC)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)
        renewed = ada.wait_until(game, lambda view: view["deadlines"] != game["deadlines"])
        assert datetime.fromisoformat(renewed["deadlines"][0]) >= recovered + timedelta(minutes=2)
