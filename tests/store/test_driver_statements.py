from contextlib import closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import bindparam, insert, select, text

from tests.postgres import place_of
from tidehall.store.database import Store
from tidehall.store.driver_statements import DriverStatement
from tidehall.store.tables import accounts

ADD = DriverStatement(insert(accounts))
ADA = {
    "id": 1,
    "name": "Ada :name ? %s",
    "name_key": "ada",
    "home": True,
    "created_at": datetime(2027, 1, 5, 20, 0, 0, 123_000, tzinfo=UTC),
    "password_hash": None,
    "preferences": {"language": "de", "marks": ["ß", 1]},
}


@pytest.fixture
def store(tmp_path, database):
    with closing(Store.open(place_of(tmp_path))) as opened:
        opened.write(lambda db: ADD.run(db, ADA)).result()
        yield opened


def test_values_are_stored_as_sqlalchemy_reads_them(store):
    assert store.read(lambda db: db.execute(select(*accounts.c[*ADA])).one()._asdict()) == ADA


def test_a_query_gives_its_first_row_or_none(store):
    query = DriverStatement(select(accounts.c.name_key).where(accounts.c.id == bindparam("id")))
    assert [store.read(lambda db, n=n: query.run(db, {"id": n})) for n in (1, 2)] == [
        ("ada",),
        None,
    ]


def test_an_error_is_refused_as_it_would_be_through_sqlalchemy(store):
    broken = text("SELECT nothing FROM accounts")
    for direct, usual in (
        (lambda db: ADD.run(db, ADA), lambda db: db.execute(insert(accounts), ADA)),
        (lambda db: DriverStatement(broken).run(db, {}), lambda db: db.execute(broken)),
    ):
        ours, theirs = (store.write(work).exception() for work in (direct, usual))
        assert (ours.code, str(ours)) == (theirs.code, str(theirs))
