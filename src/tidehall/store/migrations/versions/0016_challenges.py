"""Challenges, with who sent and who declined them, and games by invitation."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def upgrade() -> None:
    op.add_column("games", _flag("by_invitation"))
    op.add_column("games", sa.Column("challenger", sa.Integer))
    op.add_column("games", sa.Column("called_off", sa.Text))
    op.add_column("seats", _flag("declined"))
