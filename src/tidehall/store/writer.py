"""The process's one writer. Work that queues up during a commit shares the next one."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from tidehall.store.backend import Backend, refusal_for

_T = TypeVar("_T")

_GROUP_SIZE = 64


@dataclass
class _Job:
    work: Callable[[Connection], Any]
    exclusive: bool
    future: Future[Any] = field(default_factory=Future)
    result: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self, backend: Backend, engine: Engine) -> None:
        self._backend = backend
        self._engine = engine
        self.disk_failed = Event()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="tidehall-writer", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[Connection], _T], *, exclusive: bool) -> Future[_T]:
        job = _Job(work, exclusive)
        self._jobs.put(job)
        return job.future

    def stop(self) -> None:
        """Finish what is queued, then end the thread."""
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            queued = [self._jobs.get()]
            while len(queued) < _GROUP_SIZE and not self._jobs.empty():
                queued.append(self._jobs.get())
            group = [job for job in queued if job and job.future.set_running_or_notify_cancel()]
            failure = self._commit(group) if group else None
            for job in group:
                if error := failure or job.error:
                    job.future.set_exception(error)
                else:
                    job.future.set_result(job.result)
            if None in queued:
                return

    def _commit(self, group: list[_Job]) -> Exception | None:
        """Returns what failed, if it was the whole group."""
        exclusive = any(job.exclusive for job in group)
        # Savepoints are slow and few jobs fail, so a group first runs without them.
        attempt = _run
        while True:
            try:
                with self._engine.begin() as connection:
                    self._backend.begin_writing(connection, exclusive=exclusive)
                    for job in group:
                        attempt(job, connection)
            except Exception as error:
                if (
                    not exclusive
                    and isinstance(error, DBAPIError)
                    and self._backend.should_retry(error)
                ):
                    # Retry under the exclusive lock, where no conflict is possible.
                    exclusive = True
                elif attempt is _run and len(group) > 1 and not _is_outage(error):
                    attempt = _run_in_savepoint
                else:
                    if isinstance(error, DBAPIError) and self._backend.is_disk_failure(error):
                        self.disk_failed.set()
                    return _as_refusal(error)
            else:
                return None


def _run(job: _Job, connection: Connection) -> None:
    job.error = None
    job.result = job.work(connection)


def _run_in_savepoint(job: _Job, connection: Connection) -> None:
    """Run one job so that its failure costs the rest of its group nothing."""
    connection.exec_driver_sql("SAVEPOINT job")
    try:
        _run(job, connection)
    except Exception as error:
        # A full disk may have ended the whole transaction, so no job in it can be trusted.
        if _is_outage(error):
            raise
        job.error = _as_refusal(error)
        connection.exec_driver_sql("ROLLBACK TO SAVEPOINT job")
    connection.exec_driver_sql("RELEASE SAVEPOINT job")


def _is_outage(error: Exception) -> bool:
    return isinstance(error, DBAPIError) and refusal_for(error).code == "unavailable"


def _as_refusal(error: Exception) -> Exception:
    return refusal_for(error) if isinstance(error, DBAPIError) else error
