"""Accounts that belong to programs."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column(
        "accounts", sa.Column("bot", sa.Boolean, nullable=False, server_default=sa.false())
    )
