"""The few statements that every move runs, sent through the database driver's own cursor.

SQLAlchemy writes their SQL once. Running them through it too would make a move a third slower.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import ClauseElement, Connection, exc

from tidehall.store.backend import json_text
from tidehall.store.tables import milliseconds


class DriverStatement:
    def __init__(self, statement: ClauseElement) -> None:
        """Each value must be a `bindparam`, or else a column to insert or update."""
        self._statement = statement
        self._sql: dict[tuple[str, ...], str] = {}

    def run(self, db: Connection, values: Mapping[str, object]) -> Sequence[Any] | None:
        """A query's first row, as it is stored: a time is a number, and so may a boolean be."""
        key = (db.dialect.name, *values)
        if key not in self._sql:
            compiled = self._statement.compile(dialect=db.dialect, column_keys=list(values))
            self._sql[key] = str(compiled)
        return _execute(db, self._sql[key], {name: _stored(each) for name, each in values.items()})


def _stored(value: object) -> object:
    if value is None or isinstance(value, int | str):
        return value
    return milliseconds(value) if isinstance(value, datetime) else json_text(value)


def _execute(db: Connection, sql: str, values: dict[str, object]) -> Sequence[Any] | None:
    """The driver's errors are raised as SQLAlchemy's, which the rest of the store handles."""
    driver = db.dialect.loaded_dbapi
    try:
        cursor = db.connection.cursor()
        cursor.execute(sql, values)
        rows = cursor.fetchall() if cursor.description else ()
    except driver.OperationalError as error:
        raise exc.OperationalError(sql, None, error) from None
    except driver.DataError as error:
        raise exc.DataError(sql, None, error) from None
    except driver.Error as error:
        raise exc.DBAPIError(sql, None, error) from None
    return rows[0] if rows else None
