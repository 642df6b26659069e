"""The day's puzzles, and those who play them."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    account = sa.ForeignKey("accounts.id", ondelete="CASCADE")
    op.create_table(
        "puzzlers",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("account_id", sa.Integer, account, index=True, unique=True),
        sa.Column("key_digest", sa.Text, index=True, unique=True),
        sa.Column("forget_at", sa.BigInteger, index=True),
        sa.Column("streak", sa.Integer, nullable=False, server_default="0"),
        sa.Column("best_streak", sa.Integer, nullable=False, server_default="0"),
        sa.Column("last_day", sa.Date),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "daily_deals",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("phrase", sa.Text, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("deal", sa.JSON, nullable=False),
    )
    op.create_index(None, "daily_deals", ["language", "round"])
    puzzler = sa.ForeignKey("puzzlers.id", ondelete="CASCADE")
    op.create_table(
        "daily_tries",
        sa.Column("puzzler_id", sa.Integer, puzzler, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("problem", sa.Integer),
        sa.Column("language", sa.Text),
        sa.Column("moves", sa.JSON, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("picks", sa.Integer, nullable=False, server_default="0"),
        sa.Column("wrong_guesses", sa.Integer, nullable=False, server_default="0"),
        sa.Column("score", sa.Integer),
        sa.Column("begun_at", sa.BigInteger, nullable=False),
        sa.Column("finished_at", sa.BigInteger),
        sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    best_first = ["day", "kind", "listed", "state", "score", "finished_at"]
    op.create_index("ix_daily_tries_best", "daily_tries", best_first)
    op.create_table(
        "daily_counts",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("state", sa.Text, primary_key=True),
        sa.Column("score", sa.Integer, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
    )
