"""Telnet and SSH, with real clients where it counts."""

import socket
import subprocess

import pytest

from tests.serving import PATIENCE, serve
from tests.term.emulator import by_telnet, on_pty, set_size
from tests.term.sample import PASSWORD
from tidehall.house.admin import moderation
from tidehall.term.transports import connections


@pytest.fixture
def both(tmp_path, clock):
    return lambda: serve(tmp_path / "data", clock, public={}, transports=["ssh", "telnet"])


@pytest.fixture
def ssh(tmp_path):
    def command(club, name, *options, alias="house"):
        settings = [
            f"UserKnownHostsFile={tmp_path / 'known'}",
            "StrictHostKeyChecking=accept-new",
            f"HostKeyAlias={alias}",
            "IdentityAgent=none",
            "IdentitiesOnly=yes",
            f"IdentityFile={tmp_path / 'key'}",
        ]
        flags = [part for setting in settings for part in ("-o", setting)]
        return [
            "ssh",
            "-F",
            "/dev/null",
            *flags,
            "-p",
            str(club.ports["ssh"]),
            f"{name}@127.0.0.1",
            *options,
        ]

    return command


def play_to_the_end(caller, opponent):
    game = opponent.open("flut", width=3, height=3)
    caller.press("o", "a seat is free").press("1", "J joins").type("j")
    while not (game := opponent.wait_until(game, lambda view: view["status"] != "waiting"))["over"]:
        if game["legal"]:
            opponent.fill(game, game["legal"][0])
            continue
        played = game["recent"][-1]
        row = 2 + played["seat"]
        caller.until(
            lambda r=row, b=played["bucket"]: (
                b in caller.rows[r][46:] and "Your turn" in caller.text
            )
        )
        cells = zip("".join(game["levels"]), "".join(game["owners"]), strict=True)
        index = next(n for n, (level, owner) in enumerate(cells) if level != "3" and owner != "0")
        caller.until(
            lambda g=game: (
                caller.rows[2][55:67].split() == list(map(str, g["standings"][0]["thirds"]))
            )
        )
        caller.type(f"f{'abc'[index % 3]}{index // 3 + 1}\r")
        opponent.wait_until(game, lambda view, seq=game["seq"]: view["seq"] > seq)
    caller.sees(f"{game['players'][game['winners'][0]]['name']} wins.").type("qq")
    assert "Goodbye" in caller.to_the_end()


def test_the_real_telnet_plays_a_game_against_an_api_player(club, bo):
    with on_pty(["telnet", "127.0.0.1", club.ports["telnet"]]) as caller:
        play_to_the_end(caller.sees("Telnet is not encrypted").sign_up("Zoë"), bo)
    assert {row["name"] for row in bo.ok("GET", "/flut/rankings?ledger=live")["rankings"]} == {
        "Bo",
        "Zoë",
    }


def test_the_real_ssh_signs_up_plays_and_comes_back_by_password_and_by_key(both, ssh, tmp_path):
    subprocess.run(
        ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / "key"], check=True
    )
    with both() as club, on_pty(ssh(club, "anyone")) as caller:
        play_to_the_end(caller.sign_up("Ada"), club.guest("Bo"))
        assert caller.process.wait(PATIENCE) == 0

    # A changed host key would make ssh refuse to go on.
    with both() as club:
        with on_pty(ssh(club, "ada")) as caller:
            caller.answer("assword:", "wrong").until(
                lambda: caller.text.count("assword:") == 2
            ).answer("assword:", PASSWORD)
            caller.sees("Welcome to Tidehall, Ada").press("aa", "Paste the line")
            caller.press((tmp_path / "key.pub").read_text().strip() + "\r", "SHA256:")
        with on_pty(ssh(club, "ada", "-o", "BatchMode=yes")) as caller:
            caller.sees("Welcome to Tidehall, Ada")
            set_size(caller.descriptor, 60, 20)
            caller.sees("too small")
            caller.screen.resize(24, 100)
            set_size(caller.descriptor, 100, 24)
            caller.until(lambda: caller.rows[0].startswith(" " * 11 + "Welcome"))
        stranger = subprocess.run(ssh(club, "Bo", "-o", "BatchMode=yes"), capture_output=True)
        assert b"Permission denied" in stranger.stderr


def test_ssh_offers_the_game_and_nothing_else_and_admits_old_clients(both, ssh):
    with both() as club:

        def run(*options, **more):
            return subprocess.run(
                ssh(club, "new", *options, **more), capture_output=True, input=b"", timeout=PATIENCE
            )

        own_port = club.url.removeprefix("http://")
        forward = ("-o", "ExitOnForwardFailure=yes", "-N", "-R", f"127.0.0.1:0:{own_port}")
        for options in (["id"], ["-s", "sftp"], ["-W", own_port], forward):
            refused = run(*options)
            assert (refused.returncode, refused.stdout) == (255, b""), options
        cryptlib = ("-c", "aes128-cbc", "-o", "HostKeyAlgorithms=rsa-sha2-256")
        assert b"Your name" in run(*cryptlib, alias="old").stdout


def test_a_client_that_claims_xterm_can_choose_cp437(club):
    with by_telnet(club.ports["telnet"], encoding="cp437") as caller:
        caller.type(b"\xff\xfa\x1f\x00\x50\x00\x30\xff\xf0")
        caller.answer("Your name", "?").press("c", "CP437").sees("┌──┐")
    assert caller.rows[0].startswith(" Display")


def test_calling_again_while_a_dead_line_lingers_gives_no_second_turn(club, member, bo, caller):
    member.open("flut", bo, pace="daily")
    caller.press("f", "Your turn").press("\r", "Fill c3?")
    with by_telnet(club.ports["telnet"]) as again:
        again.answer("Your name", "Ada").answer("Password", PASSWORD).sees("Q:uit")
        again.press("f", "Your turn").press("fa1\ry\r", "Your next turn")
    caller.press("y\r", "The next turn is due at")


def test_an_idle_caller_is_warned_and_then_dropped(caller, clock):
    clock.advance(minutes=29, seconds=30)
    caller.sees("Still there?")
    clock.advance(minutes=1)
    assert "idle too long" in caller.to_the_end()


def test_a_ban_reaches_a_caller_who_is_already_in(club, caller):
    club.run(club.house.write(moderation.set_standing, "Ada", "banned"))
    caller.type("wwHello\r")
    assert "banned" in caller.to_the_end()


def test_lines_from_one_address_are_limited(club, caller, monkeypatch):
    monkeypatch.setattr(connections, "MAX_PER_ADDRESS", 1)
    with by_telnet(club.ports["telnet"], None) as second:
        assert "All lines are busy" in second.to_the_end()


def test_a_caller_who_stops_reading_is_dropped_and_holds_up_nobody(club, caller):
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.settimeout(PATIENCE)
        stalled.connect(("127.0.0.1", club.ports["telnet"]))
        stalled.sendall(b"\xff\xfc\x18?\r")

        def keep_asking():
            for _ in range(2000):
                stalled.sendall(b"m\r" * 500)
                caller.press("d", "Character set:").press("q", "Welcome")

        with pytest.raises(ConnectionError):
            keep_asking()
    assert "Welcome" in caller.press("d", "Character set:").press("q", "Welcome").text
