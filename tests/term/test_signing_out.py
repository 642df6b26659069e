"""A call ends with the password that opened it. `transports/test_ssh.py` has the keys."""

import pytest

from tests.term.emulator import by_telnet, signed_in
from tests.term.sample import PASSWORD
from tests.timers import manual_timers
from tidehall.house.accounts import passwords, revocations
from tidehall.house.admin import moderation
from tidehall.term.transports import connections

NEW_PASSWORD = "quite another"
KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"


def reset(club, member):
    password_hash = club.run(passwords.hashed(NEW_PASSWORD))
    club.run(club.house.write(moderation.reset_password, "Ada", password_hash))


WAYS_TO_REVOKE = {
    "reset": (reset, "This sign-in has been ended."),
    "change": (
        lambda club, member: member.ok(
            "PUT", "/me/password", {"password": PASSWORD, "new_password": NEW_PASSWORD}
        ),
        "This sign-in has been ended.",
    ),
    "ban": (
        lambda club, member: club.run(club.house.write(moderation.set_standing, "Ada", "banned")),
        "This account is banned",
    ),
    "delete": (
        lambda club, member: member.ok("DELETE", "/me", {"password": PASSWORD}),
        "This account has been deleted.",
    ),
}


@pytest.mark.parametrize("way", WAYS_TO_REVOKE)
def test_a_caller_who_presses_nothing_is_told_why_the_call_ends(club, member, way):
    revoke, last_line = WAYS_TO_REVOKE[way]
    with manual_timers(club) as timers, signed_in(club) as caller:
        revoke(club, member)
        timers.advance(2)
        assert last_line in caller.to_the_end()


@pytest.mark.both_databases
def test_no_key_can_be_added_in_the_moment_before_the_call_ends(club, member):
    with manual_timers(club), signed_in(club) as caller:
        caller.press("aa", "Paste the line")
        reset(club, member)
        caller.press(f"{KEY}\r", "This sign-in has been ended.")
    assert club.sql("SELECT * FROM identities") == []


def test_changing_the_password_ends_the_other_calls_but_not_this_one(club, member, monkeypatch):
    # Checking without a pause also catches the moment between the write and its reply.
    monkeypatch.setattr(revocations, "CHECK_SECONDS", 0)
    with signed_in(club) as caller, signed_in(club) as other:
        caller.press("ap", "Current password").answer("Current password", PASSWORD)
        caller.answer("New password", NEW_PASSWORD).answer("Once more", NEW_PASSWORD)
        assert "This sign-in has been ended." in other.to_the_end()
        caller.sees("Your password is saved.").press("a", "Paste the line")
        caller.press(f"{KEY}\r", "SHA256:")
        reset(club, member)
        assert "This sign-in has been ended." in caller.to_the_end()


def test_one_accounts_calls_are_limited(club, caller, second_caller, monkeypatch):
    monkeypatch.setattr(connections, "MAX_PER_ACCOUNT", 1)
    with by_telnet(club.ports["telnet"]) as again:
        again.answer("Your name", "Ada").answer("Password", PASSWORD)
        assert "calls open; end one first" in again.to_the_end()
