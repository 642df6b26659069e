"""Migration 0007, run on the house that release 0.1.0 left, in each database."""

import json
import shutil
import sqlite3
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from sqlalchemy import MetaData, select

from tidehall.store import schema
from tidehall.store.database import Store
from tidehall.store.place import Place
from tidehall.store.sqlite import FILE_NAME
from tidehall.store.tables import appearances, games, moves, reign_wins, results, seats, topics

RELEASED = Path(__file__).parents[1] / "releases" / "0.1.0" / "house.sqlite3"
PLAYED_AT = datetime(2027, 1, 5, 20, tzinfo=UTC)
MINUTE = 60_000


def copy_rows(source, target):
    """From one database at revision 0006 into an empty one."""
    reading, writing = (place.backend().engine(writing=True) for place in (source, target))
    with reading.begin() as old, writing.begin() as new:
        schema.migrate(new, "0006")
        tables = MetaData()
        tables.reflect(new)
        for table in tables.sorted_tables:
            if table.name != "alembic_version" and (rows := old.execute(select(table)).all()):
                new.execute(table.insert(), [row._asdict() for row in rows])
    reading.dispose()
    writing.dispose()


@pytest.fixture
def upgraded(tmp_path, database, request):
    """Edits the released house with SQL, opens it, and gives a function that runs a query."""

    def upgrade(*statements):
        place = Place(tmp_path)
        shutil.copy(RELEASED, tmp_path / FILE_NAME)
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
            for statement in statements:
                db.execute(statement)
        if database == "postgresql":
            url = request.getfixturevalue("postgres").empty_database()
            copy_rows(place, place := Place(tmp_path, url))
        store = stack.enter_context(closing(Store.open(place)))
        return lambda query: store.read(lambda db: list(map(tuple, db.execute(query))))

    with ExitStack() as stack:
        yield upgrade


def set_notes(number, **fields):
    patch = json.dumps(fields)
    return f"UPDATE games SET notes = json_patch(notes, '{patch}') WHERE number = {number}"


def of_game(number, *names):
    return select(*results.c[names]).filter_by(game_number=number).order_by(results.c.seat)


def test_each_seat_of_a_finished_game_gets_its_result(upgraded):
    rows = upgraded()
    assert rows(select(results.c.game_number).distinct().order_by("game_number")) == [
        (number,) for number in (1, 2, 3, 4, 5)
    ]
    # Ada resigned after Bö had matched $900.
    assert rows(of_game(3, "account_id", "place", "score", "won", "lost", "ledger")) == [
        (2, 2, 0, False, True, "live"),
        (3, 1, 900, True, False, "live"),
    ]
    assert rows(of_game(2, "rated")) == [(True,)] * 3
    assert rows(of_game(4, "rated")) == [(False,)] * 2, "nobody had played twice"
    assert rows(of_game(5, "ledger", "rated")) == [("account:4", False)] * 2
    assert rows(select(reign_wins).order_by("game_number")) == [(3, 1), (4, 2)]


def test_a_game_ended_with_its_last_move_and_not_with_a_later_post_or_rematch(upgraded):
    rows = upgraded(
        f"UPDATE moves SET at = at + seq * {MINUTE} WHERE game_number = 1",
        f"UPDATE games SET changed_at = changed_at + 1000 * {MINUTE} WHERE number = 1",
    )
    assert rows(of_game(1, "ended_at")) == [(PLAYED_AT.replace(minute=13),)] * 2


def test_the_notes_become_terms_state_kept_seats_and_a_topic(upgraded):
    rows = upgraded(set_notes(7, invited=[3, 2, None]), set_notes(1, timed_out=[1]))

    def row(number, *names):
        return rows(select(*games.c[names]).filter_by(number=number))[0]

    terms = ("mode", "pace", "move_seconds", "rated", "listed", "daily_table")
    assert row(6, *terms) == ("online", "daily", 14 * 24 * 3600, True, False, 1)
    assert row(9, *terms) == ("local", "live", None, False, False, None)
    assert row(10, *terms) == ("online", "live", None, True, True, None)
    assert row(9, "state") == ({"entered_hall": [], "hints": 0, "undos": 1},)
    assert row(8, "state")[0]["phrases"]["pack_name"] == "Sprüche"
    assert row(1, "timed_out") == ([1],)
    kept = select(seats.c.kept_for).filter_by(game_number=7).order_by(seats.c.seat)
    assert rows(kept) == [(3,), (2,), (None,)]
    # The game was at revision 4, of which one was a post on its wall.
    game_id, revision = row(6, "id", "revision")
    assert (revision, rows(select(topics))) == (3, [(f"wall:{game_id}", 1)])


def test_an_unlisted_game_of_conflux_stays_off_its_players_pages(upgraded):
    rows = upgraded(set_notes(1, listed=False), set_notes(3, listed=False))
    public = select(*appearances.c["game_number", "public"]).distinct().order_by("game_number")
    assert rows(public) == [(1, True), (2, True), (3, False), (4, True)]
    assert rows(of_game(3, "ledger")) == [("live",)] * 2


def test_a_damaged_game_keeps_its_log_and_stops_no_other(upgraded):
    rows = upgraded(
        "UPDATE games SET position = '{}' WHERE number = 1",
        "UPDATE games SET notes = '[]' WHERE number = 2",
        "UPDATE games SET setup = '{}' WHERE number = 3",
        set_notes(5, from_a_later_release=1, table="x"),
    )
    with_results = rows(select(results.c.game_number).distinct().order_by("game_number"))
    assert with_results == [(1,), (2,), (4,), (5,)]
    with closing(sqlite3.connect(f"{RELEASED.as_uri()}?immutable=1", uri=True)) as released:
        logged = released.execute("SELECT game_number, seq FROM moves").fetchall()
    assert sorted(rows(select(moves.c.game_number, moves.c.seq))) == sorted(logged)
