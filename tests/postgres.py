"""A real PostgreSQL of the tests' own, and the choice of database for a data folder."""

import os
import shutil
import socket
import subprocess
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import psycopg

from scripts.provide import postgres_programs
from tidehall.store.database import Store
from tidehall.store.place import Place
from tidehall.store.tables import metadata

PASSWORD = "not-for-logs"

_in_use = []


class Postgres:
    def __init__(self):
        self._folder = Path(mkdtemp(prefix="tidehall-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._numbers = count()
        self._houses, self._spare = {}, []
        self._run(
            "initdb",
            "--username=tidehall",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        )
        # A socket that does not listen keeps other workers off the port, also during an outage.
        self._reservation = socket.socket()
        self._reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reservation.bind(("", 0))
        self.port = self._reservation.getsockname()[1]
        self.start()
        self._create("migrated")
        Store.open(Place(self._folder, self._url("migrated"))).close()

    def start(self):
        # -F turns off fsync, which only matters if the whole machine loses power.
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder} -F"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "-o", options)

    def stop(self):
        """Stop without a checkpoint, as in a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def close(self):
        self.stop()
        self._reservation.close()
        shutil.rmtree(self._folder)

    def empty_database(self):
        return self._create(f"empty{next(self._numbers)}")

    def database_for(self, folder):
        if folder not in self._houses:
            spare = self._spare and self._spare.pop()
            self._houses[folder] = spare or self._create(f"house{next(self._numbers)}", "migrated")
        return self._houses[folder]

    @contextmanager
    def for_every_house(self, **chosen):
        """While this is open, each data folder has a PostgreSQL database of its own.

        `chosen` maps a folder to a database that exists already.
        """
        self._houses |= {Path(folder): url for folder, url in chosen.items()}
        _in_use.append(self)
        try:
            yield
        finally:
            _in_use.pop()
            self._empty_for_reuse()

    def _empty_for_reuse(self):
        """Emptying a database is much quicker than making another."""
        while self._houses:
            _, url = self._houses.popitem()
            with psycopg.connect(url) as db:
                for table in reversed(metadata.sorted_tables):
                    db.execute(f"DELETE FROM {table.name}")
                db.execute("SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = 'S'")
            self._spare.append(url)

    def _create(self, name, template="template0"):
        with closing(psycopg.connect(self._url("postgres"), autocommit=True)) as db:
            db.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://tidehall:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [postgres_programs() / program, "-D", self._folder / "data", *arguments]
        finished = subprocess.run(
            command, user=self._user, cwd=self._folder, capture_output=True, text=True
        )
        assert finished.returncode == 0, finished.stdout + finished.stderr


def place_of(folder):
    return Place(folder, _in_use[-1].database_for(folder) if _in_use else None)


def options_for(folder):
    """`place_of` as command-line options."""
    url = place_of(folder).url
    return ("--data", folder, *(("--database", url) if url else ()))
