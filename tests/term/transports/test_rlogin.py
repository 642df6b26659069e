"""The RLogin server."""

from contextlib import ExitStack

import pytest

from tests.serving import serve
from tests.term.emulator import by_rlogin
from tests.timers import manual_timers
from tidehall.house.accounts import accounts, revocations
from tidehall.house.admin import boards
from tidehall.term.transports import connections, rlogin, rlogin_waiting

ANSI = "ansi-bbs/38400"


@pytest.fixture
def club(tmp_path, clock):
    options = {"public": {}, "transports": ["rlogin"], "sign_up": "invite"}
    with serve(tmp_path / "data", clock, **options) as served:
        served.write = lambda *work: served.run(served.house.write(*work))
        served.secret = served.write(boards.add, "Harbour").secret
        yield served


@pytest.fixture
def call(club):
    with ExitStack() as stack:
        yield lambda *fields, **options: stack.enter_context(
            by_rlogin(club.ports["rlogin"], *fields, **options)
        )


def dropped(caller):
    caller.to_the_end()
    return caller.received == b""


def test_a_boards_caller_needs_no_invitation_and_keeps_what_they_typed_ahead(club, call):
    caller = call()
    caller.type(f"\0Jürgen\0{club.secret[:5]}")
    call(club.secret, "Zoë", "xterm/38400", encoding="utf-8").sees("Zoë").sees("─")
    caller.type(f"{club.secret[5:]}\0{ANSI}\0d")
    caller.sees("Character set: CP437").press("q", "Jürgen")
    assert caller.received.startswith(b"\0\x1b")
    assert b"\xff" not in caller.received
    caller.press(b"\xff\xffss\x00\x0a\x00\x28\0\0\0\0", "too small")


def test_behind_enigma_the_tag_has_the_secret_and_the_game_and_the_terminal_is_asked(club, call):
    with manual_timers(club) as timers:
        caller = call("Bob", f"[{club.secret} flut]Bob", "/", encoding="utf-8")
        caller.until(lambda: b"\x1b[6n" in caller.received).type("\x1b[3;2R")
        caller.sees("Flut! table").sees("├──")

        # The board keeps the line of a caller who has hung up, so only their silence tells.
        for _ in range(rlogin.MOST_UNANSWERED):
            timers.advance(rlogin.ASKING_SECONDS)
        caller.press("\x1b[24;1Rz", "Your games")
        for _ in range(rlogin.MOST_UNANSWERED + 1):
            timers.advance(rlogin.ASKING_SECONDS)
        caller.to_the_end()
        assert caller.received.count(b"\x1b[6n") == 1 + 2 * rlogin.MOST_UNANSWERED

        refused = call("Bob", "[TAG]Bob", "/").sees("tell your sysop")
        timers.advance(rlogin.READING_SECONDS)
        refused.to_the_end()
    assert refused.received.startswith(b"\0")


def test_a_board_without_a_secret_may_send_a_bare_door_code(club, call):
    club.write(boards.add, "Reef", boards.Address("127.0.0.1"))
    call("letmein", "Bob", "Flut").sees("Flut! table")
    assert club.write(accounts.by_name, "Bob")


def test_anything_else_is_dropped_in_silence_and_logged_without_its_fields(
    club, call, clock, caplog
):
    wrong = f"{club.secret[:-4]}0{club.secret[-3:]}"
    for sent in (
        "GET / HTTP/1.1\r\n",
        "\0" + "x" * 600,
        "\0hunter2\0Bob\0\0",
        *[f"\0{wrong}\0Bob\0\0"] * 3,
    ):
        caller = call()
        caller.type(sent)
        assert dropped(caller)
    clock.advance(minutes=1)
    assert dropped(call(wrong, "Bob", ANSI))
    assert [
        line.removeprefix("RLogin from 127.0.0.1 was dropped: ") for line in caplog.messages
    ] == [
        "it is not RLogin",
        "its handshake is longer than 512 bytes",
        "it has neither the secret nor the address of a registered board",
        "its secret is mistyped, replaced or in the wrong field",
        "its secret is mistyped, replaced or in the wrong field (2 more went unlogged)",
    ]
    assert club.write(accounts.by_name, "Bob") is None


def test_unfinished_handshakes_make_way_for_a_board_and_have_a_deadline(club, call, monkeypatch):
    monkeypatch.setattr(rlogin_waiting, "MAX_WAITING", 2)
    with manual_timers(club) as timers:
        oldest, slow = call(), call()
        slow.type("\0")
        good = call(club.secret, "Bob", ANSI).sees("Bob")
        assert dropped(oldest)
        timers.advance(rlogin.HANDSHAKE_SECONDS)
        assert dropped(slow)
    good.press("d", "Character set")


def test_an_error_while_answering_closes_the_line(club, call, monkeypatch, caplog):
    monkeypatch.setattr(rlogin_waiting.Register, "arrival", None)
    assert dropped(call(club.secret, "Bob", ANSI))
    assert caplog.messages == ["an RLogin call could not be answered"]


def test_a_full_board_is_told_so_and_takes_no_line_from_another(club, call, monkeypatch):
    monkeypatch.setattr(connections, "MAX_PER_ADDRESS", 1)
    monkeypatch.setattr(connections, "MAX_PER_BOARD", 2)
    for alias in ("Bob", "Cy"):
        call(club.secret, alias, ANSI).sees(alias)
    with manual_timers(club) as timers:
        turned_away = call(club.secret, "Di", ANSI).sees("All lines are busy")
        timers.advance(rlogin.READING_SECONDS)
        turned_away.to_the_end()
    assert club.write(accounts.by_name, "Di") is None
    call(club.write(boards.add, "Reef").secret, "Di", ANSI).sees("Di")


def test_a_call_ends_with_its_secret_its_board_or_a_ban(club, call, monkeypatch):
    monkeypatch.setattr(revocations, "CHECK_SECONDS", 0.01)
    bob = call(club.secret, "Bob", ANSI).sees("Bob")
    _, new = club.write(boards.replace_secret, "Harbour")
    bob.sees("The house has ended this call.")
    assert dropped(call(club.secret, "Bob", ANSI))

    cy = call(new, "Cy", ANSI).sees("Cy")
    club.sql("UPDATE accounts SET standing = 'banned' WHERE name = 'Bob'")
    call(new, "Bob", ANSI).sees("This account is banned from the house.").sees("Press a key")
    club.write(boards.remove, "Harbour")
    cy.sees("The house has ended this call.")
    assert dropped(call(new, "Cy", ANSI))
