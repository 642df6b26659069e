"""Migration 0009, run on the house that release 0.1.0 left."""

from contextlib import closing
from pathlib import Path

from tests.direct import DirectHouse
from tests.postgres import place_of
from tidehall.store import backups
from tidehall.store.sqlite import Sqlite

RELEASED = Path(__file__).parents[1] / "releases" / "0.1.0" / "house.sqlite3"


def test_a_door_that_is_first_after_the_upgrade_waits_for_the_server(tmp_path, clock):
    backups.restore(Sqlite(RELEASED), place_of(tmp_path), replace=True)
    with closing(DirectHouse(tmp_path, clock)) as door:
        running = "SELECT id FROM games WHERE status = 'running' AND mode = 'online' ORDER BY id"
        before = door.sql(running)
        door.after(days=20)
        assert door.sql(running) == before != []
