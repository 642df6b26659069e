"""Opening the database, and running reads and writes on it."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import Self, TypeVar

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import DBAPIError

from tidehall.store import backups, file_owners, schema
from tidehall.store.backend import Backend, refusal_for
from tidehall.store.place import Place
from tidehall.store.writer import Writer

_log = logging.getLogger(__name__)

_T = TypeVar("_T")


class Store:
    def __init__(self, place: Place, backend: Backend, writing: Engine) -> None:
        self.place = place
        self.backend = backend
        self._reading = backend.engine(writing=False)
        self._writing = writing
        self._writer = Writer(backend, writing)
        self.disk_failed = self._writer.disk_failed
        """Set when the disk refuses a write. Whoever acts on that clears it."""

    @classmethod
    def open(cls, place: Place, *, thorough: bool = False) -> Self:
        """Create or migrate the database if need be. `thorough` checks all of it, slowly."""
        backend = place.backend()
        outdated = schema.stored_revision(backend, thorough=thorough) != schema.revisions()[-1]
        writing = backend.engine(writing=True)
        try:
            with writing.begin() as db:
                if outdated:
                    _bring_up_to_date(place, backend, db)
                # Opening and locking succeed on a read-only file; only a write finds out.
                db.execute(text("UPDATE alembic_version SET version_num = version_num"))
        except BaseException as error:
            writing.dispose()
            if isinstance(error, DBAPIError):
                raise backend.cannot_open(error) from None
            raise
        backups.clear_drafts(place, backend)
        return cls(place, backend, writing)

    def read(self, work: Callable[[Connection], _T]) -> _T:
        """Run `work` here and now, on one consistent snapshot."""
        try:
            with self._reading.begin() as connection:
                return work(connection)
        except DBAPIError as error:
            raise refusal_for(error) from None

    def write(self, work: Callable[[Connection], _T], *, exclusive: bool = True) -> Future[_T]:
        """Queue `work`, which happens wholly or not at all. The future waits for the commit.

        Work that is not `exclusive` may overlap with such work in other processes, so it must lock
        whatever it relies on.
        Any work may be rolled back and run again, so it must change nothing but the database.
        """
        return self._writer.submit(work, exclusive=exclusive)

    def close(self) -> None:
        self._writer.stop()
        self._reading.dispose()
        self._writing.dispose()


def _bring_up_to_date(place: Place, backend: Backend, db: Connection) -> None:
    """Under the writers' lock, so that of several processes starting at once only one does."""
    backend.lift_time_limits(db)
    backend.begin_writing(db, exclusive=True)
    found = schema.revision_of(db, backend.name)
    if found == schema.revisions()[-1]:
        return
    if found:
        backup = place.new_backup(f"schema-{found}")
        backups.make(backend, backup)
        for made in (place.backups, backup):
            file_owners.give_to_folders_owner(made)
        _log.warning("Upgrading the database. It is backed up in %s", backup)
    schema.migrate(db)
