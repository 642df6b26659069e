"""Flut!'s Rankings and Hall, which are added up from the results in the order of the News."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import delete, func, insert, select, update

from tidehall.house.accounts import accounts
from tidehall.house.bbs import affiliations
from tidehall.house.flut import seasons
from tidehall.house.flut.news import numbering
from tidehall.house.games import ledgers, lists, results, storage
from tidehall.house.games.results import SeatResults
from tidehall.house.games.rows import AnyRow
from tidehall.house.ids import AccountId, Ledger, PlayerKey, SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import games, hall, news, rankings

HALL_POINTS = 1000
_STORIES_READ_AT_ONCE = 500

ScoreRow = dict[str, Any]
"""A row for the Rankings or the Hall."""
Totals = dict[PlayerKey, ScoreRow]


@dataclass(frozen=True)
class Ranking:
    name: str
    points: int
    games: int
    board: str | None = None
    """The BBS that the player calls from."""


@dataclass(frozen=True)
class HallEntry:
    name: str
    points: int
    games: int
    at: datetime
    board: str | None = None
    """The BBS that the player calls from."""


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
        story = {"ledger": ledger, "game_number": number, "at": tx.now}
        added = insert(news).values(**story, number=numbering.take_next(tx, ledger))
        _add_points(tx, tx.db.execute(added.returning(news)).one(), gains(seats, ledger, deleted))
    return seats_in_hall(tx, number, seats)


def strike(tx: Transaction, number: int) -> None:
    """Take a game out of its ledgers, which are added up again from the restart before it."""
    struck = delete(news).where(news.c.game_number == number).returning(news)
    for story in tx.db.execute(struck).all():
        season = seasons.with_story(tx, story.ledger, story.id)
        earlier = (hall.c.ledger == story.ledger, hall.c.news_id < story.id)
        restart = tx.db.scalar(select(func.max(hall.c.news_id)).where(*earlier))
        later = (hall.c.ledger == story.ledger, hall.c.news_id > story.id)
        later_restarts = set(tx.db.scalars(select(hall.c.news_id).where(*later)))
        add_up_again(tx, story.ledger, max(restart or 0, season.after), season, later_restarts)
        seasons.forget_story(tx, story.ledger, story.id)


def add_up_again(
    tx: Transaction,
    ledger: Ledger,
    restart: int = 0,
    season: seasons.Span | None = None,
    settled_after: Collection[int] = (),
) -> None:
    """Work a ledger out again from the story after the id `restart` to the end of its season.

    It stops early at a story of `settled_after` that restarts the Rankings, as it did before.
    """
    until = season.until if season else None
    stories = select(news).where(news.c.ledger == ledger, news.c.id > restart).order_by(news.c.id)
    if until is not None:
        stories = stories.where(news.c.id <= until)
    totals: Totals = {}
    entries = []
    with tx.db.execute(stories) as found:
        for some in found.partitions(_STORIES_READ_AT_ONCE):
            added = add_stories(tx, some, totals)
            entries += added
            if same := [row["news_id"] for row in added if row["news_id"] in settled_after]:
                replace_hall(
                    tx,
                    ledger,
                    restart,
                    same[-1],
                    [row for row in entries if row["news_id"] <= same[-1]],
                )
                return
    replace_hall(tx, ledger, restart, until, entries)
    if season and until is not None:
        scores = {key: (row["points"], row["games"]) for key, row in totals.items()}
        seasons.replace_leaders(tx, ledger, season.number, scores)
    else:
        replace_rankings(tx, ledger, totals)


def add_stories(tx: Transaction, stories: Sequence[AnyRow], totals: Totals) -> list[ScoreRow]:
    """Add stories to the Rankings in `totals`. Returns the entries that they make in the Hall."""
    numbers = [story.game_number for story in stories]
    seats = dict(results.by_game(tx, tables.results.c.game_number.in_(numbers)))
    players = {account_id for each in seats.values() for account_id in _account_ids(each)}
    deleted, entries = accounts.in_standing(tx, players, "deleted"), []
    for story in stories:
        entered = []
        for gain in gains(seats.get(story.game_number, []), story.ledger, deleted):
            known = totals.get(gain.player_key, {"points": 0, "games": 0})
            row = totals[gain.player_key] = {
                "ledger": story.ledger,
                "player_key": gain.player_key,
                "name": gain.name,
                "points": known["points"] + gain.points,
                "games": known["games"] + 1,
            }
            if row["points"] >= HALL_POINTS:
                entered.append(row | {"at": story.at, "news_id": story.id})
        if entered:
            entries += entered
            totals.clear()
    return entries


def replace_rankings(tx: Transaction, ledger: Ledger, totals: Totals) -> None:
    tx.db.execute(delete(rankings).filter_by(ledger=ledger))
    if totals:
        tx.db.execute(insert(rankings), list(totals.values()))


def replace_hall(
    tx: Transaction, ledger: Ledger, after: int, until: int | None, entries: list[ScoreRow]
) -> None:
    """Replace the entries of the stories between two ids, and tell the games that are affected."""
    stale = delete(hall).where(hall.c.ledger == ledger, hall.c.news_id > after)
    if until is not None:
        stale = stale.where(hall.c.news_id <= until)
    removed = tx.db.execute(stale.returning(hall.c.news_id, hall.c.player_key))
    changed = set(map(tuple, removed)) ^ {(row["news_id"], row["player_key"]) for row in entries}
    if entries:
        tx.db.execute(insert(hall), entries)
    told = select(games.c.id).join(news).where(news.c.id.in_([story for story, _ in changed]))
    for game in lists.found_by(tx, told):
        entered = seats_in_hall(tx, game.number, results.of_game(tx, game.number))
        storage.save_state(tx, game, replace(game.state, entered_hall=entered))


def read_rankings(tx: Transaction, ledger: Ledger, offset: int, limit: int | None) -> list[Ranking]:
    query = (
        select(rankings)
        .where(rankings.c.ledger == ledger)
        .order_by(rankings.c.points.desc(), rankings.c.games, rankings.c.player_key)
    )
    rows = tx.db.execute(query.offset(offset).limit(limit)).all()
    boards = affiliations.in_ledger(tx, ledger, [row.player_key for row in rows])
    return [Ranking(row.name, row.points, row.games, boards.get(row.player_key)) for row in rows]


def read_hall(tx: Transaction, ledger: Ledger, offset: int, limit: int | None) -> list[HallEntry]:
    query = (
        select(hall)
        .where(hall.c.ledger == ledger)
        # The entries of an earlier season have the newest ids once it has been added up again.
        .order_by(hall.c.news_id.desc().nulls_last(), hall.c.id.desc())
    )
    rows = tx.db.execute(query.offset(offset).limit(limit)).all()
    boards = affiliations.in_ledger(tx, ledger, [row.player_key for row in rows])
    return [
        HallEntry(row.name, row.points, row.games, row.at, boards.get(row.player_key))
        for row in rows
    ]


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
