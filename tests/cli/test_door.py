"""What a sysop sees of the door: its check, its errors, its log and its line at logon."""

import json
import os
import socket
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.cli.running import COMMAND, error_line, tidehall
from tests.direct import DAILY_FLUT, DirectHouse
from tests.house.bbs.calling import caller
from tests.samples import FOLDER
from tests.serving import PATIENCE, Clock, skip_migrations
from tests.term.emulator import on_pty
from tidehall.cli.door import log
from tidehall.house.accounts import accounts, preferences
from tidehall.store import file_owners

DOOR32 = FOLDER / "dropfiles/synchronet-door32/DOOR32.SYS"


@pytest.fixture
def data(tmp_path):
    skip_migrations(tmp_path / "data")
    return tmp_path / "data"


def test_the_check_opens_the_house_and_says_where_as_whom_and_in_which_zone(tmp_path, data):
    text = (FOLDER / "dropfiles/synchronet-doorsys/DOOR.SYS").read_text().replace("/sbbs/", "/bbs/")
    (tmp_path / "DOOR.SYS").write_text(text)
    (data / "tidehall.toml").write_text(
        'timezone = "Europe/Berlin"\nbulletins = "news"\nboard-name = "Tide Pool"'
    )
    check = ("door", "--check", "--data", data)
    told = json.loads(tidehall(*check, tmp_path / "DOOR.SYS", "--bbs", "Synchronet").stdout)
    assert len(told.pop("warnings")) == (os.geteuid() == 0)
    of_the_caller = {
        "alias": "Rain Maker",
        "user_number": 17,
        "minutes_left": 58,
        "ansi": True,
        "io": "stdio",
    }
    assert told == of_the_caller | {
        "folder": str(data),
        "user": file_owners.this_user(),
        "timezone": "Europe/Berlin",
        "settings": str(data / "tidehall.toml"),
    }
    assert "Tide Pool" in (data / "news/rankings.txt").read_text()

    (data / "tidehall.toml").unlink()
    alone = json.loads(tidehall(*check, "--screens", tmp_path / "art").stdout)
    assert [alone[key] for key in (*of_the_caller, "settings")] == [None] * 6
    assert "midnight UTC" in alone["warnings"][-2]
    assert str(tmp_path / "art") in alone["warnings"][-1]
    failed = tidehall("door", "--check", "--data", tmp_path / "DOOR.SYS/data")
    assert "cannot write to the data folder" in error_line(failed)


def test_an_error_is_logged_also_if_the_data_folder_is_the_fault(tmp_path, data):
    for arguments, cause in (
        ([tmp_path / "DOOR32.SYS"], "cannot read the drop file"),
        ([DOOR32, "--socket", 4711], "socket 4711 was not passed on"),
        (["--gmae", "flut", DOOR32], "--gmae"),
    ):
        assert cause in error_line(tidehall("door", *arguments, "--data", data))
        assert cause in (data / "door.log").read_text().splitlines()[-1]

    (data / "door.log").write_bytes(bytes(log.MAX_BYTES + 1))
    tidehall("door", "--data", data)
    assert (data / "door.log").read_text().count("\n") == 1
    assert (data / "door.log.1").exists()

    tidehall("door", DOOR32, "--data", data / "door.log", env={"XDG_STATE_HOME": str(tmp_path)})
    assert "cannot write" in (tmp_path / "tidehall/log/door.log").read_text()


def test_an_error_stays_on_the_callers_screen_until_a_key_comes(data):
    (data / "tidehall.toml").write_text('timezone = "Berlin"')
    with on_pty([*COMMAND, "door", DOOR32, "--data", data]) as screen:
        screen.sees("tell your sysop").sees("Press a key.").type("x")
        assert screen.process.wait(PATIENCE) == 1
        # The key was taken by the door, and not echoed by a terminal that it had left.
        assert screen.to_the_end().strip().endswith("Press a key.")
        assert b"is not a time zone" in screen.received
    with on_pty([*COMMAND, "door", DOOR32, "--turns", "--wait", "--data", data]) as at_logon:
        assert "Press a key" not in at_logon.to_the_end()


def test_the_line_at_logon_counts_the_tables_and_makes_no_account(data):
    def told():
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                said = tidehall(
                    "door", DOOR32, "--turns", "--socket", theirs.fileno(), "--data", data
                )
            assert (said.returncode, said.stderr) == (0, "")
            return ours.recv(1000).decode("cp437")

    with closing(DirectHouse(data, Clock(datetime.now(UTC)))) as house:
        assert told() == ""
        assert not house.read(accounts.any_at_all)
        rain, bo = caller(house, "Rain Maker", user=17), house.guest("Bo")
        assert told() == ""
        games = [bo.open(DAILY_FLUT, rain) for _ in range(2)]
        for game in games:
            bo.fill(game, "a1")
        assert told() == "Your turn at 2 tables of Flut!\r\n"
        rain.write(preferences.change, language="de")
        assert "an 2 Tischen" in told()
