"""Copying every row of a house from one kind of database to the other."""

from sqlalchemy import JSON, Connection, MetaData, Table, func, insert, select, text

from tidehall.store import schema, tables

_ROWS_AT_ONCE = 5000


def copy_all(source: Connection, target: Connection, revision: str) -> None:
    """Replace all that is in `target`. The tables are taken as found, so any revision will do."""
    _tables_in(target).drop_all(target)
    schema.migrate(target, revision)
    originals = _tables_in(source).tables
    for table in _tables_in(target).sorted_tables:
        if table.name == "alembic_version":
            continue
        rows = source.execute(
            select(originals[table.name]).execution_options(yield_per=_ROWS_AT_ONCE)
        )
        for batch in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in batch])
        _carry_counter_over(source, target, table)


def _tables_in(db: Connection) -> MetaData:
    found = MetaData()
    # Another program may keep its own beside them.
    found.reflect(db, only=lambda name, _: name in (*tables.metadata.tables, "alembic_version"))
    for table in found.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type = JSON(none_as_null=column.nullable is True)
    return found


def _carry_counter_over(source: Connection, target: Connection, table: Table) -> None:
    """The number of a row that was deleted must not be given out again."""
    key, *more = table.primary_key.columns
    if more or key.name not in ("id", "number"):
        return
    names = {"table": table.name, "key": key.name}
    sequence = "CAST(pg_get_serial_sequence(:table, :key) AS regclass)"
    if source.dialect.name == "sqlite":
        counted = source.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = :table"), names)
    else:
        counted = source.scalar(text(f"SELECT pg_sequence_last_value({sequence})"), names)
    last = max(counted or 0, target.scalar(select(func.max(key))) or 0)
    if last and target.dialect.name == "sqlite":
        target.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), names)
        target.execute(
            text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), names | {"last": last}
        )
    elif last:
        target.execute(text(f"SELECT setval({sequence}, :last)"), names | {"last": last})
