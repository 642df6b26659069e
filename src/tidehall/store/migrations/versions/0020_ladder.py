"""Each account's record against the house's bots, filled in from the results so far."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"

_GAMES = """
INSERT INTO ladder_games (game_number, account_id, kind, level, outcome)
SELECT own.game_number, own.account_id, own.kind, seated.level,
    CASE WHEN own.place > 1 THEN 'losses' WHEN EXISTS (
        SELECT 1 FROM results other
        WHERE other.game_number = own.game_number AND other.seat != own.seat AND other.place = 1
    ) THEN 'draws' ELSE 'wins' END
FROM (
    SELECT game_number, max(level) AS level, max(seat) FILTER (WHERE level IS NULL) AS person
    FROM (SELECT game_number, seat, nullif(bot, 'program') AS level FROM seats) levels
    GROUP BY game_number
    HAVING count(*) - count(level) = 1 AND count(DISTINCT level) = 1
) seated
JOIN results own ON own.game_number = seated.game_number AND own.seat = seated.person
JOIN accounts ON accounts.id = own.account_id
WHERE own.ledger IS NOT NULL AND accounts.standing != 'deleted'
ORDER BY own.ended_at, own.game_number
"""
_TOTALS = """
INSERT INTO ladder_records (account_id, kind, level, wins, draws, losses)
SELECT account_id, kind, level, count(*) FILTER (WHERE outcome = 'wins'),
    count(*) FILTER (WHERE outcome = 'draws'), count(*) FILTER (WHERE outcome = 'losses')
FROM ladder_games GROUP BY account_id, kind, level
"""


def upgrade() -> None:
    game = sa.ForeignKey("games.number", ondelete="CASCADE")
    op.create_table(
        "ladder_games",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("game_number", sa.Integer, game, nullable=False, index=True, unique=True),
        sa.Column("account_id", sa.Integer, _account(), nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "level", "outcome")),
        sa.Index(None, "account_id", "kind", "level", "id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "ladder_records",
        sa.Column("account_id", sa.Integer, _account(), primary_key=True),
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("kind", "level")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("wins", "draws", "losses")),
    )
    fill(op.get_bind())


def fill(db: sa.Connection) -> None:
    db.execute(sa.text(_GAMES))
    db.execute(sa.text(_TOTALS))


def _account() -> sa.ForeignKey:
    return sa.ForeignKey("accounts.id", ondelete="CASCADE")
