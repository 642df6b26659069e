"""The limit on what a caller sends."""

import asyncio

import pytest

from tidehall.term.display.keys import TOO_MUCH
from tidehall.term.display.terminal import MAX_INPUT, Display, Terminal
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
