import sqlite3
from contextlib import closing
from threading import Event

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, select, text, update

from tests.postgres import place_of
from tests.serving import PATIENCE, skip_migrations
from tidehall import Refusal
from tidehall.store import schema
from tidehall.store.database import Store
from tidehall.store.place import Place
from tidehall.store.schema import stored_revision
from tidehall.store.sqlite import Sqlite
from tidehall.store.tables import accounts, house_keys, metadata


@pytest.fixture
def store(tmp_path, database):
    skip_migrations(tmp_path)
    with closing(Store.open(place_of(tmp_path))) as opened:
        yield opened


@pytest.fixture
def empty_place(tmp_path, database, request):
    postgres = database == "postgresql" and request.getfixturevalue("postgres")
    return Place(tmp_path, postgres and postgres.empty_database())


def add_account(name):
    statement = text(
        "INSERT INTO accounts (name, name_key, home, created_at) VALUES (:n, :n, false, 0)"
    )
    return lambda db: db.execute(statement, {"n": name}).rowcount


def names(store):
    return store.read(lambda db: db.scalars(select(accounts.c.name).order_by(accounts.c.id)).all())


def prepare(place, *steps):
    engine = place.backend().engine(writing=True)
    with engine.begin() as db:
        for step in steps:
            step(db)
    engine.dispose()


def test_the_migrations_build_exactly_the_tables_that_the_code_uses(store):
    assert store.read(lambda db: compare_metadata(MigrationContext.configure(db), metadata)) == []


@pytest.mark.parametrize(
    ("pragma", "value"), [("journal_mode", "wal"), ("synchronous", 2), ("foreign_keys", 1)]
)
def test_sqlite_commits_durably(tmp_path, pragma, value):
    with closing(Store.open(Place(tmp_path))) as store:
        assert store.write(lambda db: db.scalar(text(f"PRAGMA {pragma}"))).result() == value


def test_postgresql_commits_durably_even_where_its_default_is_not_to(tmp_path, postgres):
    url = postgres.empty_database() + "?options=-csynchronous_commit%3Doff"
    with closing(Store.open(Place(tmp_path, url))) as store:
        assert store.write(lambda db: db.scalar(text("SHOW synchronous_commit"))).result() == "on"


@pytest.mark.parametrize("fault", [lambda db: 1 / 0, add_account("a")], ids=["python", "sql"])
def test_a_failing_job_leaves_nothing_and_costs_its_group_nothing(store, fault):
    def fail(db):
        add_account("lost")(db)
        fault(db)

    go = Event()
    store.write(lambda db: go.wait())
    first, failed, last = map(store.write, [add_account("a"), fail, add_account("b")])
    go.set()
    assert (first.result(), last.result()) == (1, 1)
    assert failed.exception()
    assert store.write(fail).exception()
    assert names(store) == ["a", "b"]


def test_a_failed_move_costs_the_others_in_its_commit_nothing(store):
    began, go = Event(), Event()
    store.write(lambda db: (began.set(), go.wait()))
    began.wait(PATIENCE)
    group = [store.write(add_account(name), exclusive=False) for name in "abcadef"]
    go.set()
    assert [bool(job.exception(PATIENCE)) for job in group] == [n == 3 for n in range(7)]
    assert names(store) == list("abcdef")


def test_two_servers_whose_moves_deadlock_both_commit(tmp_path, postgres):
    place = Place(tmp_path, postgres.empty_database() + "?options=-cdeadlock_timeout%3D10")
    holding = {"a": Event(), "b": Event()}

    def touch(first, second):
        def work(db):
            for name in (first, second):
                db.execute(
                    update(house_keys).filter_by(name=name).values(value=house_keys.c.value + ".")
                )
                holding[name].set()
                assert holding[second].wait(PATIENCE)

        return work

    with closing(Store.open(place)) as one, closing(Store.open(place)) as other:
        one.write(
            lambda db: db.execute(insert(house_keys), [{"name": n, "value": ""} for n in "ab"])
        ).result()
        for done in [
            one.write(touch("a", "b"), exclusive=False),
            other.write(touch("b", "a"), exclusive=False),
        ]:
            done.result(PATIENCE)
        assert one.read(lambda db: db.scalars(select(house_keys.c.value)).all()) == ["..", ".."]


def test_a_database_from_a_newer_release_is_refused(empty_place):
    prepare(
        empty_place,
        schema.migrate,
        lambda db: db.execute(text("UPDATE alembic_version SET version_num = '9999'")),
    )
    with pytest.raises(Refusal, match="newer Tidehall"):
        Store.open(empty_place)


def test_another_programs_database_is_refused(empty_place):
    prepare(empty_place, lambda db: db.execute(text("CREATE TABLE recipes (name text)")))
    with pytest.raises(Refusal, match="not Tidehall's"):
        Store.open(empty_place)


def test_a_migration_takes_a_backup_first_and_keeps_the_rows(empty_place):
    prepare(empty_place, lambda db: schema.migrate(db, "0001"), add_account("Ada"))
    for _ in range(2):
        with closing(Store.open(empty_place)) as store:
            assert store.read(
                lambda db: db.execute(select(accounts.c.name, accounts.c.standing)).all()
            ) == [("Ada", "good")]
    (backup,) = (empty_place.folder / "backups").iterdir()
    assert stored_revision(Sqlite(backup)) == "0001"
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("SELECT name FROM accounts").fetchall() == [("Ada",)]


def test_without_room_for_that_backup_nothing_is_migrated(empty_place):
    prepare(empty_place, lambda db: schema.migrate(db, "0001"))
    (empty_place.folder / "backups").write_text("a file in the folder's place")
    with pytest.raises(Refusal, match="cannot write"):
        Store.open(empty_place)
    assert stored_revision(empty_place.backend()) == "0001"


@pytest.mark.parametrize(
    "rubble", ["{", b"\xff", 5, "[" * 5000], ids=["cut", "bytes", "number", "deep"]
)
def test_damaged_json_reads_as_nothing_and_spares_the_rest_of_its_row(tmp_path, rubble):
    damage = text("UPDATE accounts SET preferences = :rubble").bindparams(rubble=rubble)
    both = select(accounts.c.name, accounts.c.preferences)
    with closing(Store.open(Place(tmp_path))) as store:
        store.write(add_account("Ada"))
        store.write(lambda db: db.execute(damage).rowcount).result()
        assert store.read(lambda db: db.execute(both).all()) == [("Ada", None)]
