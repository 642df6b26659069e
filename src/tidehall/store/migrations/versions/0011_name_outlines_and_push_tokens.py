"""How each account's name looks, and which sign-in made each push subscription."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("accounts", sa.Column("name_outline", sa.Text))
    op.create_index(None, "accounts", ["name_outline"])
    op.add_column("channels", sa.Column("token_digest", sa.Text))
