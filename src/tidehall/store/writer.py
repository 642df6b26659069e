"""The process's one writer. Work that queues up during a commit shares the next one."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from tidehall.store.backend import Backend, refusal_for
from tidehall.store.prepared import execute

_T = TypeVar("_T")

_GROUP_SIZE = 64


@dataclass
class _Job:
    work: Callable[[Connection], Any]
    alone: bool
    future: Future[Any] = field(default_factory=Future)
    result: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self, backend: Backend, engine: Engine) -> None:
        self._backend = backend
        self._engine = engine
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="tidehall-writer", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[Connection], _T], *, alone: bool) -> Future[_T]:
        job = _Job(work, alone)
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
        alone = any(job.alone for job in group)
        while True:
            try:
                with self._engine.begin() as connection:
                    self._backend.begin_writing(connection, alone=alone)
                    for job in group:
                        _attempt(job, connection, shares=len(group) > 1)
            except DBAPIError as error:
                if alone or not self._backend.should_retry(error):
                    return refusal_for(error)
                # A writer that is alone cannot meet another again.
                alone = True
            except Exception as error:
                return error
            else:
                return None


def _attempt(job: _Job, connection: Connection, *, shares: bool) -> None:
    """Run one job so that its failure costs the rest of its group nothing."""
    job.error = None
    if not shares:
        job.result = job.work(connection)
        return
    execute(connection, "SAVEPOINT job")
    try:
        job.result = job.work(connection)
    except Exception as error:
        # A full disk may have ended the whole transaction, so no job in it can be trusted.
        if isinstance(error, DBAPIError) and refusal_for(error).code == "unavailable":
            raise
        job.error = refusal_for(error) if isinstance(error, DBAPIError) else error
        execute(connection, "ROLLBACK TO SAVEPOINT job")
    execute(connection, "RELEASE SAVEPOINT job")
