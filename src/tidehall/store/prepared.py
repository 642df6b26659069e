"""Statements that go straight to the driver, for the few that every move runs.

SQLAlchemy still writes their SQL and converts their values, but is not asked again at each run,
which would take several times as long as the database does.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Dialect
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.elements import ClauseElement

_Conversion = Callable[[Any], Any] | None


@dataclass(frozen=True)
class _Compiled:
    sql: str
    positional: bool
    parameters: Sequence[tuple[str, _Conversion]]
    columns: Sequence[_Conversion]


class Prepared:
    def __init__(self, statement: ClauseElement) -> None:
        """All of its values must be named parameters, and no column that it selects may be JSON."""
        self._statement = statement
        self._compiled: dict[tuple[object, ...], _Compiled] = {}

    def run(self, db: Connection, values: Mapping[str, Any]) -> tuple[Any, ...] | None:
        """Gives the first row of a query. An insert or update sets the columns in `values`."""
        key = (db.dialect.name, *values)
        if (compiled := self._compiled.get(key)) is None:
            compiled = self._compiled[key] = self._compile(db.dialect, list(values))
        converted = [
            (name, convert(values[name]) if convert else values[name])
            for name, convert in compiled.parameters
        ]
        given = [value for _, value in converted] if compiled.positional else dict(converted)
        row = execute(db, compiled.sql, given)
        if row is None:
            return None
        pairs = zip(compiled.columns, row, strict=True)
        return tuple(convert(value) if convert else value for convert, value in pairs)

    def _compile(self, dialect: Dialect, names: list[str]) -> _Compiled:
        compiled = self._statement.compile(dialect=dialect, column_keys=names)
        assert isinstance(compiled, SQLCompiler)
        types = {name: bind.type.dialect_impl(dialect) for name, bind in compiled.binds.items()}
        return _Compiled(
            compiled.string,
            dialect.positional,
            [(name, types[name].bind_processor(dialect)) for name in compiled.positiontup or names],
            [
                column.type.dialect_impl(dialect).result_processor(dialect, None)
                for column in getattr(self._statement, "selected_columns", ())
            ],
        )


def execute(db: Connection, sql: str, parameters: Any = ()) -> Sequence[Any] | None:
    """In the transaction that `db` has begun. Errors are raised as SQLAlchemy would raise them."""
    driver = db.dialect.loaded_dbapi
    try:
        cursor = db.connection.dbapi_connection.execute(sql, parameters)  # type: ignore[union-attr]
        rows = cursor.fetchall() if cursor.description else ()
    except driver.Error as error:
        raise DBAPIError.instance(sql, None, error, driver.Error, hide_parameters=True) from None
    return rows[0] if rows else None
