"""Tournaments, with their entrants, rounds and pairings."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
)

from tidehall.store.tables.columns import Moment, metadata


def _of_a_tournament() -> Column[int]:
    tournament = ForeignKey("tournaments.number", ondelete="CASCADE")
    return Column("tournament_number", tournament, primary_key=True)


tournaments = Table(
    "tournaments",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("director_id", ForeignKey("accounts.id"), nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    # The format, the game and the timetable.
    Column("setup", JSON, nullable=False),
    # These two repeat the set-up, so that the News finds its tournaments.
    Column("kind", Text, nullable=False),
    Column("pace", Text, nullable=False),
    Column("seed", Integer, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("started_at", Moment),
    Column("ended_at", Moment),
    Column("called_off", Boolean, nullable=False),
    # Set when it starts.
    Column("last_round", Integer),
    # In a season, the first day of the next round.
    Column("next_day", Date),
    # In an evening, the end of the break.
    Column("next_at", Moment),
    Column("paused_at", Moment),
    # The latest phrases of its games, so that a room gets none of them again.
    Column("secrets_dealt", JSON, nullable=False),
    # When the sweeper must next act on it.
    Column("wake_at", Moment, index=True),
    Index(None, "status", "ended_at"),
    sqlite_autoincrement=True,
)

entrants = Table(
    "entrants",
    metadata,
    _of_a_tournament(),
    Column("account_id", ForeignKey("accounts.id"), primary_key=True),
    # The order of joining.
    Column("position", Integer, nullable=False),
    Column("state", Text, nullable=False),
    # The first round that was paired after they joined.
    Column("first_round", Integer, nullable=False),
    # Repeats their place in the final standings, so that winners are found without adding up.
    Column("place", Integer),
    Index(None, "account_id"),
)

rounds = Table(
    "rounds",
    metadata,
    _of_a_tournament(),
    Column("round", Integer, primary_key=True),
    Column("paired_at", Moment, nullable=False),
    # These two are lists of accounts.
    Column("byes", JSON, nullable=False),
    Column("resting", JSON, nullable=False),
)

pairings = Table(
    "pairings",
    metadata,
    _of_a_tournament(),
    Column("round", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    # The accounts, in seat order.
    Column("players", JSON, nullable=False),
    Column("game_number", ForeignKey("games.number"), nullable=False),
    # The seats that never came to the game.
    Column("absent", JSON, nullable=False),
    # Each seat's place as the director has entered it. Empty if nobody is to score.
    Column("entered", JSON(none_as_null=True)),
    UniqueConstraint("game_number"),
)
