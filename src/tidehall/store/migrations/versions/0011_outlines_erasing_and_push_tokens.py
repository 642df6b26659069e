"""How an account's name looks, whether it is being erased, and a push subscription's sign-in."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("accounts", sa.Column("name_outline", sa.Text))
    op.create_index(None, "accounts", ["name_outline"])
    erasing = sa.Column("erasing", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("accounts", erasing)
    op.add_column("channels", sa.Column("token_digest", sa.Text))
