"""Migration 0010, run on the house that release 0.1.0 left, with an address added to it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.postgres import place_of
from tests.serving import serve
from tidehall.store import backups
from tidehall.store.sqlite import Sqlite

RELEASED = Path(__file__).parents[1] / "releases" / "0.1.0" / "house.sqlite3"
SECRET = "s" * 32
AN_ADDRESS = f"""
    INSERT INTO channels (account_id, kind, address, language, confirmed, secret)
    SELECT id, 'mail', 'ada@example.org', 'en', false, '{SECRET}' FROM accounts WHERE name = 'Ada'
"""


def test_the_links_in_mail_from_before_the_upgrade_still_work(database, tmp_path, clock):
    older = shutil.copyfile(RELEASED, tmp_path / "older.sqlite3")
    with closing(sqlite3.connect(older)) as db, db:
        db.execute(AN_ADDRESS)
    backups.restore(Sqlite(older), place_of(tmp_path / "data"), replace=True)
    with serve(tmp_path / "data", clock, public={}) as club:
        stored = "SELECT address, confirmed, failure FROM channels WHERE kind = 'mail'"
        club.client().ok("POST", f"/mail/confirm/{SECRET}")
        assert club.sql(stored) == [("ada@example.org", True, None)]
        club.client().ok("POST", f"/mail/unsubscribe/{SECRET}")
        assert club.sql(stored) == []
