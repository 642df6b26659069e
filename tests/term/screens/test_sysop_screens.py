"""The sysop's own ANSI screens, as art programs save them."""

import re
import struct

import pytest

from tests.term.through_a_board import CP437, LINE_BY_LINE, UTF_8, calling
from tidehall.term.ansi import fitting, reading
from tidehall.term.display.displays import Display
from tidehall.term.screens import sysop_screens


def sauce(columns=80, *, ice=False, comment=b"", data_type=1):
    comments = b"COMNT" + comment.ljust(64) if comment else b""
    numbers = struct.pack("<IBBHH4xBB", 0, data_type, 1, columns, 0, bool(comment), ice)
    return b"\x1a" + comments + b"SAUCE00" + b"A title".ljust(83) + numbers + bytes(22)


def shown(data, display=UTF_8):
    rows = fitting.fitted(reading.read(data, 100), display)
    return ["".join(text for text, _style in row).rstrip() for row in rows]


def frame(line_end, encoding="cp437"):
    rows = ("╔" + "═" * 78 + "╗", "║\x1b[30CHello, Köln\x1b[37C║", "╚" + "═" * 78 + "╝")
    return line_end.join(rows).encode(encoding)


@pytest.mark.parametrize(
    "data",
    [frame("") + sauce(comment=b"By me"), frame("\r\n") + b"\x1a", frame("\n", "utf-8-sig")],
    ids=["without line breaks", "CRLF", "UTF-8"],
)
def test_eighty_columns_keep_their_frame_and_their_words_in_seventy_nine(data):
    middle = f"║{'':30}Hello, Köln{'':36}║"
    assert shown(data) == ["╔" + "═" * 77 + "╗", middle, "╚" + "═" * 77 + "╝"]


@pytest.mark.parametrize(
    ("data", "rows"),
    [
        (b"#" * 80 + b"\x1b[2Ca\x1b[77Cb", ["#" * 79, "  a", "b"]),
        (b"#" * 80 + b"\r\nb", ["#" * 79, "b"]),
        (b"#" * 160 + b"\r\nb", ["#" * 79, "#" * 79, "", "b"]),
        (b"old\x1b[2J\x1b[=7h\x1b[?7ha\x1b[s\r\n\x1b[ub\r\n\x1b[A\x1b[2Cc", ["abc"]),
        (b"abcd" + sauce(2), ["ab", "cd"]),
        (b"\x03\x10\xff\xdb", ["♥► █"]),
    ],
)
def test_rows_end_and_the_cursor_moves_as_on_a_pc(data, rows):
    assert shown(data) == rows


def test_bright_backgrounds_become_blocks_and_other_colours_the_nearest():
    def styles(data, display=CP437):
        return fitting.fitted(reading.read(data, 1), display)[0][:-1]

    ice = b"\x1b[5;31;44m \xdfa"
    assert styles(ice + sauce(ice=True)) == [("█▄", "1;34;41"), ("a", "31;44")]
    assert styles(ice + sauce()) == [(" ▀a", "31;44")]
    assert styles("\x1b[38;2;250;90;90m╭\x1b[0;96m♥".encode()) == [
        ("┌", "1;31;40"),
        ("*", "1;36;40"),
    ]
    without_colour = styles(b"\x1b[1;44ma\x1b[0;30;46mb", Display("cp437", colour=False))
    assert without_colour == [("a", "1;37"), ("b", "30;47")]


def test_files_that_are_not_used_are_named_with_the_reason(tmp_path):
    files = {
        "WELCOME.ANS": (b"Hello", None),
        "flut.ans": (b"a" * (sysop_screens.MAX_BYTES + 1), "more than 64 KiB"),
        "logo.ans": (b"a\r\n" * 6, "more than 5 rows"),
        "conflux.ans": (b"a" + sauce(132), "more than 80 columns"),
        "goodbye.ans": (b"a" + sauce(data_type=6), "not saved as ANSI"),
        "hallhead.txt": (b"\r\n", "it is empty"),
        "wellcome.ans": (b"Hello", "the names are welcome, "),
    }
    for name, (data, _reason) in files.items():
        (tmp_path / name).write_bytes(data)
    said = sysop_screens.problems(tmp_path)
    reasons = sorted((name, reason) for name, (_data, reason) in files.items() if reason)
    for sentence, (name, reason) in zip(said, reasons, strict=True):
        assert name in sentence
        assert reason in sentence
    assert "Cannot read the folder" in sysop_screens.problems(tmp_path / "missing")[0]


def test_a_caller_sees_the_sysops_screens_and_their_terminal_is_asked_nothing(club, ada, tmp_path):
    questions = b"\x1b[6n\x1b[c\x1bZ\x1b[21t\x1bP$qm\x1b\\\x1b]52;c;?\x07\x1b[0;59;13p"
    files = {
        "Welcome.Ans": questions + frame("") + b"\r\n" * 25 + b"The end\x05" + sauce(),
        "welcome.asc": b"Welcome in words",
        "logo.ans": b"Our logo\r\n" * 5,
        "flut.ans": b"Our Flut" + b"\r\n" * 24 + b"Row 25",
        "hallhead.ans": b"Our hall",
        "goodbye.txt": b"Come again",
        "newshead.ans": b"Too tall\r\n" * 11,
    }
    (folder := tmp_path / "screens").mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)
    with calling(club, screens=folder) as caller:
        assert caller.sees("Press any key").rows[0] == "╔" + "═" * 77 + "╗ "
        caller.press("\r", "The end").press("\r", "Q:uit to BBS")
        assert caller.text.count("Our logo") == 5
        caller.press("f", "Row 25").sees("Our Flut").press(" ", "This table is empty").press(
            "h", "Our hall"
        )
        assert "Too tall" not in caller.press("q", "is empty").press("n", "All quiet").text
        caller.press("qqq", "Come again").type("\r")
        caller.to_the_end()
    assert not re.search(rb"\x05|\x1b(?!\[[\d;]*[mHJ]|\[\?2004[hl])", caller.received)
    with calling(club, display=LINE_BY_LINE, screens=folder) as caller:
        assert caller.sees("Q Quit to BBS").text.startswith("Welcome in words")
        assert "Our logo" not in caller.text
