"""A house in one SQLite file, which any number of processes on one machine can share."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError, OperationalError

from tidehall.errors import Refusal
from tidehall.store import file_owners
from tidehall.store.backend import ENGINE_OPTIONS

FILE_NAME = "tidehall.sqlite3"
SIDE_FILES = ("-wal", "-shm", "-journal")
# The first with RETURNING.
_OLDEST_VERSION = (3, 35)
_LOCK_WAIT_SECONDS = 5
# After a burst, such as a migration, the log is cut back to this size.
_LOG_BYTES = 64 * 1024 * 1024
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    # On macOS a plain sync leaves the data in the drive's own cache.
    "fullfsync = ON",
    "foreign_keys = ON",
    f"journal_size_limit = {_LOG_BYTES}",
)


@dataclass(frozen=True)
class Sqlite:
    path: Path

    @property
    def name(self) -> str:
        return str(self.path)

    def engine(self, *, writing: bool) -> Engine:
        if writing:
            self._create()
        engine = create_engine(
            URL.create("sqlite", database=self.name),
            # As for PostgreSQL, so that a `DriverStatement` gives its values by name to both.
            paramstyle="named",
            connect_args={"timeout": _LOCK_WAIT_SECONDS},
            **ENGINE_OPTIONS,
        )
        return _configured(engine, _PRAGMAS, "BEGIN IMMEDIATE" if writing else "BEGIN")

    @contextmanager
    def read_only_connection(self) -> Iterator[Connection | None]:
        try:
            exists = self.path.is_file()
        except OSError as error:
            raise self._unwritable(error.strerror) from None
        if not exists:
            yield None
            return
        engine = create_engine(
            "sqlite://", creator=self.connect_read_only, poolclass=NullPool, **ENGINE_OPTIONS
        )
        with _configured(engine, (), "BEGIN").begin() as connection:
            yield connection

    def connect_read_only(self) -> sqlite3.Connection:
        address = read_only_uri(self.path.absolute())
        return sqlite3.connect(address, uri=True, timeout=_LOCK_WAIT_SECONDS)

    def check(self, db: Connection) -> None:
        found = db.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if found != "ok":
            raise self._damaged(found.splitlines()[-1])

    def cannot_open(self, error: DBAPIError) -> Refusal:
        if getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            return Refusal(
                "unavailable", "{path} is locked by another program; try again", path=self.path
            )
        if isinstance(error, OperationalError):
            return self._unwritable(error.orig)
        return self._damaged(error.orig)

    def begin_writing(self, db: Connection, *, exclusive: bool) -> None:
        """`BEGIN IMMEDIATE` has already shut every other writer out."""

    def lift_time_limits(self, db: Connection) -> None:
        """There are no limits to lift."""

    def lock_scores(self, db: Connection) -> None:
        """Every writer is exclusive."""

    def announce(self, db: Connection, news: str) -> None:
        """Other processes find changes by looking for them."""

    def listening(self, hear: Callable[[str], None]) -> AbstractContextManager[None]:
        return nullcontext()

    def should_retry(self, error: DBAPIError) -> bool:
        return False

    def is_disk_failure(self, error: DBAPIError) -> bool:
        name: str = getattr(error.orig, "sqlite_errorname", "")
        return name.startswith(("SQLITE_FULL", "SQLITE_IOERR"))

    def in_use(self) -> bool:
        try:
            with closing(sqlite3.connect(self.path.absolute(), timeout=0)) as db:
                db.execute("PRAGMA locking_mode = EXCLUSIVE")
                db.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            return error.sqlite_errorname.startswith("SQLITE_BUSY")
        return False

    def _create(self) -> None:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                # It holds password hashes and the house's keys.
                self.path.touch(mode=0o600)
                file_owners.give_to_folders_owner(self.path)
        except OSError as error:
            raise self._unwritable(error.strerror) from None

    def _unwritable(self, cause: object) -> Refusal:
        files = (Path(f"{self.path}{end}") for end in ("", *SIDE_FILES))
        if refusal := file_owners.in_the_way(*files):
            return refusal
        if os.access(self.path, os.F_OK) and self.path.is_file():
            return Refusal(
                "unwritable", "cannot write {path} ({cause})", path=self.path, cause=cause
            )
        return Refusal(
            "unwritable",
            "cannot write to the data folder {folder} ({cause}); choose another with --data",
            folder=self.path.parent,
            cause=cause,
        )

    def _damaged(self, cause: object) -> Refusal:
        return Refusal(
            "damaged",
            "{path} is damaged or is not a Tidehall database ({cause}); it was left as it is",
            path=self.path,
            cause=cause,
        )


def house_in(path: Path) -> Sqlite:
    """Only a house needs a recent SQLite. The backups of one in PostgreSQL do not."""
    if sqlite3.sqlite_version_info < _OLDEST_VERSION:
        raise Refusal(
            "old_sqlite",
            "this Python has SQLite {found}, and a house needs {needed} or newer; reinstall "
            "Tidehall with a Python from uv or conda-forge, or use PostgreSQL with --database",
            found=sqlite3.sqlite_version,
            needed=".".join(map(str, _OLDEST_VERSION)),
        )
    return Sqlite(path)


def read_only_uri(path: PurePath) -> str:
    """Even the slashes are escaped, so that SQLite gets the path back exactly as it is.

    `Path.as_uri` makes a host of the server in a Windows network path, and SQLite refuses hosts.
    """
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro"


def _configured(engine: Engine, pragmas: tuple[str, ...], begin: str) -> Engine:
    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        # The driver would begin transactions too late to lock what they have read.
        connection.isolation_level = None
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin_transaction(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine
