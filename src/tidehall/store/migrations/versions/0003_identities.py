"""SSH keys, and the users of boards."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    owner = sa.ForeignKey("accounts.id", ondelete="CASCADE")
    op.create_table(
        "identities",
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("account_id", sa.Integer, owner, primary_key=True, index=True),
    )
