"""Ratings and players' records, filled in from the results of the games so far.

They are worked out here as the house worked them out at this revision, so that later changes to the
house leave this migration as it is.
"""

from collections import Counter
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

_ROWS_AT_ONCE = 5000

_APPEARANCES = """
INSERT INTO appearances (game_number, account_id, kind, outcome, ended_at, public)
SELECT own.game_number, own.account_id, own.kind,
    CASE WHEN own.place > 1 THEN 'losses' WHEN EXISTS (
        SELECT 1 FROM results other
        WHERE other.game_number = own.game_number AND other.seat != own.seat AND other.place = 1
    ) THEN 'draws' ELSE 'wins' END,
    own.ended_at,
    games.rated OR (games.listed AND coalesce(own.ledger, 'live') IN ('live', 'daily'))
FROM results own
JOIN games ON games.number = own.game_number
JOIN accounts ON accounts.id = own.account_id
WHERE games.scored AND NOT games.voided AND accounts.standing != 'deleted' AND (
    SELECT count(*) = count(DISTINCT account_id) AND count(bot) = 0
    FROM seats WHERE seats.game_number = own.game_number
)
"""
_MEETINGS = """
INSERT INTO meetings (game_number, account_id, opponent_id, kind, outcome, ended_at, public)
SELECT seen.game_number, seen.account_id, other.account_id, seen.kind,
    CASE WHEN own.place < other.place THEN 'wins'
        WHEN own.place = other.place THEN 'draws' ELSE 'losses' END,
    seen.ended_at, seen.public
FROM appearances seen
JOIN results own ON own.game_number = seen.game_number AND own.account_id + 0 = seen.account_id
JOIN results other ON other.game_number = own.game_number AND other.seat != own.seat
JOIN accounts ON accounts.id = other.account_id
WHERE accounts.standing != 'deleted'
"""
_TOTALS = """
INSERT INTO {totals} ({key}, wins, draws, losses)
SELECT {key}, count(*) FILTER (WHERE outcome = 'wins'), count(*) FILTER (WHERE outcome = 'draws'),
    count(*) FILTER (WHERE outcome = 'losses')
FROM {counted} GROUP BY {key}
"""
_RATED = """
SELECT game_number, seat, kind, account_id, place, ended_at FROM results
WHERE rated AND account_id IS NOT NULL ORDER BY ended_at, game_number, seat
"""


def upgrade() -> None:
    _add_ratings()
    _add_records()
    op.create_index(None, "accounts", ["standing"])
    op.create_index(None, "results", ["account_id", "kind", "ended_at"])
    op.create_index(None, "hall", ["ledger", "player_key", "news_id"])
    op.create_index(None, "reigns", ["ledger", "player_key", "total"])
    fill(op.get_bind())


def fill(db: sa.Connection) -> None:
    db.execute(sa.text(_APPEARANCES))
    db.execute(sa.text(_MEETINGS))
    for totals, counted, key in (
        ("player_records", "appearances", "account_id, kind"),
        ("versus", "meetings", "account_id, opponent_id, kind"),
    ):
        db.execute(sa.text(_TOTALS.format(totals=totals, counted=counted, key=key)))
    _fill_ratings(db)


