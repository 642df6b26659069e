"""Each ledger's News numbers its own games, beginning with those that it has already."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"

_COUNTS = "INSERT INTO news_counts (ledger, last) SELECT ledger, count(*) FROM news GROUP BY ledger"
_NUMBERS = """
UPDATE news SET number = counted.number
FROM (SELECT id, row_number() OVER (PARTITION BY ledger ORDER BY id) AS number FROM news) counted
WHERE counted.id = news.id
"""


def upgrade() -> None:
    op.add_column("news", sa.Column("number", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "news_counts",
        sa.Column("ledger", sa.Text, primary_key=True),
        sa.Column("last", sa.Integer, nullable=False),
    )
    fill(op.get_bind())


def fill(db: sa.Connection) -> None:
    db.execute(sa.text(_NUMBERS))
    db.execute(sa.text(_COUNTS))
