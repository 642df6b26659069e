"""A player's reigns are found without reading everyone's."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_index(None, "reigns", ["ledger", "player_key"])
