"""What becomes of the bytes that a caller sends, and what a terminal is taken for."""

import asyncio

import pytest

from tidehall.term.display.characters import CharacterReader
from tidehall.term.display.displays import Display
from tidehall.term.display.keys import TOO_MUCH
from tidehall.term.display.terminal import MAX_INPUT, Terminal
from tidehall.term.transports.telnet_protocol import TelnetFilter


def keys_from(*packets):
    """Each packet is the second in which it comes, and its bytes. Keys are read at the end."""

    async def read():
        now, commands = 0, TelnetFilter()
        terminal = Terminal(lambda data: None, Display(), lambda: now)
        for second, data in packets:
            now = second
            terminal.feed(data, commands.feed)
        return [await terminal.key() for _ in iter(lambda: terminal.typed_ahead, False)]

    return asyncio.run(read())


def test_a_paste_up_to_the_limit_is_taken_whole():
    assert keys_from((0, b"x" * MAX_INPUT)) == ["x"] * MAX_INPUT


@pytest.mark.parametrize(
    "repeated", [b"x", b"y\r", b"\x1b[", b"\x1b[A", b"\x0c", b"\xff\xfa\x1f\0P\0\x18\xff\xf0"]
)
def test_a_longer_one_is_dropped_to_its_end_and_typing_goes_on_after_it(repeated):
    paste = [(tenth / 10, repeated * 2000) for tenth in range(100)]
    assert keys_from(*paste, (11, b"a")) == [TOO_MUCH, "a"]


def test_keys_that_nobody_reads_do_not_pile_up():
    slowly = [(second, b"x" * MAX_INPUT) for second in range(3)]
    assert keys_from(*slowly) == [TOO_MUCH]


def test_a_paste_without_its_closing_bracket_does_not_lock_the_keys():
    impatient = [(tenths / 10, b"\r") for tenths in (4, 8, 12)]
    assert keys_from((0, b"\x1b[200~a\r\n\x03b"), *impatient) == ["a", " ", "b", "enter"]


def test_utf_8_is_read_however_the_packets_fall_and_so_is_cp437():
    sent = "Köln€".encode() + "süß Ärger".encode("cp437")
    assert keys_from(*((0, bytes([byte])) for byte in sent)) == list("Köln€süß Ärger")


def test_a_last_sharp_s_of_cp437_is_not_kept_waiting():
    reader = CharacterReader()
    assert reader.feed(b"Fu\xe1") == "Fu"
    assert 0 < reader.patience(shown_utf_8=False) <= 0.1 < reader.patience(shown_utf_8=True)
    assert reader.flush() == "ß"


def test_modern_terminals_are_sent_utf_8_and_bbs_clients_cp437():
    modern = "wezterm konsole-256color vte-256color GNOME-256color xterm-kitty iTerm2.app mintty"
    old = "ansi-256color syncterm ansi-bbs pcansi vt102"
    assert {Display.guessed(name).charset for name in modern.split()} == {"utf-8"}
    assert {Display.guessed(name).charset for name in old.split()} == {"cp437"}
    assert [name for name in old.split() if Display.guessed(name).may_bracket_pastes] == [
        "syncterm"
    ]
