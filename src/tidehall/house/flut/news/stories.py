"""Flut!'s News: a ledger's finished games, read from their results and their logs."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from threading import Lock

from cachetools import LRUCache
from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.flut import notation
from tidehall.house.flut.news import story_facts, streaks
from tidehall.house.flut.news.story_facts import Fact, FactKind, Finding
from tidehall.house.flut.state import FlutState
from tidehall.house.games import move_log, results, rows
from tidehall.house.games.results import SeatResults
from tidehall.house.games.rows import AnyRow
from tidehall.house.ids import Ledger
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import games, news

_REPLAYED_GAMES_KEPT = 5000


@dataclass(frozen=True)
class Story:
    """A finished game in the News."""

    at: datetime
    game_id: str
    number: int
    """Among all the house's games, of either kind."""
    news_number: int
    """Among the games of this ledger's News. It is the one to show, and never changes."""
    table: int | None
    width: int
    height: int
    players: tuple[str, ...]
    points: tuple[int, ...]
    winners: tuple[int, ...]
    losers: tuple[int, ...]
    headline: FactKind | None
    """The kind of the first fact, unless none is worth a headline."""
    facts: tuple[Fact, ...]
    """What is worth telling, the best first."""


class ReplayedGames:
    """What was found in the logs, by the game's id. A game that counts cannot be reopened."""

    def __init__(self) -> None:
        self.found: LRUCache[str, tuple[Finding, ...]] = LRUCache(_REPLAYED_GAMES_KEPT)
        # The News is read in several threads.
        self.lock = Lock()


def read(tx: Transaction, ledger: Ledger, offset: int, limit: int) -> list[Story]:
    """Newest first. A game whose results or board size cannot be read is left out."""
    query = (
        select(news.c.at, news.c.id.label("story_id"), news.c.number.label("news_number"))
        .add_columns(*games.c["id", "number", "daily_table", "setup", "position", "state"])
        .join_from(news, games)
        .where(news.c.ledger == ledger)
    )
    page = tx.db.execute(query.order_by(news.c.id.desc()).offset(offset).limit(limit)).all()
    on_this_page = tables.results.c.game_number.in_([row.number for row in page])
    seats = dict(results.by_game(tx, on_this_page))
    wins = streaks.before(tx, ledger, [row.story_id for row in page])
    return [
        _story(tx, row, seats[row.number], wins[row.story_id])
        for row in page
        if row.number in seats and _has_size(row)
    ]


def period(
    tx: Transaction, ledger: Ledger, offset: int, limit: int
) -> tuple[datetime | None, datetime | None] | None:
    """Since when and before when a page reports, so that other news can be put among its stories.

    The first page has no end, and the last no beginning. A page after the last has no period.
    """
    above = min(offset, 1)
    query = select(news.c.at).filter_by(ledger=ledger).order_by(news.c.id.desc())
    times = tx.db.scalars(query.offset(offset - above).limit(above + limit + 1)).all()
    own = times[above:]
    if offset and not own:
        return None
    return own[limit - 1] if len(own) > limit else None, times[0] if above else None


def _has_size(row: AnyRow) -> bool:
    return isinstance(row.setup, dict) and all(
        isinstance(row.setup.get(side), int) for side in ("width", "height")
    )


def _story(tx: Transaction, row: AnyRow, seats: SeatResults, wins: Mapping[int, int]) -> Story:
    winners = tuple(number for number, (_, result) in enumerate(seats) if result.won)
    of_scores = story_facts.of_scores(winners, wins, _entered_hall(row, seats))
    headline, facts = story_facts.in_order([*of_scores, *_replayed(tx, row, len(seats), winners)])
    return Story(
        at=row.at,
        game_id=row.id,
        number=row.number,
        news_number=row.news_number,
        table=row.daily_table,
        width=row.setup["width"],
        height=row.setup["height"],
        players=tuple(seat.name or "" for seat, _ in seats),
        points=tuple(result.score for _, result in seats),
        winners=winners,
        losers=tuple(number for number, (_, result) in enumerate(seats) if result.lost),
        headline=headline,
        facts=facts,
    )


def _entered_hall(row: AnyRow, seats: SeatResults) -> tuple[int, ...]:
    """A game that counts in several ledgers does not say in whose Hall a seat has arrived."""
    if len({result.ledger for _, result in seats if result.ledger}) > 1:
        return ()
    try:
        return rows.decode(FlutState, row.state).entered_hall
    except rows.DAMAGE:
        return ()


def _replayed(
    tx: Transaction, row: AnyRow, players: int, winners: tuple[int, ...]
) -> tuple[Finding, ...]:
    """A damaged log tells nothing."""
    known = tx.parts[ReplayedGames]
    with known.lock:
        found = known.found.get(row.id)
    if found is None:
        try:
            start = notation.read_setup(row.setup, players)
            log = list(move_log.read(tx, row.number, start))
            whole = len(log) == row.position["seq"]
            found = tuple(story_facts.of_moves(start, log, winners)) if whole else ()
        except (*rows.DAMAGE, Refusal):
            return ()
        with known.lock:
            known.found[row.id] = found
    return found
