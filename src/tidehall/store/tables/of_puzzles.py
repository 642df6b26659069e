"""The day's puzzles and practice, and those who play them."""

from sqlalchemy import JSON, Boolean, Column, Date, ForeignKey, Index, Integer, Table, Text, false

from tidehall.store.tables.columns import Moment, metadata, of_a_puzzler

# Whoever has begun a puzzle: an account, or a visitor without a name whose browser holds a key.
puzzlers = Table(
    "puzzlers",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), index=True, unique=True),
    Column("key_digest", Text, index=True, unique=True),
    # When a visitor without a name is forgotten, unless they come back.
    Column("forget_at", Moment, index=True),
    # The latest run of days with a finished try, which ended on `last_day`, and the longest.
    Column("streak", Integer, nullable=False, server_default="0"),
    Column("best_streak", Integer, nullable=False, server_default="0"),
    Column("last_day", Date),
    sqlite_autoincrement=True,
)

# The day's CONFLUX. A row is made when the first player of its language begins.
daily_deals = Table(
    "daily_deals",
    metadata,
    Column("day", Date, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("phrase", Text, nullable=False),
    # Goes up when all of the language's phrases have been used.
    Column("round", Integer, nullable=False),
    Column("deal", JSON, nullable=False),
    Index(None, "language", "round"),
)

# A puzzler's first try at each of a day's two puzzles.
daily_tries = Table(
    "daily_tries",
    metadata,
    of_a_puzzler(),
    Column("day", Date, primary_key=True),
    Column("kind", Text, primary_key=True),
    # Which puzzle it is: the number of a Flut! problem, or the language of a CONFLUX deal.
    Column("problem", Integer),
    Column("language", Text),
    Column("moves", JSON, nullable=False),
    # "going", "solved" or "failed".
    Column("state", Text, nullable=False),
    # Of a CONFLUX board. It has a score once it is solved, and fewest is best.
    Column("picks", Integer, nullable=False, server_default="0"),
    Column("wrong_guesses", Integer, nullable=False, server_default="0"),
    Column("score", Integer),
    Column("begun_at", Moment, nullable=False),
    Column("finished_at", Moment),
    # Whether it is in the day's lists and in `daily_counts`.
    Column("listed", Boolean, nullable=False, server_default=false()),
    Index("ix_daily_tries_best", "day", "kind", "listed", "state", "score", "finished_at"),
)

# How many listed tries had each result. The score is 0 where there is none.
daily_counts = Table(
    "daily_counts",
    metadata,
    Column("day", Date, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("state", Text, primary_key=True),
    Column("score", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)
