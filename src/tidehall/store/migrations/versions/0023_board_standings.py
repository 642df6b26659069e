"""The boards' league. It starts empty: nobody noted for whom the earlier games were played."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    game = sa.ForeignKey("games.number", ondelete="CASCADE")
    op.create_table(
        "board_results",
        sa.Column("game_number", sa.Integer, game, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("season", sa.Integer, nullable=False),
        sa.Column("board_id", sa.Integer, sa.ForeignKey("boards.id"), nullable=False),
        sa.Column("account_id", sa.Integer, sa.ForeignKey("accounts.id"), nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
    )
    op.create_table(
        "board_totals",
        sa.Column("season", sa.Integer, primary_key=True),
        sa.Column("board_id", sa.Integer, sa.ForeignKey("boards.id"), primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        *_sums(),
    )
    account = sa.ForeignKey("accounts.id", ondelete="CASCADE")
    op.create_table(
        "board_players",
        sa.Column("account_id", sa.Integer, account, primary_key=True),
        sa.Column("season", sa.Integer, primary_key=True),
        sa.Column("board_id", sa.Integer, sa.ForeignKey("boards.id"), primary_key=True),
        *_sums(),
        sa.Index(None, "season", "board_id", "points"),
    )


def _sums() -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in ("points", "games", "wins")]
