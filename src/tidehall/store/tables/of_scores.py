"""The manuals' scores, which are added up from the results."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
)

from tidehall.store.tables.columns import Moment, metadata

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
    # The story of the game that restarted the scores.
    Column("news_id", Integer),
    Index(None, "ledger", "id"),
)

news = Table(
    "news",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ledger", Text, nullable=False),
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE"), nullable=False),
    Column("at", Moment, nullable=False),
    # What this ledger's News calls the game.
    Column("number", Integer, nullable=False, server_default="0"),
    Index(None, "ledger", "id"),
    UniqueConstraint("game_number", "ledger"),
)

# The last number that each ledger's News gave out. That game may have been voided since.
news_counts = Table(
    "news_counts",
    metadata,
    Column("ledger", Text, primary_key=True),
    Column("last", Integer, nullable=False),
)

# The seasons of the house's Rankings that have ended. The present one has no row.
seasons = Table(
    "seasons",
    metadata,
    Column("ledger", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("ended_at", Moment, nullable=False),
    # The ledger's last story before the end, or 0.
    Column("news_id", Integer, nullable=False),
    # The top of its Rankings, as lists of a player's key, points and games.
    Column("leaders", JSON, nullable=False),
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
    Index(None, "ledger", "player_key"),
)

reign_wins = Table(
    "reign_wins",
    metadata,
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    Column("reign_id", ForeignKey("reigns.id", ondelete="CASCADE"), nullable=False, index=True),
)
