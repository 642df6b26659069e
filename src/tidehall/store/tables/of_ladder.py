"""Each account's record against the house's bots, which follows from the results."""

from sqlalchemy import Column, ForeignKey, Index, Integer, Table, Text

from tidehall.store.tables.columns import metadata

# One row for each game that counts. An `outcome` names the total that it adds to.
ladder_games = Table(
    "ladder_games",
    metadata,
    # The order in which the games ended, whatever the clocks said.
    Column("id", Integer, primary_key=True),
    Column(
        "game_number",
        ForeignKey("games.number", ondelete="CASCADE"),
        nullable=False,
        index=True,
        unique=True,
    ),
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("level", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Index(None, "account_id", "kind", "level", "id"),
    sqlite_autoincrement=True,
)

# The totals of `ladder_games`.
ladder_records = Table(
    "ladder_records",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("level", Text, primary_key=True),
    *(Column(name, Integer, nullable=False) for name in ("wins", "draws", "losses")),
)
