"""Ratings and players' records, which follow from the results of games between people."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from tidehall.store.tables.columns import Moment, metadata
from tidehall.store.tables.of_accounts import accounts
from tidehall.store.tables.of_games import results
from tidehall.store.tables.of_scores import hall, reigns


def _account(name: str = "account_id", *, key: bool = True) -> Column[int]:
    owner = ForeignKey("accounts.id", ondelete="CASCADE")
    return Column(name, owner, primary_key=key, nullable=False)


def _game(*, key: bool = True) -> Column[int]:
    game = ForeignKey("games.number", ondelete="CASCADE")
    return Column("game_number", game, primary_key=key, nullable=False, index=not key)


def _totals() -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in ("wins", "draws", "losses")]


# One row for each seat of a rated game. A deleted account's stay: others' ratings rest on them.
rating_changes = Table(
    "rating_changes",
    metadata,
    Column("kind", Text, primary_key=True),
    # The order in which the games of a kind ended, whatever the clocks said.
    Column("ordinal", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    _game(key=False),
    _account(key=False),
    Column("place", Integer, nullable=False),
    Column("ended_at", Moment, nullable=False),
    Column("previous", Double, nullable=False),
    # These three are the account's once the game has ended.
    Column("rating", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("best", Double, nullable=False),
    Index(None, "account_id", "kind", "ordinal"),
    Index(None, "account_id", "kind", "games"),
)

# Repeats each account's last change, so that the best are found without sorting.
ratings = Table(
    "ratings",
    metadata,
    _account(),
    Column("kind", Text, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("best", Double, nullable=False),
    Index(None, "kind", "rating", "account_id"),
)

# How many rows of `ratings` show each whole number, so that a rank is found without counting them.
rating_counts = Table(
    "rating_counts",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("shown", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)

# After a void: the changes from this ordinal on have still to be worked out again.
stale_ratings = Table(
    "stale_ratings",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("ordinal", Integer, nullable=False),
)

# One row for each seat of a game between people. An `outcome` names the total that it adds to.
appearances = Table(
    "appearances",
    metadata,
    _game(),
    _account(),
    Column("kind", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("ended_at", Moment, nullable=False),
    # Whether the player's page shows the game to others.
    Column("public", Boolean, nullable=False),
    Index(None, "account_id", "public", "ended_at", "game_number"),
    Index(None, "account_id", "public", "kind", "ended_at", "game_number"),
)

# The same for each seat against each other seat.
meetings = Table(
    "meetings",
    metadata,
    _game(),
    _account(),
    _account("opponent_id"),
    Column("kind", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("ended_at", Moment, nullable=False),
    Column("public", Boolean, nullable=False),
    Index(None, "account_id", "opponent_id", "ended_at", "game_number"),
    Index(None, "opponent_id", "account_id", "kind", "ended_at", "game_number"),
)

# The totals of `appearances`.
player_records = Table(
    "player_records", metadata, _account(), Column("kind", Text, primary_key=True), *_totals()
)

# The totals of `meetings`.
versus = Table(
    "versus",
    metadata,
    _account(),
    _account("opponent_id"),
    Column("kind", Text, primary_key=True),
    *_totals(),
    Index(None, "opponent_id"),
)

# What players' pages and lists look up in other tables.
Index(None, accounts.c.standing)
Index(None, results.c.account_id, results.c.kind, results.c.ended_at)
Index(None, hall.c.ledger, hall.c.player_key, hall.c.news_id)
Index(None, reigns.c.ledger, reigns.c.player_key, reigns.c.total)
