"""The SSH server, with the real `ssh` as its client."""

import select
import signal
import subprocess
import time

import pytest

from tests.serving import PATIENCE, serve
from tests.term.emulator import on_pty, set_size
from tests.term.playing import play_to_the_end
from tests.term.sample import PASSWORD
from tests.timers import manual_timers
from tidehall.house.accounts import accounts, identities
from tidehall.house.admin import moderation


@pytest.fixture
def open_house(tmp_path, clock):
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


def resize_until(caller, columns, rows, condition):
    """The signal is repeated, in case ssh gets it just before it begins to wait, and sleeps on."""
    set_size(caller.descriptor, columns, rows)
    give_up = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up, f"stuck at:\n{caller.text}"
        if select.select([caller.descriptor], [], [], 0.5)[0]:
            assert caller.read(), f"hung up at:\n{caller.text}"
        else:
            caller.process.send_signal(signal.SIGWINCH)


def test_by_invitation_every_name_is_asked_for_a_password_and_a_code_signs_up(open_house, ssh):
    with open_house() as club:
        olga = club.first_owner()
        olga.ok("PATCH", "/club", {"sign_up": "invite"})
        refusals = {
            subprocess.run(ssh(club, name, "-o", "BatchMode=yes"), capture_output=True)
            .stderr.partition(b"Tidehall:")[2]
            .replace(name.encode(), b"")
            for name in ("Olga", "Nobody")
        }
        assert len(refusals) == 1
        assert b"Permission denied" in refusals.pop()
        with on_pty(ssh(club, "Ada")) as caller:
            caller.sees("invitation's code").answer(
                "assword:", olga.ok("POST", "/invitations")["code"]
            )
            caller.sign_up("Ada")
        assert olga.ok("GET", "/invitations")["invitations"][0]["state"] == "used_up"


def test_the_real_ssh_signs_up_plays_and_comes_back_by_password_and_by_key(
    open_house, ssh, tmp_path
):
    subprocess.run(
        ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / "key"], check=True
    )
    with open_house() as club, on_pty(ssh(club, "anyone")) as caller:
        play_to_the_end(caller.sign_up("Ada"), club.guest("Bo"))
        assert caller.process.wait(PATIENCE) == 0

    # A changed host key would make ssh refuse to go on.
    with open_house() as club:
        with on_pty(ssh(club, "ada")) as caller:
            caller.answer("assword:", "wrong").until(
                lambda: caller.text.count("assword:") == 2
            ).answer("assword:", PASSWORD)
            caller.sees("Welcome to Tidehall, Ada").press("aa", "Paste the line")
            caller.press((tmp_path / "key.pub").read_text().strip() + "\r", "SHA256:")
        with on_pty(ssh(club, "ada", "-o", "BatchMode=yes")) as caller:
            caller.sees("Welcome to Tidehall, Ada")
            resize_until(caller, 60, 20, lambda: "too small" in caller.text)
            caller.screen.resize(24, 100)
            resize_until(caller, 100, 24, lambda: caller.rows[0].startswith(" " * 11 + "Welcome"))
        stranger = subprocess.run(ssh(club, "Bo", "-o", "BatchMode=yes"), capture_output=True)
        assert b"Permission denied" in stranger.stderr


def test_a_call_ends_with_the_key_that_opened_it(open_house, ssh, tmp_path, database):
    subprocess.run(
        ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / "key"], check=True
    )
    with open_house() as club, manual_timers(club) as timers:
        club.guest("Ada")
        account = club.run(club.house.read(accounts.by_name, "Ada"))
        public_key = (tmp_path / "key.pub").read_text()
        by_key = ssh(club, "ada", "-o", "BatchMode=yes")

        club.run(club.house.write(identities.add_ssh_key, account, public_key))
        with on_pty(by_key) as caller:
            caller.sees("Welcome to Tidehall, Ada").press("a", "SHA256:")
            caller.press("r", "this call ends too").press("y\r", "You have no SSH keys")
            timers.advance(2)
            caller.sees("This sign-in has been ended.")

        club.run(club.house.write(identities.add_ssh_key, account, public_key))
        with on_pty(by_key) as caller:
            caller.sees("Your games")
            club.run(club.house.write(moderation.reset_password, "Ada", "a hash"))
            timers.advance(2)
            caller.sees("This sign-in has been ended.")
            assert caller.process.wait(PATIENCE) == 0


def test_ssh_offers_the_game_and_nothing_else_and_admits_old_clients(open_house, ssh):
    with open_house() as club:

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
