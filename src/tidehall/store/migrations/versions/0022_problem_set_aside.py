"""A practice problem waits while its puzzler tries a missed win."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.add_column("practice", sa.Column("set_aside", sa.JSON))
