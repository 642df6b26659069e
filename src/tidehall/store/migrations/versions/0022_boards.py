"""Boards, and their callers, who were among the identities."""

import re
import time
import unicodedata

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

# A door's key is "BOARD user NUMBER" or "BOARD name ALIAS". The key itself is kept whole, so if a
# board's own name misleads this pattern, the caller's next call corrects it.
_AFTER_THE_BOARD = re.compile(" user | name ")


def upgrade() -> None:
    boards = op.create_table(
        "boards",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.Text, nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("added_at", sa.BigInteger, nullable=False),
        sa.Column("secret_digest", sa.Text, unique=True),
        sa.Column("address", sa.Text, unique=True),
        sa.Column("alias_field", sa.Integer),
        sa.Column("removed", sa.Boolean, nullable=False, server_default=sa.false()),
        sqlite_autoincrement=True,
    )
    callers = op.create_table(
        "callers",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("way", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("board_id", sa.Integer, sa.ForeignKey("boards.id"), nullable=False, index=True),
        sa.Column("account_id", sa.Integer, _an_account(), nullable=False, index=True),
        sa.Column("alias", sa.Text),
        sa.Column("called_at", sa.BigInteger),
        sa.Column("linked", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.UniqueConstraint("way", "key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "caller_codes",
        sa.Column("account_id", sa.Integer, _an_account(), primary_key=True),
        sa.Column("digest", sa.Text, nullable=False, unique=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    _move_callers(boards, callers)


def _an_account() -> sa.ForeignKey:
    return sa.ForeignKey("accounts.id", ondelete="CASCADE")


def _move_callers(boards: sa.Table, callers: sa.Table) -> None:
    db, now = op.get_bind(), int(time.time() * 1000)
    board_ids: dict[str, int] = {}
    listed = "SELECT key, min(account_id) FROM identities WHERE kind = 'door' GROUP BY key"
    for key, account_id in db.execute(sa.text(f"{listed} ORDER BY 2")).all():
        name = " ".join(_AFTER_THE_BOARD.split(key)[0].split())[:40].rstrip() or "bbs"
        board = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
        if board not in board_ids:
            added = boards.insert().values(key=board, name=name, added_at=now)
            board_ids[board] = db.execute(added.returning(boards.c.id)).scalar_one()
        row = {"way": "door", "key": key, "board_id": board_ids[board], "account_id": account_id}
        db.execute(callers.insert().values(row))
    db.execute(sa.text("DELETE FROM identities WHERE kind = 'door'"))
