"""Practice at Flut! problems, and the wins that players have missed."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def _of_a_puzzler() -> sa.Column[int]:
    puzzler = sa.ForeignKey("puzzlers.id", ondelete="CASCADE")
    return sa.Column("puzzler_id", sa.Integer, puzzler, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "practice",
        _of_a_puzzler(),
        sa.Column("grade", sa.Integer, nullable=False),
        sa.Column("run", sa.Integer, nullable=False),
        sa.Column("solved", sa.Integer, nullable=False),
        sa.Column("tried", sa.Integer, nullable=False),
        sa.Column("dealt", sa.JSON, nullable=False),
        sa.Column("task", sa.Integer, nullable=False),
        sa.Column("problem", sa.Integer),
        sa.Column("game_number", sa.Integer),
        sa.Column("moves", sa.JSON, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("searched_until", sa.BigInteger),
        sa.Column("searched_game", sa.Integer),
        sa.Column("set_aside", sa.JSON),
    )
    game = sa.ForeignKey("games.number", ondelete="CASCADE")
    op.create_table(
        "missed_wins",
        _of_a_puzzler(),
        sa.Column("game_number", sa.Integer, game, primary_key=True, index=True),
        sa.Column("move", sa.Integer, nullable=False),
        sa.Column("position", sa.JSON, nullable=False),
        sa.Column("due_at", sa.BigInteger),
    )
    op.create_index(None, "missed_wins", ["puzzler_id", "due_at"])
