"""Practice at Flut! problems."""

from sqlalchemy import JSON, Column, ForeignKey, Index, Integer, Table, Text

from tidehall.store.tables.columns import Moment, metadata, of_a_puzzler

practice = Table(
    "practice",
    metadata,
    of_a_puzzler(),
    Column("grade", Integer, nullable=False),
    # How many were solved in a row at this grade, or below 0 how many were failed.
    Column("run", Integer, nullable=False),
    Column("solved", Integer, nullable=False),
    Column("tried", Integer, nullable=False),
    # The numbers of the problems that have been dealt, so that none comes twice too soon.
    Column("dealt", JSON, nullable=False),
    # The task in hand is a problem, or a missed win in a game.
    Column("task", Integer, nullable=False),
    Column("problem", Integer),
    Column("game_number", Integer),
    Column("moves", JSON, nullable=False),
    Column("state", Text, nullable=False),
    # The end and the number of the last game that was searched for missed wins.
    Column("searched_until", Moment),
    Column("searched_game", Integer),
    # The unfinished problem that waits behind a missed win: {"problem", "moves"}.
    Column("set_aside", JSON),
)

missed_wins = Table(
    "missed_wins",
    metadata,
    of_a_puzzler(),
    Column(
        "game_number", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True, index=True
    ),
    # The move that threw the win away, from 1.
    Column("move", Integer, nullable=False),
    # The position before it, so that no try has to replay the game.
    Column("position", JSON, nullable=False),
    # When it is to be dealt. None once it has been solved.
    Column("due_at", Moment),
    Index(None, "puzzler_id", "due_at"),
)
