"""Games with their seats, moves and results, and the walls' posts."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    false,
    true,
)

from tidehall.store.tables.columns import Moment, metadata, of_an_account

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
    # What the game's `Kind` keeps beside the position.
    Column("state", JSON, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("changed_at", Moment, nullable=False),
    # When the sweeper must next act on the game.
    Column("wake_at", Moment, index=True),
    Column("timing", JSON),
    # These two are set only while the game holds a table, or is shown in the lobby.
    Column("table_number", Integer, index=True, unique=True),
    Column("listed_at", Moment, index=True),
    # The terms, which are decided when the game is made.
    Column("mode", Text, nullable=False, server_default="online"),
    Column("pace", Text, nullable=False, server_default="live"),
    Column("move_seconds", Float),
    Column("rated", Boolean, nullable=False, server_default=false()),
    Column("listed", Boolean, nullable=False, server_default=false()),
    Column("daily_table", Integer, index=True),
    Column("event", Text, index=True),
    Column("scored", Boolean, nullable=False, server_default=true()),
    # The seats that ran out of time, in that order.
    Column("timed_out", JSON),
    Column("voided", Boolean, nullable=False, server_default=false()),
    # The ids of the games before and after this one in a series of rematches or a reign.
    Column("predecessor", Text),
    Column("successor", Text),
    Column("by_invitation", Boolean, nullable=False, server_default=false()),
    # The seat of whoever sent it, if the game is a challenge.
    Column("challenger", Integer),
    # Why a game that waited was discarded.
    Column("called_off", Text),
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
    # The id of the only account that may take the seat.
    Column("kept_for", Integer),
    Column("declined", Boolean, nullable=False, server_default=false()),
    Index(None, "account_id", "active", "game_number"),
    Index(None, "kept_for", "active"),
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

# One row for each seat of a finished game. All scores are added up from these.
results = Table(
    "results",
    metadata,
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("account_id", ForeignKey("accounts.id", ondelete="SET NULL")),
    Column("place", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("lost", Boolean, nullable=False),
    # None if the game counts nowhere.
    Column("ledger", Text),
    Column("rated", Boolean, nullable=False),
    Column("ended_at", Moment, nullable=False),
    Index(None, "account_id", "ended_at"),
)

posts = Table(
    "posts",
    metadata,
    Column("id", Integer, primary_key=True),
    # None on the global wall.
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE")),
    of_an_account(),
    Column("text", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Index(None, "game_number", "id"),
    sqlite_autoincrement=True,
)
