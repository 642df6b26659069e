"""A house in PostgreSQL, which any number of servers can share."""

import logging
import selectors
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.json import set_json_dumps, set_json_loads
from sqlalchemy import Connection, Engine, NullPool, create_engine, text
from sqlalchemy.exc import DBAPIError

from tidehall.errors import Refusal
from tidehall.store.backend import ENGINE_OPTIONS, json_text

_log = logging.getLogger(__name__)

_NAME = "tidehall"
# Advisory locks: "Tide" in ASCII, and which of ours.
_WRITING, _SCORES = "1416193125, 1", "1416193125, 2"
_DEADLOCK, _DISK_FULL, _IO_ERROR = "40P01", "53100", "58030"
_RECONNECT_SECONDS = 0.5
# With these, a database whose machine has vanished is given up after about ten seconds.
_CONNECTING = {
    "application_name": _NAME,
    "client_encoding": "utf8",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 11_000,
}
_WRITERS_SETTINGS = (
    # A server that freezes in the middle of a write loses its locks.
    "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '10s';"
    # Turn synchronous commits on, but keep a stronger setting such as waiting for a standby.
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'"
)


class Postgres:
    def __init__(self, url: str) -> None:
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:
            # The driver's message would quote the password.
            raise Refusal(
                "bad_request", "--database must look like postgresql://USER:PASSWORD@HOST/NAME"
            ) from None
        if any(
            "@" in str(given.get(part) or "").lstrip("@") for part in ("host", "port", "dbname")
        ):
            raise Refusal("bad_request", "--database: in a password, write / as %2F and @ as %40")
        self._parameters: dict[str, Any] = {**_CONNECTING, **given}
        self.name = f"PostgreSQL database {given.get('dbname') or ''}".strip()

    def engine(self, *, writing: bool) -> Engine:
        if writing:
            return self._engine(_WRITERS_SETTINGS, pool_size=1, isolation_level="READ COMMITTED")
        return self._engine(pool_size=5, max_overflow=5, isolation_level="REPEATABLE READ")

    @contextmanager
    def read_only_connection(self) -> Iterator[Connection]:
        with self._engine(poolclass=NullPool, isolation_level="REPEATABLE READ").begin() as db:
            yield db

    def check(self, db: Connection) -> None:
        if (encoding := db.scalar(text("SHOW server_encoding"))) != "UTF8":
            raise Refusal(
                "bad_request",
                "{database} must be in UTF8, not {found}",
                database=self.name,
                found=encoding,
            )

    def cannot_open(self, error: DBAPIError) -> Refusal:
        cause = str(error.orig).partition("\n")[0]
        return Refusal(
            "unavailable", "cannot open {database}: {cause}", database=self.name, cause=cause
        )

    def begin_writing(self, db: Connection, *, exclusive: bool) -> None:
        db.exec_driver_sql(
            f"SELECT pg_advisory_xact_lock{'' if exclusive else '_shared'}({_WRITING})"
        )

    def lift_time_limits(self, db: Connection) -> None:
        for limit in ("lock", "statement", "idle_in_transaction_session"):
            db.exec_driver_sql(f"SET LOCAL {limit}_timeout = 0")

    def lock_scores(self, db: Connection) -> None:
        db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SCORES})")

    def announce(self, db: Connection, news: str) -> None:
        db.exec_driver_sql("SELECT pg_notify(%s, %s)", (_NAME, news))

    @contextmanager
    def listening(self, hear: Callable[[str], None]) -> Iterator[None]:
        stopped, stop = socket.socketpair()
        Thread(
            target=self._listen, args=(hear, stopped), name="tidehall-listener", daemon=True
        ).start()
        with stop:
            yield

    def should_retry(self, error: DBAPIError) -> bool:
        return getattr(error.orig, "sqlstate", None) == _DEADLOCK

    def is_disk_failure(self, error: DBAPIError) -> bool:
        return getattr(error.orig, "sqlstate", None) in (_DISK_FULL, _IO_ERROR)

    def in_use(self) -> bool:
        others = text(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            " AND application_name = :name AND query LIKE 'LISTEN%'"
        )
        with self.read_only_connection() as db:
            return bool(db.scalar(others, {"name": self._parameters["application_name"]}))

    def _engine(self, settings: str = "", **options: Any) -> Engine:
        def connect() -> psycopg.Connection[Any]:
            connection = psycopg.connect(**self._parameters)
            # SQLAlchemy hands these only to connections that it makes itself.
            set_json_dumps(json_text, connection)
            set_json_loads(ENGINE_OPTIONS["json_deserializer"], connection)
            if settings:
                connection.execute(settings)
                connection.commit()
            return connection

        # The ping is what lets the first request after a restart of the database succeed.
        return create_engine(
            "postgresql+psycopg://",
            creator=connect,
            pool_pre_ping=True,
            **ENGINE_OPTIONS,
            **options,
        )

    def _listen(self, hear: Callable[[str], None], stopped: socket.socket) -> None:
        """Until the other end of `stopped` is closed."""
        with stopped:
            while True:
                try:
                    with psycopg.connect(**self._parameters, autocommit=True) as connection:
                        connection.execute(f"LISTEN {_NAME}")
                        while not _is_closed(stopped, None, connection.fileno()):
                            for notice in connection.notifies(timeout=0):
                                hear(notice.payload)
                except psycopg.Error:
                    _log.debug("cannot listen for the database's notifications")
                if _is_closed(stopped, _RECONNECT_SECONDS):
                    return


def _is_closed(signal: socket.socket, timeout: float | None, *others: int) -> bool:
    """Wait until it is, or until one of the other descriptors can be read."""
    with selectors.DefaultSelector() as selector:
        for each in (signal.fileno(), *others):
            selector.register(each, selectors.EVENT_READ)
        return any(key.fd == signal.fileno() for key, _ in selector.select(timeout))
