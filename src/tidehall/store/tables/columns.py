"""What the tables are made of."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import (
    BigInteger,
    Column,
    Dialect,
    ForeignKey,
    MetaData,
    TypeDecorator,
)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def milliseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND


class Moment(TypeDecorator[datetime]):
    """A time as milliseconds since 1970, which sorts the same way in every database."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else milliseconds(value)

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        try:
            return None if value is None else _EPOCH + value * _MILLISECOND
        except (OverflowError, TypeError):
            # SQLite stores anything anywhere, and one damaged time must not hide a whole list.
            return _EPOCH


# SQLite's migrations can only alter a constraint that has a name.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def of_an_account() -> Column[int]:
    owner = ForeignKey("accounts.id", ondelete="CASCADE")
    return Column("account_id", owner, nullable=False, index=True)


def of_a_puzzler() -> Column[int]:
    return Column("puzzler_id", ForeignKey("puzzlers.id", ondelete="CASCADE"), primary_key=True)
