import os
import re
from zoneinfo import ZoneInfo

import pytest

from tests.cli.running import error_line, tidehall
from tests.direct import SMALL_DAILY_FLUT, SMALL_FLUT, DirectHouse
from tests.house.today.playing import Puzzler
from tidehall.term.transports import bulletins
from tidehall.term.transports.bulletins import board_codes


def test_a_killed_doors_temporary_file_is_cleared_away_and_no_other(tmp_path):
    (out := tmp_path / "out").mkdir()
    for name in ("news.123.tmp", "news.mine.tmp", "menu.123.tmp"):
        (out / name).touch()
        os.utime(out / name, (0, 0))
    (out / "news.456.tmp").write_text("Another node is writing this.")
    assert tidehall("door", "--bulletins", out, "--data", tmp_path / "data").returncode == 0
    left = {each.name for each in out.glob("*.tmp")}
    assert left == {"news.mine.tmp", "menu.123.tmp", "news.456.tmp"}


def test_a_bulletin_that_cannot_be_replaced_leaves_no_temporary_file(tmp_path):
    (tmp_path / "out/rankings.ans").mkdir(parents=True)
    failed = tidehall("door", "--bulletins", tmp_path / "out", "--data", tmp_path / "data")
    assert "cannot write" in error_line(failed)
    assert [each.name for each in (tmp_path / "out").iterdir()] == ["rankings.ans"]


NAMES = ("rankings", "live", "news", "hall", "topten", "boards", "puzzles")
CODES = re.compile(rb"\||@[^ \r]*@|@X[0-9A-F]{2}|@IFSEC|%[A-Z]{2}|[\x00-\x09\x0b\x0c\x0e-\x1f\xff]")


def written(house, folder, **options):
    """Each file as it reads, without its colours."""
    house.run(bulletins.write(house.core, folder, **options))
    return {
        path.name: re.sub(rb"\x1b\[[\d;]*m", b"", path.read_bytes()) for path in folder.iterdir()
    }


@pytest.fixture
def house(tmp_path, clock):
    house = DirectHouse(tmp_path / "data", clock, timezone="Europe/Berlin")
    yield house
    house.close()


def test_each_bulletin_is_signed_dated_readable_and_within_its_length(house, tmp_path):
    ada, bo = house.guest("Ada"), house.guest("Bo")
    Puzzler(house, ada).score(6)
    house.after(days=1)
    Puzzler(house, ada).score(8), Puzzler(house, bo).score(4)
    umask = os.umask(0o077)
    try:
        files = written(house, out := tmp_path / "board/out", board="Harbour Lights")
    finally:
        os.umask(umask)
    assert set(files) == {f"{name}.{kind}" for name in NAMES for kind in ("ans", "txt")}
    assert all(path.stat().st_mode & 0o044 == 0o044 for path in (out.parent, out, *out.iterdir()))
    now = f"{house.clock.now.astimezone(ZoneInfo('Europe/Berlin')):%Y-%m-%d %H:%M %Z}".encode()
    assert all(b"Harbour Lights" in text and now in text for text in files.values())
    puzzles = b" ".join(files["puzzles.txt"].split())
    assert b"1. 4 Bo 2. 8 Ada" in puzzles
    assert b"2 Ada Best at CONFLUX, with 6: 1 Bo Ada" in puzzles

    for most in (5, 19):
        for text in written(house, out, lines=most).values():
            *rows, end = text.split(b"\r\n")
            assert (len(rows) <= most, max(map(len, rows)), end) == (True, 79, b"")
            assert b"Tidehall" in text
            assert now in rows[-1]


def test_no_name_becomes_a_boards_code(house, tmp_path):
    winner, loser = house.guest("|04@HANGUP@"), house.guest("｜07＠CLS＠ ％UN │15 ♥1")
    for options in (SMALL_FLUT, SMALL_DAILY_FLUT):
        house.fill_to_the_end(winner.open(options, loser), winner, loser)
    Puzzler(house, house.guest("Ann@Harbour")).score(4)
    files = written(house, tmp_path / "out", board="a@X0F \x01R\x1a\x031\xa0b@IFSEC=1 c@d")
    assert [name for name, text in files.items() if CODES.search(text)] == []
    assert b"!04*HANGUP*" in files["news.ans"]
    assert b"Ann@Harbour" in files["puzzles.txt"]


@pytest.mark.parametrize(
    ("row", "written"),
    [
        ("Ann@Harbour, Bo@Tide2: 100% sure", "Ann@Harbour, Bo@Tide2: 100% sure"),
        ("Ann@HANGUP,Bo@Tide", "Ann*HANGUP,Bo*Tide"),
        ("a@~b c@ @1F@", "a*~b c* *1F*"),
    ],
)
def test_an_at_sign_stays_only_where_it_can_begin_no_code(row, written):
    assert board_codes.defused(row) == written
