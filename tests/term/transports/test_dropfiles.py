"""The files in which a BBS tells a door who is calling."""

import json
from datetime import UTC, datetime

import pytest

from tests.samples import FOLDER
from tidehall import Refusal
from tidehall.term.transports import dropfiles

DROPFILES = FOLDER / "dropfiles"
EXPECTED = json.loads((DROPFILES / "expected.json").read_text(encoding="utf-8"))
NOW = datetime(2027, 1, 5, 20, tzinfo=UTC)


@pytest.mark.parametrize("name", EXPECTED)
def test_every_sample_drop_file_reads_as_expected(name):
    caller, expected = dropfiles.read(DROPFILES / name, "", NOW), EXPECTED[name]
    read = vars(caller) | {"io": "stdio" if caller.socket is None else "socket"}
    keys = ("alias", "user_number", "minutes_left", "ansi", "io")
    assert {key: read[key] for key in keys} == {key: expected[key] for key in keys}


@pytest.mark.parametrize("name", EXPECTED)
def test_enigma_and_a_boards_name_are_told_from_the_file(name):
    caller = dropfiles.read(DROPFILES / name, "", NOW)
    assert caller.enigma == name.startswith("enigma")
    named = any(part in name for part in ("enigma-door32", "dorinfo", "chain", "bbsdev"))
    assert caller.board_name.upper() == ("TIDE POOL BBS" if named else "")


def test_a_deadline_and_a_socket_are_read_from_bbsdev(tmp_path):
    lines = (DROPFILES / "enigma-bbsdev/BBSDEV.DRP").read_text(encoding="utf-8").splitlines()
    lines[1:3], lines[10:12] = ["socket", "7"], ["2027-01-05T21:45:00+01:00", "UTF-8"]
    (tmp_path / "bbsdev.drp").write_text("\n".join(lines), encoding="utf-8")
    caller = dropfiles.read(tmp_path, "", NOW)
    assert (caller.minutes_left, caller.socket, caller.charset) == (45, 7, "utf-8")


@pytest.mark.parametrize("name", EXPECTED)
def test_a_cut_off_drop_file_is_named_and_never_quoted(name, tmp_path):
    whole = (DROPFILES / name).read_bytes().splitlines(keepends=True)
    (cut := tmp_path / name.partition("/")[2]).write_bytes(
        b"".join(whole[: min(20, len(whole) // 2)])
    )
    with pytest.raises(Refusal, match="is cut off") as refusal:
        dropfiles.read(cut, "", NOW)
    assert "PASSWORD" not in str(refusal.value)
