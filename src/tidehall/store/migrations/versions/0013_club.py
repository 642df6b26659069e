"""Owners with their settings, invitations and log; links that work once; reports and blocks."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def _account(on_delete: str = "CASCADE") -> sa.ForeignKey:
    return sa.ForeignKey("accounts.id", ondelete=on_delete)


def upgrade() -> None:
    op.add_column(
        "accounts", sa.Column("owner", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_index(None, "accounts", ["owner"])
    op.create_table(
        "blocks",
        sa.Column("account_id", sa.Integer, _account(), primary_key=True),
        sa.Column("blocked_id", sa.Integer, _account(), primary_key=True, index=True),
    )
    op.create_table(
        "club_settings",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "invitations",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("uses", sa.Integer, nullable=False),
        sa.Column("used", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("revoked", sa.Boolean, nullable=False),
        sa.Column("maker_id", sa.Integer),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "links",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("purpose", sa.Text, nullable=False),
        sa.Column("account_id", sa.Integer, _account(), index=True),
        sa.Column("maker_id", sa.Integer),
        sa.Column("expires_at", sa.BigInteger, nullable=False, index=True),
        sa.Column("ended", sa.Text),
    )
    op.create_table(
        "owners_log",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("owner_id", sa.Integer, _account("SET NULL"), index=True),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("member_id", sa.Integer, _account("SET NULL"), index=True),
        sa.Column("details", sa.JSON),
    )
    post = sa.ForeignKey("posts.id", ondelete="CASCADE")
    op.create_table(
        "reports",
        sa.Column("post_id", sa.Integer, post, primary_key=True),
        sa.Column("account_id", sa.Integer, _account(), primary_key=True, index=True),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("dismissed", sa.Boolean, nullable=False),
    )
