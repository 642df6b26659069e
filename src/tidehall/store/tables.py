"""The tables as the latest migration leaves them."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


class Moment(TypeDecorator[datetime]):
    """A time as milliseconds since 1970, which sorts the same way in every database."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - _EPOCH) // _MILLISECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else _EPOCH + value * _MILLISECOND


# SQLite's migrations can only alter a constraint that has a name.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

accounts = Table(
    "accounts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("home", Boolean, nullable=False),
    Column("created_at", Moment, nullable=False),
    # A ledger is named after an account's id, so an id must never be given out twice.
    sqlite_autoincrement=True,
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("created_at", Moment, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("kind", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("setup", JSON, nullable=False),
    # A cache: `setup` and the game's moves are the truth.
    Column("position", JSON, nullable=False),
    # Counts every change, where the number of moves would miss a join or a rematch.
    Column("revision", Integer, nullable=False),
    Column("notes", JSON, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("changed_at", Moment, nullable=False),
    # When the house must next act unasked.
    Column("wake_at", Moment, index=True),
    sqlite_autoincrement=True,
)

seats = Table(
    "seats",
    metadata,
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("name", Text),
    Column("account_id", ForeignKey("accounts.id", ondelete="SET NULL")),
    Column("bot", Text),
    # Repeats the game's status, so that an account's open games are found without its past ones.
    Column("active", Boolean, nullable=False),
    Index(None, "account_id", "active", "game_number"),
)

moves = Table(
    "moves",
    metadata,
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("move", JSON, nullable=False),
    Column("at", Moment, nullable=False),
    Column("request_key", Text),
    UniqueConstraint("game_number", "request_key"),
)

rankings = Table(
    "rankings",
    metadata,
    Column("ledger", Text, primary_key=True),
    Column("player_key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("games", Integer, nullable=False),
    Index(None, "ledger", "points"),
)

hall = Table(
    "hall",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ledger", Text, nullable=False),
    Column("player_key", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("games", Integer, nullable=False),
    Column("at", Moment, nullable=False),
    Index(None, "ledger", "id"),
)

news = Table(
    "news",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ledger", Text, nullable=False),
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE"), nullable=False),
    Column("at", Moment, nullable=False),
    Index(None, "ledger", "id"),
    UniqueConstraint("game_number", "ledger"),
)

reigns = Table(
    "reigns",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ledger", Text, nullable=False),
    Column("player_key", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("total", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("at", Moment, nullable=False),
    # The game that the champion has just won or is playing; none once the reign has ended.
    Column("game_number", ForeignKey("games.number", ondelete="SET NULL"), index=True),
    # Resetting the top ten clears this, and so leaves a running reign whole.
    Column("listed", Boolean, nullable=False),
    Index(None, "ledger", "listed", "total"),
)

played_phrases = Table(
    "played_phrases",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("phrase", Text, primary_key=True),
)
