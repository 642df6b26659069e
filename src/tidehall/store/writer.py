"""The process's one writer. Work that queues up during a commit shares the next one."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

from tidehall.errors import Refusal

_T = TypeVar("_T")

_GROUP_SIZE = 64


def unavailable(error: OperationalError) -> Refusal:
    return Refusal(
        "unavailable",
        "the database is not available ({cause}); try again in a moment",
        cause=str(error.orig).partition("\n")[0],
    )


@dataclass
class _Job:
    work: Callable[[Connection], Any]
    future: Future[Any] = field(default_factory=Future)
    result: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="tidehall-writer", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[Connection], _T]) -> Future[_T]:
        job = _Job(work)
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
            if group:
                self._commit(group)
            if None in queued:
                return

    def _commit(self, group: list[_Job]) -> None:
        try:
            with self._engine.begin() as connection:
                for job in group:
                    _attempt(job, connection)
        except Exception as error:
            for job in group:
                job.error = unavailable(error) if isinstance(error, OperationalError) else error
        for job in group:
            if job.error:
                job.future.set_exception(job.error)
            else:
                job.future.set_result(job.result)


def _attempt(job: _Job, connection: Connection) -> None:
    """Run one job under a savepoint, so that its failure costs the rest of its group nothing."""
    connection.exec_driver_sql("SAVEPOINT job")
    try:
        job.result = job.work(connection)
    except OperationalError:
        # A full disk may have ended the whole transaction, so no job in it can be trusted.
        raise
    except Exception as error:
        job.error = error
        connection.exec_driver_sql("ROLLBACK TO SAVEPOINT job")
    connection.exec_driver_sql("RELEASE SAVEPOINT job")
