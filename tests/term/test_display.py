import asyncio
from datetime import timedelta

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tidehall.term.call import Call, Limits
from tidehall.term.display import cells
from tidehall.term.display.canvas import HEIGHT, WIDTH, Canvas
from tidehall.term.display.keys import KeyReader
from tidehall.term.display.terminal import Display, Terminal
from tidehall.term.transports.telnet_protocol import TelnetFilter
from tidehall.term.visit import visit


def keys(*packets):
    reader = KeyReader()
    return [key for packet in packets for key in reader.feed(packet)] + reader.give_up()


@pytest.mark.parametrize("packets", [["\r"], ["\r\0"], ["\r\n"], ["\r", "\n"], ["\n"]])
def test_enter_is_one_key_however_it_is_sent(packets):
    assert keys(*packets, "a") == ["enter", "a"]


@pytest.mark.parametrize(
    ("packets", "expected"),
    [
        (["\x1b[A\x1bOB"], ["up", "down"]),
        (["\x1b", "[", "C"], ["right"]),
        (["\x1b[K\x1b[V\x1b[24;80Rx"], ["x"]),
        (["\x08\x7f"], ["backspace"] * 2),
        (["\x1b"], ["escape"]),
    ],
)
def test_sequences_become_keys_or_nothing(packets, expected):
    assert keys(*packets) == expected


@given(st.text(), st.sampled_from(["utf-8", "cp437", "ascii"]))
def test_no_control_character_and_no_telnet_command_becomes_a_cell(text, charset):
    shown = "".join(character for character, _ in cells.row(f"\x1b[2J\x9b\xa0{text}", charset))
    assert shown.isprintable()
    assert b"\xff" not in shown.encode(charset)


@pytest.mark.parametrize(
    ("charset", "shown"),
    [("utf-8", "Möwe Łódź 李"), ("cp437", "Möwe ?ódz ?"), ("ascii", "Moewe ?odz ?")],
)
def test_a_name_is_shown_as_well_as_the_character_set_allows(charset, shown):
    assert "".join(character for character, _ in cells.row("Möwe Łódź 李", charset)) == shown


STYLES = {
    "": (False, "white", "black"),
    "1;31": (True, "red", "black"),
    "1;32;44": (True, "green", "blue"),
    "30;47": (False, "black", "white"),
}
rows = st.lists(
    st.lists(st.tuples(st.text("ab 李é│", max_size=50), st.sampled_from(list(STYLES))), max_size=3),
    max_size=4,
)


@given(st.lists(rows, min_size=2, max_size=4))
def test_the_changes_that_are_sent_leave_exactly_the_new_picture(pictures):
    screen, before = pyte.Screen(80, 24), None
    for picture in pictures:
        canvas = Canvas("utf-8", colour=True)
        for y, line in enumerate(picture, HEIGHT - 4):
            canvas.put(0, y, line)
        pyte.Stream(screen).feed(canvas.update_from(before, 0))
        before = canvas
        for y, row in enumerate(canvas.rows):
            shown = [screen.buffer[y][x] for x in range(WIDTH + 1)]
            assert [(c.data, c.bold, c.fg, c.bg) for c in shown[:-1]] == [
                (c, *STYLES[s]) for c, s in row
            ]
            assert shown[-1] == screen.default_char


def test_a_window_size_with_a_doubled_255_is_read_across_packets():
    sizes = []
    commands = TelnetFilter(on_size=lambda *size: sizes.append(size))
    sent = b"a\xff\xfa\x1f\x00\xff\xff\x00\x18\xff\xf0b"
    assert b"".join(commands.feed(bytes([byte])) for byte in sent) == b"ab"
    assert sizes == [(255, 24)]


def test_a_client_that_answers_everything_starts_no_loop():
    answers = []
    commands = TelnetFilter(answers.append)
    for _ in range(3):
        commands.feed(b"\xff\xfd\x01\xff\xfd\x03\xff\xfd\x05\xff\xfb\x22")
    assert answers == [b"\xff\xfc\x05", b"\xff\xfe\x22"]


def test_a_call_is_warned_and_ends_when_its_time_is_up(served, clock):
    sent = bytearray()

    async def call_for_five_minutes():
        terminal = Terminal(sent.extend, Display("ascii", colour=False, line_by_line=True))
        call = Call(served.house, terminal, limits=Limits(ends=clock.now + timedelta(minutes=5)))
        clock.advance(minutes=4)
        visiting = asyncio.create_task(visit(call, served.site.home))
        while b"One minute" not in sent:
            await asyncio.sleep(0)
        clock.advance(minutes=1)
        await visiting

    served.run(call_for_five_minutes())
    assert sent.endswith(b"Your time is up. Every move is saved. Goodbye!\r\n")
