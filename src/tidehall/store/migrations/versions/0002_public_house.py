"""Passwords, tables, the lobby, walls, holidays and notices."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _account() -> sa.Column[int]:
    owner = sa.ForeignKey("accounts.id", ondelete="CASCADE")
    return sa.Column("account_id", sa.Integer, owner, nullable=False, index=True)


def upgrade() -> None:
    op.add_column("accounts", sa.Column("password_hash", sa.Text))
    op.add_column("accounts", sa.Column("standing", sa.Text, nullable=False, server_default="good"))
    op.add_column("tokens", sa.Column("label", sa.Text))
    op.add_column("games", sa.Column("timing", sa.JSON))
    op.add_column("games", sa.Column("table_number", sa.Integer, index=True, unique=True))
    op.add_column("games", sa.Column("listed_at", sa.BigInteger, index=True))
    op.add_column("hall", sa.Column("news_id", sa.Integer))
    op.execute(
        "UPDATE hall SET news_id ="
        " (SELECT max(id) FROM news WHERE news.ledger = hall.ledger AND news.at = hall.at)"
    )
    op.create_table(
        "posts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("game_number", sa.Integer, sa.ForeignKey("games.number", ondelete="CASCADE")),
        _account(),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Index(None, "game_number", "id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "holidays",
        sa.Column("id", sa.Integer, primary_key=True),
        _account(),
        sa.Column("begins", sa.BigInteger, nullable=False),
        sa.Column("ends", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "channels",
        sa.Column("id", sa.Integer, primary_key=True),
        _account(),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False, index=True),
        sa.Column("push_keys", sa.JSON),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("confirmed", sa.Boolean, nullable=False),
        sa.Column("secret", sa.Text, nullable=False, unique=True),
        sqlite_autoincrement=True,
    )
    channel = sa.ForeignKey("channels.id", ondelete="CASCADE")
    op.create_table(
        "outbox",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("channel_id", sa.Integer, channel, nullable=False, index=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("game_id", sa.Text),
        sa.Column("due_at", sa.BigInteger, nullable=False, index=True),
        sa.Column("tries", sa.Integer, nullable=False),
    )
    op.create_table(
        "house_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
