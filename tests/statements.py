"""Compiling each SQL statement once for all the houses that a process opens.

A server compiles a statement once in its life. A test's house lives for a few dozen statements, so
compiling them anew would take a fifth of its time.
"""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from sqlalchemy import event

from tidehall.store.postgres import Postgres
from tidehall.store.sqlite import Sqlite


@contextmanager
def compiled_once():
    with ExitStack() as stack:
        for backend in Sqlite, Postgres:
            stack.enter_context(patch.object(backend, "engine", _sharing(backend.engine)))
        yield


def _sharing(make_engine):
    compiled, dialects = {}, {}

    def engine(backend, *, writing):
        made = make_engine(backend, writing=writing)
        made.update_execution_options(compiled_cache=compiled)
        # SQLAlchemy uses a compiled statement only with the very dialect that it was made for.
        made.dialect = dialect = dialects.get(writing, made.dialect)
        # A dialect is fit to be shared once its engine has connected, and told it of the server.
        event.listen(made, "checkout", lambda *_: dialects.setdefault(writing, dialect), once=True)
        return made

    return engine
