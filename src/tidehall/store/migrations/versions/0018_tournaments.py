"""Tournaments, with their entrants, rounds and pairings."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def _of_a_tournament() -> sa.Column[int]:
    tournament = sa.ForeignKey("tournaments.number", ondelete="CASCADE")
    return sa.Column("tournament_number", sa.Integer, tournament, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column(
            "director_id", sa.Integer, sa.ForeignKey("accounts.id"), nullable=False, index=True
        ),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("setup", sa.JSON, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("pace", sa.Text, nullable=False),
        sa.Column("seed", sa.Integer, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("started_at", sa.BigInteger),
        sa.Column("ended_at", sa.BigInteger),
        sa.Column("called_off", sa.Boolean, nullable=False),
        sa.Column("last_round", sa.Integer),
        sa.Column("next_day", sa.Date),
        sa.Column("next_at", sa.BigInteger),
        sa.Column("paused_at", sa.BigInteger),
        sa.Column("secrets_dealt", sa.JSON, nullable=False),
        sa.Column("wake_at", sa.BigInteger, index=True),
        sqlite_autoincrement=True,
    )
    op.create_index(None, "tournaments", ["status", "ended_at"])
    op.create_table(
        "entrants",
        _of_a_tournament(),
        sa.Column(
            "account_id", sa.Integer, sa.ForeignKey("accounts.id"), primary_key=True, index=True
        ),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("first_round", sa.Integer, nullable=False),
        sa.Column("place", sa.Integer),
    )
    op.create_table(
        "rounds",
        _of_a_tournament(),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("paired_at", sa.BigInteger, nullable=False),
        sa.Column("byes", sa.JSON, nullable=False),
        sa.Column("resting", sa.JSON, nullable=False),
    )
    op.create_table(
        "pairings",
        _of_a_tournament(),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("players", sa.JSON, nullable=False),
        sa.Column(
            "game_number", sa.Integer, sa.ForeignKey("games.number"), nullable=False, unique=True
        ),
        sa.Column("absent", sa.JSON, nullable=False),
        sa.Column("entered", sa.JSON),
    )
