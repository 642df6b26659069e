"""Tables of running sums, which are kept so that nobody has to add up a history to read them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import Connection, Table, delete, select, text, update

Gain = Mapping[Any, Any]
"""A row's key, and what is added to its sums. A sum that is not named gains nothing."""


class Totals:
    """The table's primary key says whose sums a row has, and every other column is one of them."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._key = table.primary_key.columns.keys()
        self._sums = [column.name for column in table.c if not column.primary_key]
        names = self._key + self._sums
        added = ", ".join(f"{each} = {table.name}.{each} + excluded.{each}" for each in self._sums)
        # SQLite and PostgreSQL agree on this SQL, for which SQLAlchemy has no common form.
        self._adding = text(
            f"INSERT INTO {table.name} ({', '.join(names)}) VALUES (:{', :'.join(names)}) "
            f"ON CONFLICT ({', '.join(self._key)}) DO UPDATE SET {added}"
        )

    def add(self, db: Connection, gains: Iterable[Gain]) -> None:
        if rows := [self._key_of(gain) | self._sums_of(gain) for gain in gains]:
            db.execute(self._adding, rows)

    def take_back(self, db: Connection, gains: Iterable[Gain]) -> None:
        """A row that comes down to nothing is removed. One that is gone already stays so."""
        table = self.table
        for gain in gains:
            key = self._key_of(gain)
            less = {name: table.c[name] - amount for name, amount in self._sums_of(gain).items()}
            db.execute(update(table).filter_by(**key).values(less))
            db.execute(delete(table).filter_by(**key, **dict.fromkeys(self._sums, 0)))

    def differing(self, db: Connection, gains: Iterable[Gain]) -> list[dict[str, Any]]:
        """The keys of the rows that are not the sums of these gains."""
        balance = defaultdict[tuple[object, ...], Counter[str]](Counter)
        for gain in gains:
            balance[*self._key_of(gain).values()].update(self._sums_of(gain))
        for row in db.execute(select(self.table)).mappings():
            balance[*self._key_of(row).values()].subtract(self._sums_of(row))
        wrong = (key for key, sums in balance.items() if any(sums.values()))
        return [dict(zip(self._key, key, strict=True)) for key in wrong]

    def _key_of(self, gain: Gain) -> dict[str, Any]:
        return {name: gain[name] for name in self._key}

    def _sums_of(self, gain: Gain) -> dict[str, int]:
        return {name: gain.get(name, 0) for name in self._sums}
