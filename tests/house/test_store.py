import sqlite3
from contextlib import closing
from threading import Event

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from tidehall import Refusal
from tidehall.store.database import FILE_NAME, Store
from tidehall.store.schema import migrate
from tidehall.store.tables import metadata


@pytest.fixture
def store(tmp_path):
    with closing(Store.in_folder(tmp_path)) as opened:
        yield opened


def add_account(name):
    statement = "INSERT INTO accounts (name, name_key, home, created_at) VALUES (?, ?, 0, 0)"
    return lambda db: db.exec_driver_sql(statement, (name, name)).rowcount


def names(store):
    return store.read(lambda db: db.exec_driver_sql("SELECT name FROM accounts").scalars().all())


def test_the_migrations_build_exactly_the_tables_that_the_code_uses(store):
    assert store.read(lambda db: compare_metadata(MigrationContext.configure(db), metadata)) == []


@pytest.mark.parametrize(
    ("pragma", "value"), [("journal_mode", "wal"), ("synchronous", 2), ("foreign_keys", 1)]
)
def test_the_writer_commits_durably(store, pragma, value):
    assert store.write(lambda db: db.exec_driver_sql(f"PRAGMA {pragma}").scalar()).result() == value


def test_a_failing_job_leaves_nothing_and_costs_its_group_nothing(store):
    def fail(db):
        add_account("lost")(db)
        raise ValueError("halfway")

    go = Event()
    store.write(lambda db: go.wait())
    first, failed, last = map(store.write, [add_account("a"), fail, add_account("b")])
    go.set()
    assert (first.result(), last.result(), str(failed.exception())) == (1, 1, "halfway")
    assert names(store) == ["a", "b"]


def test_a_full_disk_is_a_refusal_after_which_the_store_works_again(store):
    store.write(lambda db: db.exec_driver_sql("PRAGMA max_page_count = 1").all()).result()
    with pytest.raises(Refusal, match="disk is full"):
        store.write(add_account("x" * 100_000)).result()
    store.write(add_account("small")).result()
    assert names(store) == ["small"]


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    Store.in_folder(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Refusal, match="newer Tidehall"):
        Store.in_folder(tmp_path)


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"my notes " * 100)
    with pytest.raises(Refusal, match="damaged"):
        Store.in_folder(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == b"my notes " * 100


def test_a_database_of_the_first_schema_is_migrated_with_its_rows(tmp_path):
    engine = create_engine(f"sqlite:///{tmp_path / FILE_NAME}")
    with engine.begin() as db:
        migrate(db, "0001")
        add_account("Ada")(db)
    engine.dispose()
    with closing(Store.in_folder(tmp_path)) as store:
        rows = store.read(
            lambda db: db.exec_driver_sql("SELECT name, standing FROM accounts").all()
        )
    assert rows == [("Ada", "good")]
