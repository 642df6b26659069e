"""A house that another user has made. Root may do anything, so the system's answers are given."""

import os
from pathlib import Path

import pytest

from tidehall.store import file_owners


@pytest.fixture
def denied(monkeypatch):
    """The paths that the user `bbs` may not write."""
    paths = set()
    monkeypatch.setattr(file_owners, "this_user", lambda: "bbs")
    monkeypatch.setattr(
        os, "access", lambda path, mode: path.exists() and not (mode & os.W_OK and path in paths)
    )
    return paths


def test_the_file_and_its_owner_are_named_with_a_way_out(tmp_path, denied):
    (house := tmp_path / "tidehall.sqlite3").touch()
    assert file_owners.in_the_way(house) is None
    for path, what in ((tmp_path, "whose folder"), (house, "which")):
        denied.add(path)
        said = str(file_owners.in_the_way(house))
        assert f"bbs cannot write {house}, {what} belongs to {path.owner()}" in said
        assert f"run this as {path.owner()}" in said
        assert said.endswith(f"chown -R bbs {tmp_path}")


def test_a_folder_that_cannot_be_made_comes_with_the_command_that_makes_it(tmp_path, denied):
    denied.add(tmp_path)
    said = str(file_owners.in_the_way(Path(tmp_path, "my house/tidehall.sqlite3")))
    assert said.endswith(f"install -d -m 700 -o bbs '{tmp_path}/my house'")
