"""Seasons of the Rankings, renamings that are under way, and finding the latest games online."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_table(
        "seasons",
        sa.Column("ledger", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
        sa.Column("news_id", sa.Integer, nullable=False),
        sa.Column("leaders", sa.JSON, nullable=False),
    )
    account = sa.ForeignKey("accounts.id", ondelete="CASCADE")
    op.create_table(
        "renamings",
        sa.Column("account_id", sa.Integer, account, primary_key=True),
        sa.Column("progress", sa.JSON, nullable=False),
    )
