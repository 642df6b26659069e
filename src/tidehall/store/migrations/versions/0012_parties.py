"""Parties with their members and guests, and games that count in no scores."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    guest = sa.Column("party_guest", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("accounts", guest)
    op.create_index(None, "accounts", ["party_guest"])
    op.add_column(
        "games", sa.Column("scored", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.create_index(None, "games", ["event"])
    op.create_table(
        "parties",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("host_id", sa.Integer, sa.ForeignKey("accounts.id"), nullable=False, index=True),
        sa.Column("state", sa.JSON),
        sa.Column("wake_at", sa.BigInteger, nullable=False, index=True),
        sqlite_autoincrement=True,
    )
    party = sa.ForeignKey("parties.number", ondelete="CASCADE")
    account = sa.ForeignKey("accounts.id", ondelete="CASCADE")
    op.create_table(
        "party_members",
        sa.Column("party_number", sa.Integer, party, primary_key=True),
        sa.Column("account_id", sa.Integer, account, primary_key=True, index=True),
    )
