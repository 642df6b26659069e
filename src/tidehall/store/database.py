"""Opening the database, and the two ways into it."""

import sqlite3
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Self, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, OperationalError

from tidehall.errors import Refusal
from tidehall.store.schema import bring_up_to_date
from tidehall.store.writer import Writer, unavailable

_T = TypeVar("_T")

FILE_NAME = "tidehall.sqlite3"
_LOCK_WAIT_SECONDS = 5


class Store:
    def __init__(self, reading: Engine, writing: Engine) -> None:
        self._reading = reading
        self._writing = writing
        self._writer = Writer(writing)

    @classmethod
    def in_folder(cls, folder: Path) -> Self:
        """The SQLite database in a data folder; both are made if need be."""
        path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise _unwritable(folder, error.strerror) from None
        writing = _sqlite(path, "BEGIN IMMEDIATE")
        try:
            bring_up_to_date(writing, str(path))
        except OperationalError as error:
            raise _unwritable(folder, error.orig) from None
        except DBAPIError as error:
            raise Refusal(
                "damaged",
                "{path} is damaged or is not a Tidehall database ({cause}); it was left as it is",
                path=path,
                cause=error.orig,
            ) from None
        finally:
            writing.dispose()
        return cls(_sqlite(path, "BEGIN"), writing)

    def read(self, work: Callable[[Connection], _T]) -> _T:
        """Run `work` here and now, on one consistent snapshot."""
        try:
            with self._reading.begin() as connection:
                return work(connection)
        except OperationalError as error:
            raise unavailable(error) from error

    def write(self, work: Callable[[Connection], _T]) -> Future[_T]:
        """Queue `work`, which happens wholly or not at all. The future waits for the commit."""
        return self._writer.submit(work)

    def close(self) -> None:
        self._writer.stop()
        self._reading.dispose()
        self._writing.dispose()


def _unwritable(folder: Path, cause: object) -> Refusal:
    return Refusal(
        "unwritable",
        "cannot write to the data folder {folder} ({cause}); choose another with --data",
        folder=folder,
        cause=cause,
    )


def _sqlite(path: Path, begin: str) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": _LOCK_WAIT_SECONDS},
        # Errors are logged, and a statement's values may hold a deal.
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: Any) -> None:
        # The driver would begin transactions too late to lock what they have read.
        connection.isolation_level = None
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin_transaction(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine
