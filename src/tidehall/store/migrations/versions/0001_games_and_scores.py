"""Accounts, games with their logs, and the scores of both games."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _needed(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _account(on_delete: str, **options: Any) -> sa.Column[int]:
    key = sa.ForeignKey("accounts.id", ondelete=on_delete)
    return sa.Column("account_id", sa.Integer, key, **options)


def _game(on_delete: str, **options: Any) -> sa.Column[int]:
    key = sa.ForeignKey("games.number", ondelete=on_delete)
    return sa.Column("game_number", sa.Integer, key, **options)


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("id", sa.Integer, primary_key=True),
        _needed("name", sa.Text),
        _needed("name_key", sa.Text),
        _needed("home", sa.Boolean),
        _needed("created_at", sa.BigInteger),
        sa.UniqueConstraint("name_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tokens",
        sa.Column("digest", sa.Text, primary_key=True),
        _account("CASCADE", nullable=False, index=True),
        _needed("created_at", sa.BigInteger),
    )
    op.create_table(
        "games",
        sa.Column("number", sa.Integer, primary_key=True),
        _needed("id", sa.Text),
        _needed("kind", sa.Text),
        _needed("status", sa.Text),
        _needed("setup", sa.JSON),
        _needed("position", sa.JSON),
        _needed("revision", sa.Integer),
        _needed("notes", sa.JSON),
        _needed("created_at", sa.BigInteger),
        _needed("changed_at", sa.BigInteger),
        sa.Column("wake_at", sa.BigInteger, index=True),
        sa.UniqueConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seats",
        _game("CASCADE", primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text),
        _account("SET NULL"),
        sa.Column("bot", sa.Text),
        _needed("active", sa.Boolean),
        sa.Index(None, "account_id", "active", "game_number"),
    )
    op.create_table(
        "moves",
        _game("CASCADE", primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        _needed("move", sa.JSON),
        _needed("at", sa.BigInteger),
        sa.Column("request_key", sa.Text),
        sa.UniqueConstraint("game_number", "request_key"),
    )
    op.create_table(
        "rankings",
        sa.Column("ledger", sa.Text, primary_key=True),
        sa.Column("player_key", sa.Text, primary_key=True),
        _needed("name", sa.Text),
        _needed("points", sa.Integer),
        _needed("games", sa.Integer),
        sa.Index(None, "ledger", "points"),
    )
    op.create_table(
        "hall",
        sa.Column("id", sa.Integer, primary_key=True),
        _needed("ledger", sa.Text),
        _needed("player_key", sa.Text),
        _needed("name", sa.Text),
        _needed("points", sa.Integer),
        _needed("games", sa.Integer),
        _needed("at", sa.BigInteger),
        sa.Index(None, "ledger", "id"),
    )
    op.create_table(
        "news",
        sa.Column("id", sa.Integer, primary_key=True),
        _needed("ledger", sa.Text),
        _game("CASCADE", nullable=False),
        _needed("at", sa.BigInteger),
        sa.Index(None, "ledger", "id"),
        sa.UniqueConstraint("game_number", "ledger"),
    )
    op.create_table(
        "reigns",
        sa.Column("id", sa.Integer, primary_key=True),
        _needed("ledger", sa.Text),
        _needed("player_key", sa.Text),
        _needed("name", sa.Text),
        _needed("total", sa.Integer),
        _needed("wins", sa.Integer),
        _needed("at", sa.BigInteger),
        _game("SET NULL", index=True),
        _needed("listed", sa.Boolean),
        sa.Index(None, "ledger", "listed", "total"),
    )
    op.create_table(
        "played_phrases",
        _account("CASCADE", primary_key=True),
        sa.Column("phrase", sa.Text, primary_key=True),
    )
