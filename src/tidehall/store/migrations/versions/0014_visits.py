"""Who is here now, and who does not want that shown."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column(
        "accounts", sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false())
    )
    account = sa.ForeignKey("accounts.id", ondelete="CASCADE")
    op.create_table(
        "visits",
        sa.Column("account_id", sa.Integer, account, primary_key=True),
        sa.Column("process", sa.Text, primary_key=True),
        sa.Column("until", sa.BigInteger, nullable=False),
    )
