"""Flut!'s Rankings, News and Hall."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Row, delete, func, insert, select, update

from tidehall import flut
from tidehall.house.accounts import accounts
from tidehall.house.games import ledgers, lists, storage
from tidehall.house.games.hosted_game import Notes, Sitting
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import hall, news, rankings

HALL_POINTS = 1000

_STORIES = select(news, tables.games.c.id.label("game_id")).join_from(news, tables.games)


@dataclass(frozen=True)
class Ranking:
    name: str
    points: int
    games: int


@dataclass(frozen=True)
class HallEntry:
    name: str
    points: int
    games: int
    at: datetime


@dataclass(frozen=True)
class Story:
    """A finished game in the News."""

    at: datetime
    game_id: str
    number: int
    table: int | None
    width: int
    height: int
    players: tuple[str, ...]
    points: tuple[int, ...]
    winners: tuple[int, ...]
    losers: tuple[int, ...]


def credit(tx: Transaction, sitting: Sitting) -> Notes:
    """Write a game that has just ended into every ledger that it feeds."""
    game = sitting.game
    assert isinstance(game, flut.Game)
    if sitting.notes.practice or not counts(game):
        return sitting.notes
    entered: set[int] = set()
    gone = map(ledgers.own, accounts.in_standing(tx, sitting.account_ids, "deleted"))
    for ledger in sorted(set(ledgers.fed_by(sitting)).difference(gone)):
        story = insert(news).values(ledger=ledger, game_number=sitting.number, at=tx.now)
        entered |= _add_points(tx, tx.db.execute(story.returning(news)).one(), sitting)
    return replace(sitting.notes, counted=True, entered_hall=tuple(sorted(entered)))


def strike(tx: Transaction, number: int) -> None:
    """Take a game out of its ledgers, which are added up again from the restart before it."""
    struck = delete(news).where(news.c.game_number == number).returning(news)
    for story in tx.db.execute(struck).all():
        before = (hall.c.ledger == story.ledger, hall.c.news_id < story.id)
        add_up_again(
            tx, story.ledger, tx.db.scalar(select(func.max(hall.c.news_id)).where(*before)) or 0
        )


def add_up_again(tx: Transaction, ledger: str, restart: int = 0) -> None:
    """Work a ledger out afresh from its News, after the story with that id."""
    tx.db.execute(delete(hall).where(hall.c.ledger == ledger, hall.c.news_id > restart))
    tx.db.execute(delete(rankings).where(rankings.c.ledger == ledger))
    later = _STORIES.where(news.c.ledger == ledger, news.c.id > restart)
    for each in tx.db.execute(later.order_by(news.c.id)).all():
        for told in lists.readable(tx, [each.game_id]):
            entered = tuple(sorted(_add_points(tx, each, told)))
            if entered != told.notes.entered_hall:
                storage.annotate(tx, told, entered_hall=entered)


def read_rankings(tx: Transaction, ledger: str, offset: int, limit: int) -> list[Ranking]:
    query = (
        select(rankings.c.name, rankings.c.points, rankings.c.games)
        .where(rankings.c.ledger == ledger)
        .order_by(rankings.c.points.desc(), rankings.c.games, rankings.c.player_key)
    )
    return [Ranking(*row) for row in tx.db.execute(query.offset(offset).limit(limit))]


def read_hall(tx: Transaction, ledger: str, offset: int, limit: int) -> list[HallEntry]:
    query = (
        select(hall.c.name, hall.c.points, hall.c.games, hall.c.at)
        .where(hall.c.ledger == ledger)
        .order_by(hall.c.id.desc())
    )
    return [HallEntry(*row) for row in tx.db.execute(query.offset(offset).limit(limit))]


def read_news(tx: Transaction, ledger: str, offset: int, limit: int) -> list[Story]:
    query = _STORIES.where(news.c.ledger == ledger).order_by(news.c.id.desc())
    rows = tx.db.execute(query.offset(offset).limit(limit)).all()
    return [_story(row.at, each) for row in rows for each in lists.readable(tx, [row.game_id])]


def counts(game: flut.Game) -> bool:
    """Giving up early must not be a way to hand out points."""
    board = game.board
    ended_by_resignation = game.recent[-1].bucket is None
    return not ended_by_resignation or 3 * (board.size - board.unfilled) >= board.size


def _add_points(tx: Transaction, story: Row[*tuple[Any, ...]], sitting: Sitting) -> set[int]:
    """Returns the seats that reached the Hall."""
    assert isinstance(sitting.game, flut.Game)
    ledger, entered = story.ledger, set()
    gone = accounts.in_standing(tx, sitting.account_ids, "deleted")
    for seat, gained in enumerate(sitting.game.points):
        if ledgers.has_left(sitting.seats[seat], gone):
            continue
        player = {"ledger": ledger, "player_key": ledgers.player_key(sitting, seat)}
        known = tx.db.execute(select(rankings).filter_by(**player)).first()
        total = gained + (known.points if known else 0)
        row = {
            "name": sitting.names[seat],
            "points": total,
            "games": known.games + 1 if known else 1,
        }
        write = update(rankings).filter_by(**player) if known else insert(rankings).values(player)
        tx.db.execute(write.values(row))
        if total >= HALL_POINTS:
            tx.db.execute(insert(hall).values(**player, **row, at=story.at, news_id=story.id))
            entered.add(seat)
    if entered:
        tx.db.execute(delete(rankings).where(rankings.c.ledger == ledger))
    return entered


def _story(at: datetime, sitting: Sitting) -> Story:
    game = sitting.game
    assert isinstance(game, flut.Game)
    return Story(
        at=at,
        game_id=sitting.id,
        number=sitting.number,
        table=sitting.notes.table,
        width=game.board.width,
        height=game.board.height,
        players=sitting.names,
        points=game.points,
        winners=game.winners,
        losers=game.losers,
    )
