"""Seasons of the house's Rankings. Each is a stretch of its ledger's News, and starts empty."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import delete, func, insert, select, update

from tidehall.house.games import ledgers
from tidehall.house.games.rows import AnyRow
from tidehall.house.ids import AccountId, Ledger, PlayerKey
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, news, rankings, seasons

LEADERS = 3

Scores = Mapping[PlayerKey, tuple[int, int]]
"""Each player's points and games."""


@dataclass(frozen=True)
class Span:
    """Which stories of a ledger belong to a season, by their ids."""

    number: int
    after: int
    until: int | None
    """None for the present season."""


@dataclass(frozen=True)
class Leader:
    name: str
    points: int
    games: int


@dataclass(frozen=True)
class PastSeason:
    number: int
    ended_at: datetime
    top: list[Leader]
    """The first three of the Rankings as they stood at the end."""


@dataclass(frozen=True)
class Seasons:
    season: int
    """The present one's number, from 1."""
    started_at: datetime | None
    """None for the first, which began with the house."""
    past: list[PastSeason]
    """The latest first."""


def present_number(tx: Transaction, ledger: Ledger) -> int:
    last = select(func.max(seasons.c.number)).filter_by(ledger=ledger)
    return (tx.db.scalar(last) or 0) + 1


def start_next(tx: Transaction, ledger: Ledger) -> None:
    """Keep the leaders, and empty the Rankings."""
    emptied = delete(rankings).filter_by(ledger=ledger).returning(rankings)
    scores = {row.player_key: (row.points, row.games) for row in tx.db.execute(emptied)}
    ended = insert(seasons).values(
        ledger=ledger,
        number=present_number(tx, ledger),
        ended_at=tx.now,
        news_id=tx.db.scalar(select(func.max(news.c.id)).filter_by(ledger=ledger)) or 0,
        leaders=leaders_of(scores),
    )
    tx.db.execute(ended)


def read(tx: Transaction, ledger: Ledger, offset: int, limit: int) -> Seasons:
    ended = select(seasons).filter_by(ledger=ledger).order_by(seasons.c.number.desc())
    last = tx.db.execute(ended.limit(1)).first()
    rows = tx.db.execute(ended.offset(offset).limit(limit)).all()
    wanted = {ledgers.account_in(key) for row in rows for key, *_ in row.leaders}
    named = select(accounts.c.id, accounts.c.name).where(accounts.c.id.in_(wanted))
    names = {ledgers.account_key(number): name for number, name in tx.db.execute(named)}
    past = [
        PastSeason(
            row.number, row.ended_at, [Leader(names[key], *score) for key, *score in row.leaders]
        )
        for row in rows
    ]
    return Seasons(last.number + 1, last.ended_at, past) if last else Seasons(1, None, past)


def led_by(tx: Transaction, account_id: AccountId) -> list[dict[str, Any]]:
    """The seasons that an account ended among the leaders, for its export."""
    return [
        {"ledger": ledger, "season": row.number, "place": place, "points": points, "games": games}
        for ledger, rows in all_ended(tx).items()
        for row in rows
        for place, (key, points, games) in enumerate(row.leaders, 1)
        if key == ledgers.account_key(account_id)
    ]


def all_ended(tx: Transaction) -> dict[Ledger, list[AnyRow]]:
    """Each ledger's rows, oldest first."""
    ended = defaultdict[Ledger, list[AnyRow]](list)
    for row in tx.db.execute(select(seasons).order_by(seasons.c.number)):
        ended[row.ledger].append(row)
    return ended


def leaders_of(scores: Scores) -> list[list[str | int]]:
    """As they are stored, in the order of the Rankings."""
    order = sorted(scores, key=lambda key: (-scores[key][0], scores[key][1], key))
    return [[key, *scores[key]] for key in order[:LEADERS]]


def with_story(tx: Transaction, ledger: Ledger, story_id: int) -> Span:
    ends = select(seasons.c.news_id).filter_by(ledger=ledger).order_by(seasons.c.number)
    last_stories = tx.db.scalars(ends).all()
    earlier = [last for last in last_stories if last < story_id]
    until = next((last for last in last_stories if last >= story_id), None)
    return Span(len(earlier) + 1, max(earlier, default=0), until)


def replace_leaders(tx: Transaction, ledger: Ledger, number: int, scores: Scores) -> None:
    season = update(seasons).filter_by(ledger=ledger, number=number)
    tx.db.execute(season.values(leaders=leaders_of(scores)))


def forget_story(tx: Transaction, ledger: Ledger, story_id: int) -> None:
    """SQLite may give a deleted story's id to the next one, which belongs to the present season."""
    before = select(func.max(news.c.id)).where(news.c.ledger == ledger, news.c.id < story_id)
    ended_with_it = update(seasons).filter_by(ledger=ledger, news_id=story_id)
    tx.db.execute(ended_with_it.values(news_id=tx.db.scalar(before) or 0))
