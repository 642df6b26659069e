"""What a backup or a restore leaves behind when it is killed, and who clears that away."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.cli.running import tidehall
from tests.serving import PATIENCE
from tidehall.store import backups
from tidehall.store.database import Store
from tidehall.store.drafts import written_atomically
from tidehall.store.place import Place
from tidehall.store.schema import stored_revision
from tidehall.store.sqlite import FILE_NAME, Sqlite

# The real command, which waits for a line of input when only the renaming is left to do.
HELD_UP = """
import os
from tidehall.cli import main

os.fsync = lambda _: (print(flush=True), input())
main()
"""


@pytest.fixture
def place(tmp_path):
    Store.open(place := Place(tmp_path / "data")).close()
    return place


@contextmanager
def half_done(*arguments):
    command = [sys.executable, "-c", HELD_UP, *map(str, arguments)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"\n"
            yield process
        finally:
            process.kill()


def hidden_in(folder):
    return {each.name for each in folder.glob(".*")}


def test_the_next_backup_clears_away_a_killed_one_but_not_one_that_is_being_written(
    tmp_path, place
):
    data = ("--data", place.folder)
    with half_done("backup", tmp_path / "monday", *data) as living:
        its_own = hidden_in(tmp_path)
        with half_done("backup", tmp_path / "tuesday", *data):
            pass
        assert len(list(tmp_path.glob(".*.part"))) == 2
        assert tidehall("backup", tmp_path / "wednesday", *data).returncode == 0
        assert hidden_in(tmp_path) == its_own
        living.communicate(b"\n\n", PATIENCE)
    assert {each.name for each in tmp_path.iterdir()} == {"data", "monday", "wednesday"}
    assert stored_revision(Sqlite(tmp_path / "monday"), thorough=True)


def test_opening_the_house_clears_away_a_killed_restore_and_a_killed_automatic_backup(
    tmp_path, place
):
    backups.make(place.backend(), tmp_path / "copy")
    backups.make(place.backend(), tmp_path / "other" / FILE_NAME)
    with (
        half_done("restore", tmp_path / "copy", "--force", "--data", place.folder),
        half_done("backup", place.new_backup("schema"), "--data", tmp_path / "other"),
    ):
        pass
    assert hidden_in(place.folder)
    assert hidden_in(place.backups)
    Store.open(place).close()
    assert hidden_in(place.folder) == hidden_in(place.backups) == set()


def test_a_backup_that_is_told_to_stop_leaves_nothing(tmp_path, place):
    with half_done("backup", tmp_path / "copy", "--data", place.folder) as process:
        process.terminate()
        assert process.wait(PATIENCE) == 128 + signal.SIGTERM
    assert list(tmp_path.iterdir()) == [place.folder]


def test_a_draft_is_safe_from_another_writer_in_its_own_process(tmp_path):
    with written_atomically(tmp_path / "one") as one:
        one.write_text("first")
        with written_atomically(tmp_path / "two") as two:
            two.write_text("second")
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {
        "one": "first",
        "two": "second",
    }


def test_only_tidehalls_own_old_files_are_cleared_away(tmp_path, place):
    ours = [".c[1].k3_x9a0z.part", ".c[1].k3_x9a0z.part-journal", f".tidehall-{'a' * 16}.lock"]
    others = ["c[1].part", ".c1.k3_x9a0z.part", ".film.k3_x9a0z.part", ".tidehall-notes.part"]
    new = [".c[1].aaaaaaaa.part", f".tidehall-{'b' * 16}.lock"]
    for name in (*ours, *others, *new):
        (tmp_path / name).touch()
    for name in (*ours, *others):
        os.utime(tmp_path / name, (0, 0))
    backups.make(place.backend(), tmp_path / "c[1]")
    assert {each.name for each in tmp_path.iterdir()} == {*others, *new, "c[1]", "data"}
