"""`tidehall door`, as a BBS starts it."""

import socket
import subprocess
from datetime import UTC, datetime, timedelta

import pytest

from tests.cli.running import COMMAND, tidehall
from tests.serving import PATIENCE, Clock, serve, skip_migrations
from tests.term.emulator import Emulator, on_pty


@pytest.fixture
def door(tmp_path):
    skip_migrations(tmp_path / "data")

    def command(alias="Rain Maker", user=17, handle=-1, ansi=1, *options):
        lines = [2, handle, 38400, "Board", user, "Real Name", alias, 50, 58, ansi, 1]
        (node := tmp_path / f"node{user}").mkdir(exist_ok=True)
        (node / "door32.sys").write_bytes("".join(f"{line}\r\n" for line in lines).encode("cp437"))
        return [*COMMAND, "door", node / "DOOR32.SYS", "--data", tmp_path / "data", *options]

    return command


@pytest.fixture
def clock():
    """A door is a process of its own, on the real clock."""
    return Clock(datetime.now(UTC))


def test_a_door_speaks_cp437_beside_a_server_and_takes_over_no_web_account(
    club, door, bo, tmp_path
):
    web = club.guest("Rain Maker")
    game = bo.open("flut", pace="daily")
    with on_pty(door("\x1b[31m|04Rain \x01rMaker"), "cp437") as caller:
        caller.sees("Welcome to Tidehall, Rain Maker@bbs").press("f", "J joins").type("j")
        caller.answer("Sit down?", "y").sees("Your turn")
        bo.fill(game, "a1")
        caller.sees(" 1(1)").type("\r")
        caller.answer("Fill c3?", "y").sees("Your next turn")
        assert b"\xb3" in caller.received
        assert b"\xff" not in caller.received
    assert web.ok("GET", "/games")["games"] == []
    with on_pty(door("New Alias"), "cp437") as caller:
        caller.sees("Welcome to Tidehall, Rain Maker@bbs").press("f", "Your next turn")
    assert "bbs: user 17 came in" in (tmp_path / "data/door.log").read_text()


def test_two_nodes_play_each_other_without_a_server_one_of_them_on_a_socket(door):
    ours, theirs = socket.socketpair()
    theirs.setblocking(False)
    command = door("Flusskönig", 204, theirs.fileno())
    with (
        ours,
        theirs,
        on_pty(door(), "cp437") as one,
        subprocess.Popen(command, pass_fds=[theirs.fileno()]) as node,
    ):
        try:
            two = Emulator(ours.fileno(), "cp437").sees("Welcome to Tidehall, Flusskönig")
            one.sees("Q:uit").press("lo\r\r\r\r\r\r", "Waiting for players")
            two.press(b"\xff\xfd\x03o", "a seat is free").press("1j", "Rain Maker's turn")
            one.sees("Your turn").type("\r")
            two.sees("Your turn, Flusskönig").type("qq")
            assert node.wait(PATIENCE) == 0
        finally:
            node.kill()
        # The door has left the board's socket open.
        theirs.sendall(b"Back at the board")
        two.sees("Back at the board")


@pytest.mark.parametrize(
    "prefix", [[], ["sh", "-c", 'trap "" HUP; exec "$@"', "sh"]], ids=["hup", "ignored"]
)
def test_a_door_exits_when_the_line_closes_at_a_prompt_and_keeps_the_last_move(door, prefix):
    with on_pty([*prefix, *door()], "cp437") as caller:
        caller.sees("Q:uit").press("lk\r\r\r\r\r\rA\rB\r", "Your turn, A").press(
            "\r", "Your turn, B"
        )
        caller.press("f", "Fill which bucket").hang_up()
        assert caller.process.wait(PATIENCE) == 0
    with on_pty(door(), "cp437") as caller:
        caller.sees("Q:uit").press("g1", "Your turn, B")


def test_a_caller_without_ansi_gets_lines_and_a_door_ends_with_its_input(door):
    finished = subprocess.run(
        door(ansi=0), input=b"f\r\nc\r\n", capture_output=True, timeout=PATIENCE
    )
    assert (finished.returncode, finished.stderr) == (0, b"")
    assert b"Minutes left: 57." in finished.stdout
    assert b"\x1b" not in finished.stdout


def test_a_door_applies_the_deadlines_that_passed_while_nobody_called_and_writes_bulletins(
    tmp_path,
):
    past = Clock(datetime.now(UTC) - timedelta(days=40))
    with serve(tmp_path / "data", past, public={}) as club:
        ada, bo = club.guest("Jörg"), club.guest("Bo")
        game = bo.open("flut", ada, pace="daily", width=3, height=3)
        for mine, theirs in [("a1", "c3")] * 3 + [("a3", "c1")] * 3:
            bo.fill(game, theirs), ada.fill(game, mine), past.advance(days=1)
        ada.fill(game, "a2")
    assert (
        tidehall("door", "--bulletins", tmp_path / "out", "--data", tmp_path / "data").returncode
        == 0
    )
    news = " ".join((tmp_path / "out/news.txt").read_text().split())
    assert "No. 1, table 01 Joerg wins as Bo runs out of time (against Bo) The clock" in news
    assert "1.       6      1  Joerg" in (tmp_path / "out/rankings.txt").read_text()
    assert all(
        b"J\x94rg" in (tmp_path / f"out/{name}.ans").read_bytes() for name in ("news", "rankings")
    )
