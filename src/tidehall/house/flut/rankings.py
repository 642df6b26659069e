"""Flut!'s Rankings and Hall, which are added up from the results in the order of the News."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import delete, func, insert, select, update

from tidehall.house.accounts import accounts
from tidehall.house.games import ledgers, lists, results, storage
from tidehall.house.games.results import SeatResults
from tidehall.house.games.rows import AnyRow
from tidehall.house.ids import AccountId, Ledger, PlayerKey, SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import games, hall, news, rankings

HALL_POINTS = 1000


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
class Gain:
    """What one game adds to one player's row."""

    player_key: PlayerKey
    name: str
    points: int


def credit(tx: Transaction, number: int) -> tuple[SeatNumber, ...]:
    """Add a game to every ledger that it counts in. Returns the seats that reached the Hall."""
    seats = results.of_game(tx, number)
    deleted = accounts.in_standing(tx, _account_ids(seats), "deleted")
    for ledger in ledgers_of(seats, deleted):
        added = insert(news).values(ledger=ledger, game_number=number, at=tx.now).returning(news)
        _add_points(tx, tx.db.execute(added).one(), gains(seats, ledger, deleted))
    return seats_in_hall(tx, number, seats)


def strike(tx: Transaction, number: int) -> None:
    """Take a game out of its ledgers, which are added up again from the restart before it."""
    struck = delete(news).where(news.c.game_number == number).returning(news)
    for story in tx.db.execute(struck).all():
        earlier = (hall.c.ledger == story.ledger, hall.c.news_id < story.id)
        restart = tx.db.scalar(select(func.max(hall.c.news_id)).where(*earlier))
        add_up_again(tx, story.ledger, restart or 0)


def add_up_again(tx: Transaction, ledger: Ledger, restart: int = 0) -> None:
    """Work a ledger out again from its News, after the story with the id `restart`."""
    later = (news.c.ledger == ledger, news.c.id > restart)
    entered_hall = (
        select(games.c.id).join(news).join(hall, hall.c.news_id == news.c.id).where(*later)
    )
    entered_before = set(tx.db.scalars(entered_hall))
    tx.db.execute(delete(hall).where(hall.c.ledger == ledger, hall.c.news_id > restart))
    tx.db.execute(delete(rankings).where(rankings.c.ledger == ledger))
    in_those_stories = tables.results.c.game_number.in_(select(news.c.game_number).where(*later))
    seats = dict(results.by_game(tx, in_those_stories))
    deleted = accounts.deleted(tx)
    for story in tx.db.execute(select(news).where(*later).order_by(news.c.id)).all():
        _add_points(tx, story, gains(seats.get(story.game_number, []), ledger, deleted))
    for game in lists.readable(tx, entered_before.union(tx.db.scalars(entered_hall))):
        entered = seats_in_hall(tx, game.number, seats.get(game.number, []))
        storage.save_state(tx, game, replace(game.state, entered_hall=entered))


def read_rankings(tx: Transaction, ledger: Ledger, offset: int, limit: int | None) -> list[Ranking]:
    query = (
        select(rankings.c.name, rankings.c.points, rankings.c.games)
        .where(rankings.c.ledger == ledger)
        .order_by(rankings.c.points.desc(), rankings.c.games, rankings.c.player_key)
    )
    return [Ranking(*row) for row in tx.db.execute(query.offset(offset).limit(limit))]


def read_hall(tx: Transaction, ledger: Ledger, offset: int, limit: int | None) -> list[HallEntry]:
    query = (
        select(hall.c.name, hall.c.points, hall.c.games, hall.c.at)
        .where(hall.c.ledger == ledger)
        .order_by(hall.c.id.desc())
    )
    return [HallEntry(*row) for row in tx.db.execute(query.offset(offset).limit(limit))]


def ledgers_of(seats: SeatResults, deleted: Collection[AccountId]) -> list[Ledger]:
    """Where a game counts. Each of these ledgers gets the points of all its seats."""
    named = {result.ledger for _, result in seats if result.ledger}
    gone = {ledgers.own(each) for each in _account_ids(seats) if each in deleted}
    return sorted(named - gone)


def gains(seats: SeatResults, ledger: Ledger, deleted: Collection[AccountId]) -> list[Gain]:
    """A deleted account gains nothing, but the bots that it brought into the game still do."""
    return [
        Gain(ledgers.player_key(ledger, seat), seat.name or "", result.score)
        for seat, result in seats
        if seat.level or seat.account_id not in deleted
    ]


def _account_ids(seats: SeatResults) -> set[AccountId]:
    return {seat.account_id for seat, _ in seats if seat.account_id}


def _add_points(tx: Transaction, story: AnyRow, gained: list[Gain]) -> None:
    """Everyone who reaches the Hall's points enters it, and then the Rankings start again."""
    restarts = False
    for gain in gained:
        player = {"ledger": story.ledger, "player_key": gain.player_key}
        known = tx.db.execute(select(rankings).filter_by(**player)).first()
        points = gain.points + (known.points if known else 0)
        row = {"name": gain.name, "points": points, "games": known.games + 1 if known else 1}
        write = update(rankings).filter_by(**player) if known else insert(rankings).values(player)
        tx.db.execute(write.values(row))
        if points >= HALL_POINTS:
            tx.db.execute(insert(hall).values(**player, **row, at=story.at, news_id=story.id))
            restarts = True
    if restarts:
        tx.db.execute(delete(rankings).where(rankings.c.ledger == story.ledger))


def seats_in_hall(tx: Transaction, number: int, seats: SeatResults) -> tuple[SeatNumber, ...]:
    of_this_game = (hall.c.ledger == news.c.ledger, hall.c.news_id == news.c.id)
    query = select(hall.c.ledger, hall.c.player_key).where(
        *of_this_game, news.c.game_number == number
    )
    entries = tx.db.execute(query).all()
    return tuple(
        SeatNumber(index)
        for index, (seat, _) in enumerate(seats)
        if any(key == ledgers.player_key(ledger, seat) for ledger, key in entries)
    )
