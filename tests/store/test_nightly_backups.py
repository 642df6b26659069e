"""The nightly backup: when it is made, what it replaces, and what the owners see."""

import shutil
import subprocess
from contextlib import closing
from datetime import UTC, datetime, timedelta
from threading import Event
from types import SimpleNamespace

import pytest

from tests.cli.running import tidehall
from tests.direct import DirectHouse
from tests.serving import PATIENCE, serve
from tidehall import Refusal
from tidehall.house.club import backups as schedule
from tidehall.house.club.backups import NightlyBackups
from tidehall.store import backup_process, backups
from tidehall.store.nightly import NightlyFiles
from tidehall.store.place import Place
from tidehall.store.sqlite import Sqlite


@pytest.fixture
def copies(monkeypatch):
    """The copies that were made. They are made in this process, which saves a second each."""
    made = []

    def write_copy(place, draft, stop):
        backups.write_copy(place.backend(), draft)
        made.append(draft)

    monkeypatch.setattr(backup_process, "write_copy", write_copy)
    return made


@pytest.fixture
def house(tmp_path, clock):
    with closing(DirectHouse(tmp_path, clock, timezone="Europe/Berlin")) as house:
        yield house


@pytest.fixture
def folder(house):
    return house.core.store.place.backups


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def nights(*days):
    return [f"2027-01-{day:02}-nightly.sqlite3" for day in days]


def put(folder, *files):
    folder.mkdir()
    for name in files:
        (folder / name).write_text("old")


def look(house, nightly=None):
    """Without `nightly`, as a server that has just started."""
    nightly = nightly or NightlyBackups(house.core, on=True)
    house.run(nightly.make_if_due())
    return house.run(nightly.status())


def test_a_missed_night_is_made_up_once_and_the_next_comes_at_four(house, clock, folder, copies):
    clock.now = datetime(2027, 3, 27, 20, tzinfo=UTC)
    first = look(house)
    # Summer time begins in Berlin that night.
    assert (first.last.at, first.next_at) == (clock.now, datetime(2027, 3, 28, 2, tzinfo=UTC))
    assert first.last.bytes == (folder / "2027-03-27-nightly.sqlite3").stat().st_size
    clock.now = first.next_at - timedelta(seconds=1)
    assert [look(house) for _ in range(8)] == [first] * 8
    assert len(copies) == 1
    clock.advance(seconds=1)
    assert look(house).last.at == clock.now
    assert names(folder) == ["2027-03-27-nightly.sqlite3", "2027-03-28-nightly.sqlite3"]


def test_seven_are_kept_and_no_other_file_is_deleted(house, clock, folder, copies):
    others = [
        "2020-01-01-120000-schema-0006.sqlite3",
        "2020-01-01-nightly-PostgreSQL-database-chess.sqlite3",
        "2020-01-01-nightly.sqlite3.keep",
        "some-of-my-nightly.sqlite3",
    ]
    from_a_wrong_clock = "2035-01-01-nightly.sqlite3"
    put(folder, *nights(*range(1, 8)), from_a_wrong_clock, *others)
    clock.advance(days=20)
    assert look(house).kept == 7
    assert names(folder) == sorted([*nights(*range(2, 8), 25), *others])


def test_a_full_disk_costs_no_old_backup_and_is_tried_again(
    house, clock, folder, copies, monkeypatch, caplog
):
    put(folder, *nights(*range(1, 8)))
    clock.advance(days=3)
    nightly = NightlyBackups(house.core, on=True)
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=5_000_000))
        failed = look(house, nightly)
    assert "5 MB are free" in str(failed.failure)
    assert str(failed.failure) in caplog.text
    assert failed.next_at == clock.now + timedelta(minutes=30)
    clock.advance(minutes=29)
    assert look(house, nightly) == failed
    assert names(folder) == nights(*range(1, 8))
    clock.advance(minutes=1)
    assert look(house, nightly).failure is None
    assert names(folder) == nights(*range(2, 9))


def test_a_copy_that_fails_names_the_cause_and_leaves_the_old_ones(tmp_path, clock):
    (tmp_path / "tidehall.sqlite3").write_text("This is no database. " * 100)
    put(tmp_path / "backups", *nights(*range(1, 8)))
    with pytest.raises(Refusal, match="file is not a database"):
        NightlyFiles(Place(tmp_path)).make(clock.now.date().replace(day=8), clock.now, Event())
    assert names(tmp_path / "backups") == nights(*range(1, 8))


def test_a_second_server_leaves_the_night_to_the_one_that_has_begun(house, folder, monkeypatch):
    second, now, drafts = NightlyFiles(house.core.store.place), house.core.now(), []

    def write_copy(place, draft, stop):
        drafts.append(draft)
        second.make(now.date(), now, stop)

    monkeypatch.setattr(backup_process, "write_copy", write_copy)
    assert look(house).failure is None
    second.make(now.date(), now, Event())
    assert (len(drafts), names(folder)) == (1, nights(5))


def test_a_nightly_backup_of_postgresql_restores(tmp_path, clock, postgres):
    with postgres.for_every_house():
        house = DirectHouse(tmp_path / "data", clock)
        house.guest("Ada")
        assert look(house).failure is None
        house.close()
    (file,) = (tmp_path / "data" / "backups").iterdir()
    assert file.stat().st_mode & 0o777 == 0o600
    backups.restore(Sqlite(file), Place(tmp_path / "new"), replace=False)
    assert "Ada" in tidehall("admin", "accounts", "--data", tmp_path / "new").stdout


def test_stopping_the_server_ends_a_backup_and_leaves_nothing(tmp_path, clock, monkeypatch):
    begun, processes, start = Event(), [], subprocess.Popen

    def start_and_tell(*arguments, **options):
        processes.append(start(*arguments, **options))
        begun.set()
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", start_and_tell)
    monkeypatch.setattr(schedule, "_LOOK_SECONDS", 0.01)
    with serve(tmp_path, clock, public={}):
        assert begun.wait(PATIENCE)
    assert [process.returncode for process in processes] == [-9]
    assert names(tmp_path / "backups") == []


def test_only_owners_see_the_backups_and_one_by_hand_counts(tmp_path, clock, copies):
    clock.now = datetime.now(UTC) + timedelta(hours=1)
    with serve(tmp_path, clock, public={"nightly_backup": False}) as club:
        ada = club.guest("Ada")
        assert club.client().refused("GET", "/backups") == (401, "unauthorized")
        assert ada.refused("GET", "/backups") == (403, "forbidden")
        club.sql("UPDATE accounts SET owner = true WHERE name = 'Ada'")
        club.run(club.site.backups.make_if_due())
        nothing = {"nightly": False, "last": None, "kept": 0, "failure": None, "next_at": None}
        assert ada.ok("GET", "/backups") == nothing
        tidehall("backup", tmp_path / "copy", "--data", tmp_path)
        assert ada.ok("GET", "/backups")["last"]["bytes"] == (tmp_path / "copy").stat().st_size
