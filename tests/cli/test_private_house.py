import json
import os
import signal
import socket
import sqlite3
import sys
from contextlib import closing

from tests.cli.running import COMMAND, error_line, private_house, run_process, started, tidehall
from tests.serving import PATIENCE


def cards(folder):
    with closing(sqlite3.connect(folder / "tidehall.sqlite3")) as db:
        (setup,) = db.execute("SELECT setup FROM games WHERE kind = 'conflux'").fetchone()
    return json.loads(setup)["cards"]


def test_a_killed_house_comes_back_with_a_half_made_turn_and_an_open_guess(tmp_path):
    with private_house(tmp_path) as (_, home):
        flut = home.fill(home.start("flut", "Ada", "Bo"), "a1", "b1", "a1", "b1", "a1")
        conflux = home.start("conflux", "Ada", "Bo", solve_seconds=600)
        first, twin = (n for n, card in enumerate(cards(tmp_path), 1) if card == "700")
        conflux = home.pick(conflux, first)
    with private_house(tmp_path) as (_, home):
        assert (home.show(flut), home.show(conflux)) == (flut, conflux)
        conflux = home.move(home.pick(conflux, twin), "solve")
    with private_house(tmp_path) as (_, home):
        assert home.show(conflux) == conflux
        assert conflux["guessing"]


def test_ctrl_c_stops_the_house_quietly_with_a_stream_open(tmp_path):
    with private_house(tmp_path, command=COMMAND) as (process, home):
        with home.events(home.start("flut", "Ada", "Bo")) as views:
            next(views)
            process.send_signal(signal.SIGINT)
            assert list(views) == []
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")


def test_settings_come_from_the_environment_and_the_browser_is_opened(tmp_path):
    os.mkfifo(opened := tmp_path / "opened")
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    settings = {"TIDEHALL_DATA": str(tmp_path), "TIDEHALL_PORT": "0", "BROWSER": str(browser)}
    with started(env=os.environ | settings | {"TZ": "America/Denver"}) as (_, home):
        assert home.ok("GET", "/house")["timezone"] == "America/Denver"
        assert opened.read_text() == f"http://localhost:{home.base_url.port}\n"
    assert (tmp_path / "tidehall.sqlite3").exists()


def test_a_busy_port_gets_a_helpful_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = error_line(tidehall("--data", tmp_path, "--port", port))
    assert f"port {port} is in use" in line
    assert "--port" in line


def test_an_unwritable_data_folder_gets_a_helpful_line(tmp_path):
    # Root ignores permissions, so put a file where a folder is needed, and the other way round.
    (tmp_path / "file").touch()
    (tmp_path / "tidehall.sqlite3").mkdir()
    for folder in (tmp_path / "file" / "data", tmp_path):
        line = error_line(tidehall("--data", folder, "--port", 0))
        assert f"cannot write to the data folder {folder}" in line
        assert "--data" in line


def test_a_bad_option_gets_one_line():
    assert "is not a time zone" in error_line(tidehall("--timezone", "Mars/Olympus"))


def test_a_real_process_reports_a_refusal_just_as_the_tests_in_this_process_see_it(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = ("--data", tmp_path, "--port", taken.getsockname()[1])
        real, here = run_process(*COMMAND, *arguments), tidehall(*arguments)
    assert (real.returncode, real.stdout, error_line(real)) == (
        here.returncode,
        here.stdout,
        error_line(here),
    )


def test_help_loads_no_server_library():
    imports = run_process(sys.executable, "-X", "importtime", "-m", "tidehall", "--help")
    loaded = {line.rpartition("|")[2].strip() for line in imports.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & {"fastapi", "uvicorn", "sqlalchemy", "pydantic"}
