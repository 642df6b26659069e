"""The boards' league. Points are counted in 120ths, so that every share is a whole number."""

from sqlalchemy import Column, ForeignKey, Index, Integer, Table, Text

from tidehall.store.tables.columns import metadata

# One row for each seat that played for a board, as things stood when the game ended.
board_results = Table(
    "board_results",
    metadata,
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("season", Integer, nullable=False),
    Column("board_id", ForeignKey("boards.id"), nullable=False),
    Column("account_id", ForeignKey("accounts.id"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("points", Integer, nullable=False),
)

# The totals of `board_results` for each board and game.
board_totals = Table(
    "board_totals",
    metadata,
    Column("season", Integer, primary_key=True),
    Column("board_id", ForeignKey("boards.id"), primary_key=True),
    Column("kind", Text, primary_key=True),
    *(Column(name, Integer, nullable=False) for name in ("points", "games", "wins")),
)

# The same for each player of a board, but for deleted accounts.
board_players = Table(
    "board_players",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("season", Integer, primary_key=True),
    Column("board_id", ForeignKey("boards.id"), primary_key=True),
    *(Column(name, Integer, nullable=False) for name in ("points", "games", "wins")),
    Index(None, "season", "board_id", "points"),
)
