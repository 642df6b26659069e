"""When each process was last able to take a move."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

# Someone who has signed in shows that the house has a server, which a door must not overlook
# if it is the first to run after the upgrade.
_THE_SERVER_SO_FAR = """
    INSERT INTO heartbeats (process, role, at, machine, pid)
    SELECT 'before the upgrade', 'public', changed_at, '', 0 FROM games
    WHERE EXISTS (SELECT 1 FROM tokens) ORDER BY changed_at DESC LIMIT 1
"""


def upgrade() -> None:
    op.create_table(
        "heartbeats",
        sa.Column("process", sa.Text),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("account_id", sa.Integer),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("machine", sa.Text, nullable=False),
        sa.Column("pid", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("process", name="pk_heartbeats"),
    )
    op.execute(_THE_SERVER_SO_FAR)