def _fill_ratings(db: sa.Connection) -> None:
    latest: dict[tuple[int, str], dict[str, Any]] = {}
    newcomer = {"rating": 1500.0, "games": 0, "best": 0.0}
    changes: list[dict[str, Any]] = []
    by_game = groupby(db.execute(sa.text(_RATED)), key=lambda row: row.game_number)
    for ordinal, (_, rows) in enumerate(by_game, 1):
        seats = [(row, latest.get((row.account_id, row.kind), newcomer)) for row in rows]
        for own, was in seats:
            gains = [
                (1 if own.place < other.place else 0.5 if own.place == other.place else 0)
                - 1 / (1 + 10 ** ((theirs["rating"] - was["rating"]) / 400))
                for other, theirs in seats
                if other is not own
            ]
            rating = was["rating"] + (60 if was["games"] < 10 else 24) * sum(gains) / (
                len(gains) or 1
            )
            now = {"rating": rating, "games": was["games"] + 1, "best": max(rating, was["best"])}
            latest[own.account_id, own.kind] = now
            changes.append({**own._asdict(), **now, "ordinal": ordinal, "previous": was["rating"]})
        if len(changes) >= _ROWS_AT_ONCE:
            _insert(db, "rating_changes", changes)
            changes = []
    _insert(db, "rating_changes", changes)
    deleted = set(db.scalars(sa.text("SELECT id FROM accounts WHERE standing = 'deleted'")))
    ratings = [
        {"account_id": account_id, "kind": kind, **now}
        for (account_id, kind), now in latest.items()
        if account_id not in deleted
    ]
    _insert(db, "ratings", ratings)
    counts = Counter((row["kind"], round(row["rating"])) for row in ratings)
    _insert(
        db,
        "rating_counts",
        [{"kind": kind, "shown": shown, "players": n} for (kind, shown), n in counts.items()],
    )


def _insert(db: sa.Connection, table: str, rows: list[dict[str, Any]]) -> None:
    if rows:
        db.execute(sa.table(table, *map(sa.column, rows[0])).insert(), rows)


def _add_ratings() -> None:
    op.create_table(
        "rating_changes",
        *_keys(kind=sa.Text, ordinal=sa.Integer, seat=sa.Integer),
        _reference("game_number", "games.number", key=False),
        _reference("account_id", key=False),
        *_values(place=sa.Integer, ended_at=sa.BigInteger, previous=sa.Double),
        *_values(rating=sa.Double, games=sa.Integer, best=sa.Double),
        sa.Index(None, "game_number"),
        sa.Index(None, "account_id", "kind", "ordinal"),
        sa.Index(None, "account_id", "kind", "games"),
    )
    op.create_table(
        "ratings",
        _reference("account_id"),
        *_keys(kind=sa.Text),
        *_values(rating=sa.Double, games=sa.Integer, best=sa.Double),
        sa.Index(None, "kind", "rating", "account_id"),
    )
    op.create_table(
        "rating_counts", *_keys(kind=sa.Text, shown=sa.Integer), *_values(players=sa.Integer)
    )
    op.create_table("stale_ratings", *_keys(kind=sa.Text), *_values(ordinal=sa.Integer))


def _add_records() -> None:
    op.create_table(
        "appearances",
        _reference("game_number", "games.number"),
        _reference("account_id"),
        *_values(kind=sa.Text, outcome=sa.Text, ended_at=sa.BigInteger, public=sa.Boolean),
        sa.Index(None, "account_id", "public", "ended_at", "game_number"),
        sa.Index(None, "account_id", "public", "kind", "ended_at", "game_number"),
    )
    op.create_table(
        "meetings",
        _reference("game_number", "games.number"),
        _reference("account_id"),
        _reference("opponent_id"),
        *_values(kind=sa.Text, outcome=sa.Text, ended_at=sa.BigInteger, public=sa.Boolean),
        sa.Index(None, "account_id", "opponent_id", "ended_at", "game_number"),
        sa.Index(None, "opponent_id", "account_id", "kind", "ended_at", "game_number"),
    )
    op.create_table(
        "player_records",
        _reference("account_id"),
        *_keys(kind=sa.Text),
        *_values(wins=sa.Integer, draws=sa.Integer, losses=sa.Integer),
    )
    op.create_table(
        "versus",
        _reference("account_id"),
        _reference("opponent_id"),
        *_keys(kind=sa.Text),
        *_values(wins=sa.Integer, draws=sa.Integer, losses=sa.Integer),
        sa.Index(None, "opponent_id"),
    )


def _reference(name: str, to: str = "accounts.id", *, key: bool = True) -> sa.Column[int]:
    target = sa.ForeignKey(to, ondelete="CASCADE")
    return sa.Column(name, sa.Integer, target, primary_key=key, nullable=False)


def _keys(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, each, primary_key=True) for name, each in types.items()]


def _values(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, each, nullable=False) for name, each in types.items()]
