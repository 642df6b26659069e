"""Migration 0022, run on the house that release 0.1.0 left, with callers of its door."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.direct import DirectHouse
from tests.house.bbs.calling import caller
from tests.postgres import place_of
from tidehall.house.bbs import callers
from tidehall.store import backups
from tidehall.store.sqlite import Sqlite

RELEASED = Path(__file__).parents[1] / "releases" / "0.1.0" / "house.sqlite3"


@pytest.mark.both_databases
def test_a_doors_callers_keep_their_accounts_and_get_their_boards(tmp_path, clock):
    old = shutil.copy(RELEASED, tmp_path / "old")
    keys = ("Tide Pool user 7", "tide pool name a user b", "My user group user 7")
    with closing(sqlite3.connect(old)) as db, db:
        ids = [row[0] for row in db.execute("SELECT id FROM accounts WHERE NOT home LIMIT 3")]
        db.executemany("INSERT INTO identities VALUES ('door', ?, ?)", zip(keys, ids, strict=True))
    backups.restore(Sqlite(old), place_of(tmp_path / "data"), replace=True)
    with closing(DirectHouse(tmp_path / "data", clock)) as house:
        assert house.read(callers.board_names, ids[:2]) == dict.fromkeys(ids[:2], "Tide Pool")
        calls = (("Al", "Tide Pool", 7), ("A User B", "tide pool"), ("Cy", "My user group", 7))
        assert [caller(house, *call).id for call in calls] == ids
        assert house.read(callers.board_names, ids)[ids[2]] == "My user group"
