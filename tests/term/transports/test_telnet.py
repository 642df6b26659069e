"""The telnet server."""

import pytest

from tests.term.emulator import by_telnet, on_pty
from tests.term.playing import play_to_the_end
from tests.term.sample import PASSWORD
from tidehall.term.display.terminal import MAX_UNSENT
from tidehall.term.transports import connections, telnet


def test_the_real_telnet_plays_a_game_against_an_api_player(club, bo):
    with on_pty(["telnet", "127.0.0.1", club.ports["telnet"]]) as caller:
        play_to_the_end(caller.sees("Telnet is not encrypted").sign_up("Zoë"), bo)
    assert {row["name"] for row in bo.ok("GET", "/flut/rankings?ledger=live")["rankings"]} == {
        "Bo",
        "Zoë",
    }


def test_a_client_that_claims_xterm_can_choose_cp437(club):
    with by_telnet(club.ports["telnet"], encoding="cp437") as caller:
        caller.type(b"\xff\xfa\x1f\x00\x50\x00\x30\xff\xf0")
        caller.answer("Your name", "?").press("c", "CP437").sees("┌──┐")
    assert caller.rows[0].startswith(" Display")


def test_a_second_connection_to_the_same_account_gives_no_second_turn(club, member, bo, caller):
    member.open("flut", bo, pace="daily")
    caller.press("f", "Your turn").press("c3\r", "Fill c3?")
    with by_telnet(club.ports["telnet"]) as again:
        again.answer("Your name", "Ada").answer("Password", PASSWORD).sees("Q:uit")
        again.press("f", "Your turn").type("fa1\r")
        again.answer("Fill a1?", "y").sees("Your next turn")
    caller.press("y\r", "The next turn is due at")


def test_connections_from_one_address_are_limited(club, caller, monkeypatch):
    monkeypatch.setattr(connections, "MAX_PER_ADDRESS", 1)
    with by_telnet(club.ports["telnet"], None) as second:
        assert "All lines are busy" in second.to_the_end()


@pytest.mark.parametrize("terminal_type", ["xterm", "dumb"])
def test_a_huge_paste_is_ignored_with_a_word_and_the_call_goes_on(club, terminal_type):
    with by_telnet(club.ports["telnet"], terminal_type) as caller:
        caller.is_asked("Your name").type("x" * 1_000_000)
        caller.sees("too much at once").is_asked("Your name")
        assert "x" not in caller.rows[caller.screen.cursor.y]


class Backlogged:
    """A real transport that reports as many unsent bytes as the test says."""

    def __init__(self, transport):
        self._transport = transport
        self.unsent = 0

    def get_write_buffer_size(self):
        return self.unsent

    def __getattr__(self, name):
        return getattr(self._transport, name)


def test_a_caller_who_stops_reading_is_dropped_and_holds_up_nobody(club, caller, monkeypatch):
    transports, connection_made = [], telnet._Caller.connection_made

    def wrap(protocol, transport):
        transports.append(Backlogged(transport))
        connection_made(protocol, transports[-1])

    monkeypatch.setattr(telnet._Caller, "connection_made", wrap)
    with by_telnet(club.ports["telnet"]) as stalled:
        stalled.sees("Your name")
        (transport,) = transports
        transport.unsent = MAX_UNSENT
        stalled.answer("Your name", "?").sees("Character set:")
        caller.press("d", "Character set:")
        transport.unsent += 1
        stalled.type("q")
        assert "Your name" not in stalled.to_the_end()
    assert "Welcome" in caller.press("q", "Welcome").text


def test_by_invitation_a_stranger_learns_no_name_and_needs_a_code(club, member):
    olga = club.first_owner()
    olga.ok("PATCH", "/club", {"sign_up": "invite", "name": "Chess Corner"})
    code = olga.ok("POST", "/invitations")["code"]
    with by_telnet(club.ports["telnet"]) as caller:
        caller.sees("Welcome to Chess Corner.")
        for name in ("Ada", "Olga", "Nobody"):
            caller.answer("Your name", name).answer("Password, or your invitation", "a guess")
        caller.sees("The name or the password is wrong")
        assert b"taken" not in caller.received
        assert b"Nobody here" not in caller.received
        caller.answer("Your name", "Bo").answer("Password, or your invitation", code.upper())
        caller.answer("Sign up?", "").answer("New password", PASSWORD).answer("Once more", PASSWORD)
        caller.sees("Your games")
    with by_telnet(club.ports["telnet"]) as caller:
        caller.answer("Your name", "Cy").answer("Password, or your invitation", code)
        caller.sees("This invitation is used up")
        caller.answer("Your name", "Ada").answer("Password", PASSWORD).sees("Your games")
