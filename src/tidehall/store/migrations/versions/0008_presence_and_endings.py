"""Who is still at their screen, and the ends of daily games that their players have not seen."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    account = sa.ForeignKey("accounts.id", name="fk_presence_account_id", ondelete="CASCADE")
    op.create_table(
        "presence",
        sa.Column("account_id", sa.Integer, account),
        sa.Column("until", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("account_id", name="pk_presence"),
    )
    account = sa.ForeignKey("accounts.id", name="fk_endings_account_id", ondelete="CASCADE")
    game = sa.ForeignKey("games.number", name="fk_endings_game_number", ondelete="CASCADE")
    op.create_table(
        "endings",
        sa.Column("account_id", sa.Integer, account),
        sa.Column("game_number", sa.Integer, game),
        sa.PrimaryKeyConstraint("account_id", "game_number", name="pk_endings"),
    )
    op.create_index("ix_endings_game_number", "endings", ["game_number"])
    op.create_index("ix_games_daily_table", "games", ["daily_table"])
