"""What the store needs of a kind of database."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, Protocol

import msgspec
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DataError, DBAPIError, OperationalError

from tidehall.errors import Refusal


class Backend(Protocol):
    @property
    def name(self) -> str:
        """For messages, so without a password."""

    def engine(self, *, writing: bool) -> Engine: ...

    def read_only_connection(self) -> AbstractContextManager[Connection | None]:
        """A connection that changes nothing, or None if there is no database yet."""

    def check(self, db: Connection) -> None:
        """Check the whole database, and refuse it if it is damaged."""

    def cannot_open(self, error: DBAPIError) -> Refusal: ...

    def begin_writing(self, db: Connection, *, exclusive: bool) -> None:
        """Wait for other processes' writers: all if `exclusive`, otherwise the exclusive ones."""

    def lift_time_limits(self, db: Connection) -> None:
        """Lift the limits on how long this transaction may take."""

    def lock_scores(self, db: Connection) -> None:
        """Lock the scores until the commit, for a writer that is not exclusive."""

    def announce(self, db: Connection, news: str) -> None:
        """Tell other processes, if this commits and if the database can."""

    def listening(self, hear: Callable[[str], None]) -> AbstractContextManager[None]:
        """Call `hear`, in another thread, with what is announced. Some of it may be missed."""

    def should_retry(self, error: DBAPIError) -> bool:
        """Whether the transaction was rolled back only to resolve a deadlock."""

    def is_disk_failure(self, error: DBAPIError) -> bool:
        """Whether the disk is full or broken, which no request can bring about by itself."""

    def in_use(self) -> bool:
        """Whether another process has the database open."""


def refusal_for(error: DBAPIError) -> Refusal:
    # Further lines can quote the row, which may hold a deal.
    cause = str(error.orig).partition("\n")[0]
    if cause.startswith("connection"):
        # Keep the database's host name out of the reply.
        cause = cause.rpartition(": ")[2]
    if isinstance(error, DataError):
        return Refusal("bad_request", "that cannot be stored or looked for ({cause})", cause=cause)
    if isinstance(error, OperationalError) or error.connection_invalidated:
        return Refusal(
            "unavailable",
            "the database is not available ({cause}); try again in a moment",
            cause=cause,
        )
    return Refusal("damaged", "the database could not do that ({cause})", cause=cause)


def json_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _read_json(text: str | bytes) -> object:
    """None for a value that is damaged, so that the rest of its row can still be read."""
    try:
        return msgspec.json.decode(text)
    except (ValueError, TypeError, RecursionError):
        return None


ENGINE_OPTIONS: dict[str, Any] = {
    "json_serializer": json_text,
    "json_deserializer": _read_json,
    # Errors are logged, and a statement's values may hold a deal.
    "hide_parameters": True,
}
