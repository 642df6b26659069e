"""An account with a long past."""

import sqlite3
from contextlib import closing

from tidehall.store.sqlite import FILE_NAME

UNFINISHED_GAMES = 50
_AS_LETTERS = str.maketrans("0123456789", "abcdefghjk")


def with_games(server, count):
    """Half are its own and half were with someone else. Real ones are played, and then copied."""
    name = f"Leaver {count}"
    leaver = server.guest(name)
    with server.guest(f"Stayer {count}") as stayer:
        own = leaver.fill_to_the_end(leaver.start("flut", name, "Bo", width=4, height=4))
        shared = leaver.open("flut", stayer, width=4, height=4)
        while not shared["over"]:
            mover = (leaver, stayer)[shared["due"][0]]
            shared = mover.fill(shared, mover.show(shared)["legal"][0])
        for _ in range(UNFINISHED_GAMES):
            leaver.ok("POST", f"/games/{stayer.open('flut', leaver)['id']}/wall", {"text": "Hello"})
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as db:
        db.create_function("game_id", 1, lambda n: f"{n:012}".translate(_AS_LETTERS))
        with db:
            for game in (own, shared):
                _copy(db, game["number"], count // 2)
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return leaver


def _copy(db, number, times):
    (last,) = db.execute("SELECT max(number) FROM games").fetchone()
    db.execute("CREATE TEMP TABLE copies (copy)")
    db.executemany("INSERT INTO copies VALUES (?)", [(last + 1 + n,) for n in range(times)])
    for table in ("games", "seats", "results", "moves", "news"):
        key = "number" if table == "games" else "game_number"
        changed = {key: "copy", "id": "game_id(copy)" if table == "games" else "NULL"}
        columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
        values = ", ".join(changed.get(column, f'"{column}"') for column in columns)
        rows = f"SELECT {values} FROM copies CROSS JOIN {table} WHERE {key} = ?"
        db.execute(f"INSERT INTO {table} {rows}", [number])
    db.execute("DROP TABLE copies")


def export(leaver):
    with leaver.stream("GET", "/me/export") as reply:
        for _ in reply.iter_raw():
            pass
        return reply.status_code


def an_owner(server):
    owner = server.guest("Owner")
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as db, db:
        db.execute("UPDATE accounts SET owner = 1 WHERE name = 'Owner'")
    return owner


def rename(owner, games):
    member = owner.ok("GET", f"/members?search=Leaver {games}")["members"][0]
    path, changes = f"/members/{member['number']}", {"name": f"Renamed {games}"}
    return owner.request("PATCH", path, json=changes, timeout=600).status_code


def delete(leaver):
    return leaver.request("DELETE", "/me", timeout=600).status_code
