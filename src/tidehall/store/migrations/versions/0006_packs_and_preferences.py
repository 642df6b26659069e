"""Puzzle packs, and what an account has chosen for the text screen."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("accounts", sa.Column("preferences", sa.JSON))
    owner = sa.ForeignKey("accounts.id", name="fk_packs_account_id", ondelete="CASCADE")
    op.create_table(
        "packs",
        sa.Column("id", sa.Integer),
        sa.Column("account_id", sa.Integer, owner, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("categories", sa.JSON, nullable=False),
        sa.Column("phrases", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_packs"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_packs_account_id", "packs", ["account_id"])
