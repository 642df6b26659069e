"""`backup`, `restore` and `admin move`, as the commands that an operator runs."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from tests.cli.running import error_line, tidehall
from tests.lived_in import PASSWORD, furnish, play_out, seen_by
from tests.postgres import options_for, place_of
from tests.serving import serve
from tidehall import Refusal
from tidehall.store import backups
from tidehall.store.place import Place
from tidehall.store.schema import stored_revision
from tidehall.store.sqlite import FILE_NAME, Sqlite


def succeeds(*arguments):
    finished = tidehall(*arguments)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


def furnish_with_a_season(club):
    """A daily league in its first round, as `people.season`."""
    people, options = furnish(club), {"game": "flut", "pace": "daily"}
    body = {"name": "Winter", "format": "league", "options": options}
    path = f"/tournaments/{people.bo.ok('POST', '/tournaments', body)['id']}"
    for player in (people.ada, people.bo, people.cy):
        player.ok("POST", f"{path}/join")
    people.season = people.bo.ok("POST", f"{path}/start")
    return people


def assert_the_season_goes_on(club, clock, people):
    director, path = club.client(people.bo.token), f"/tournaments/{people.season['id']}"
    assert director.ok("GET", path) == people.season
    clock.advance(days=7)
    club.catch_up()
    assert director.ok("GET", path)["round"] == 2


def assert_nothing_is_lost(folder, clock, people, seen):
    with serve(folder, clock, public={}, timezone="Europe/Berlin") as club:
        assert club.faults() == []
        assert seen_by(club.client(people.ada.token)) == seen
        assert club.client().ok("POST", "/session", {"name": "Ada", "password": PASSWORD})["token"]
        assert club.client(people.bo.token).fill(people.daily, "a1")["seq"] == 2
        assert club.guest("Di").open("flut")["number"] > people.daily["number"]
        assert_the_season_goes_on(club, clock, people)


@pytest.mark.both_databases
def test_a_backup_made_while_people_play_restores_everything(tmp_path, clock, club):
    people, stop = furnish_with_a_season(club), Event()
    seen, di = seen_by(people.ada), club.guest("Di2")

    def keep_playing():
        while not stop.is_set():
            di.fill_to_the_end(di.start("flut", "Di", "Ed", width=3, height=3))

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(keep_playing)
        try:
            succeeds("backup", tmp_path / "copy", *options_for(tmp_path / "data"))
        finally:
            stop.set()
        playing.result()
    assert (tmp_path / "copy").stat().st_mode & 0o777 == 0o600
    succeeds("restore", tmp_path / "copy", "--force", *options_for(tmp_path / "new"))
    assert_nothing_is_lost(tmp_path / "new", clock, people, seen)


def test_one_command_moves_a_house_to_postgresql(tmp_path, clock, postgres):
    with serve(tmp_path, clock, public={}, timezone="Europe/Berlin") as club:
        people = furnish_with_a_season(club)
        # The highest account number is one that is no longer in the table.
        club.guest("Gone")
        club.sql("DELETE FROM accounts WHERE name = 'Gone'")
        (last,) = club.sql("SELECT seq FROM sqlite_sequence WHERE name = 'accounts'")[0]
        seen, url = seen_by(people.ada), postgres.empty_database()
        assert "is in use" in error_line(tidehall("admin", "move", url, "--data", tmp_path))
    assert "not-for-logs" not in succeeds("admin", "move", url, "--data", tmp_path)
    assert "has moved" in error_line(tidehall("backup", tmp_path / "stale", "--data", tmp_path))
    with postgres.for_every_house(**{str(tmp_path): url}):
        assert_nothing_is_lost(tmp_path, clock, people, seen)
        with serve(tmp_path, clock) as club:
            assert club.sql("SELECT id FROM accounts WHERE name = 'Di'") == [(last + 1,)]


@pytest.mark.both_databases
def test_restore_replaces_only_a_stopped_house_with_force_and_keeps_a_copy_of_it(tmp_path, clock):
    place, copy = place_of(tmp_path), Sqlite(tmp_path / "copy")
    with serve(tmp_path, clock, public={}) as club:
        ada = club.guest("Ada")
        club.sql("CREATE TABLE recipes (name text)")
        backups.make(place.backend(), copy.path)
        play_out(ada.open("flut", bo := club.guest("Bo"), width=3, height=3), ada, bo)
        for force, why in ((False, "add --force"), (True, "is in use")):
            with pytest.raises(Refusal, match=why):
                backups.restore(copy, place, replace=force)
    kept = backups.restore(copy, place, replace=True)
    with serve(tmp_path, clock, public={}) as club:
        assert club.client(ada.token).ok("GET", "/games?status=over")["games"] == []
        assert club.sql("SELECT * FROM recipes") == []
        club.sql("DROP TABLE recipes")
    with closing(sqlite3.connect(kept)) as db:
        assert db.execute("SELECT status FROM games").fetchall() == [("over",)]


def test_a_damaged_house_is_set_aside_by_a_restore_and_a_damaged_backup_changes_nothing(
    tmp_path, clock
):
    with serve(tmp_path, clock):
        pass
    house, copy = tmp_path / FILE_NAME, tmp_path / "copy"
    backups.make(Sqlite(house), copy)
    (tmp_path / "cut").write_bytes(copy.read_bytes()[:50_000])
    house.write_bytes(b"rubble")
    for name, why in (("cut", "is damaged"), ("missing", "no house in")):
        with pytest.raises(Refusal, match=why):
            backups.restore(Sqlite(tmp_path / name), Place(tmp_path), replace=True)
    assert house.read_bytes() == b"rubble"
    assert backups.restore(Sqlite(copy), Place(tmp_path), replace=True).read_bytes() == b"rubble"
    assert stored_revision(Sqlite(house), thorough=True)


def test_a_backup_overwrites_a_file_only_with_force_and_never_the_database(tmp_path, served):
    (tmp_path / "copy").write_text("mine")
    data = ("--data", tmp_path / "data")
    assert "add --force" in error_line(tidehall("backup", tmp_path / "copy", *data))
    assert (tmp_path / "copy").read_text() == "mine"
    assert "house itself" in error_line(
        tidehall("backup", tmp_path / "data" / FILE_NAME, "--force", *data)
    )
    assert "no house in" in error_line(
        tidehall("backup", tmp_path / "x", "--data", tmp_path / "typo")
    )
