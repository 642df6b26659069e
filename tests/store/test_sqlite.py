"""SQLite as other machines have it: an old version, or with Windows' paths."""

import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from tests.cli.running import error_line, tidehall
from tidehall.store.database import Store
from tidehall.store.place import Place
from tidehall.store.sqlite import read_only_uri


def pretend_version(monkeypatch, *version):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    monkeypatch.setattr(sqlite3, "sqlite_version", ".".join(map(str, version)))


@pytest.mark.parametrize(
    "command",
    [
        "--port 0",
        "serve --port 0",
        "serve --port 0 --database sqlite:///house",
        "play",
        "door --bulletins out",
        "puzzles list",
        "admin accounts",
        "admin verify",
        "backup copy",
        "restore copy",
    ],
)
def test_an_old_sqlite_is_named_before_anything_is_written(tmp_path, monkeypatch, command):
    pretend_version(monkeypatch, 3, 34, 1)
    monkeypatch.chdir(tmp_path)
    line = error_line(tidehall(*command.split(), "--data", "data"))
    assert "has SQLite 3.34.1, and a house needs 3.35 or newer; reinstall" in line
    assert list(tmp_path.iterdir()) == []


def test_the_oldest_sqlite_that_will_do_is_let_in(tmp_path, monkeypatch):
    pretend_version(monkeypatch, 3, 35, 0)
    assert tidehall("door", "--bulletins", tmp_path, "--data", tmp_path).returncode == 0


def test_an_old_sqlite_keeps_nobody_from_postgresql_or_its_backups(tmp_path, monkeypatch, postgres):
    pretend_version(monkeypatch, 3, 34, 1)
    Store.open(place := Place(tmp_path, postgres.empty_database())).close()
    house = ("--data", tmp_path, "--database", place.url)
    assert tidehall("backup", tmp_path / "copy", *house).returncode == 0
    assert tidehall("restore", tmp_path / "copy", "--force", *house).returncode == 0


@pytest.mark.parametrize(
    "path",
    [r"\\nas\share\house", r"\\?\UNC\nas\share\house", r"\\?\C:\house", r"C:\Jörg #1\100%41"],
)
def test_sqlite_gets_a_windows_path_back_from_its_uri(tmp_path, monkeypatch, path):
    # Here a backslash is a letter like any other, so each of these names a file in this folder.
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE found (it)")
    with closing(sqlite3.connect(read_only_uri(PureWindowsPath(path)), uri=True)) as db:
        assert db.execute("SELECT name FROM sqlite_master").fetchall() == [("found",)]
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            db.execute("DROP TABLE found")


@pytest.mark.parametrize("name", ["what?mode=rwc", "#1 100%41", "file:Jörg", "latin-\udcf6"])
def test_a_folder_may_have_any_name(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    Store.open(Place(tmp_path / name)).close()
    assert tidehall("backup", f"{name}/{name}", "--data", name).returncode == 0
    with closing(Store.open(Place(tmp_path / name))):
        assert "is in use" in error_line(
            tidehall("restore", f"{name}/{name}", "--force", "--data", name)
        )
    assert tidehall("restore", f"{name}/{name}", "--force", "--data", name).returncode == 0
    assert [each.name for each in tmp_path.iterdir()] == [name]
