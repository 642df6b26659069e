"""Loading and saving a tournament's own row. `progress.save` is the way to change one."""

import logging
from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Select, func, insert, select, update

from tidehall.errors import Refusal
from tidehall.house.games import rows
from tidehall.house.games import storage as game_storage
from tidehall.house.ids import AccountId
from tidehall.house.live import topics, watching
from tidehall.house.live.topics import Topic
from tidehall.house.tournaments.tournament import Entrant, Setup, Tournament
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, entrants, rounds, tournaments

_log = logging.getLogger(__name__)

# Short enough to type from a big screen.
_ID_LENGTH = 6

_PLAIN_COLUMNS = (
    "id",
    "name",
    "director_id",
    "seed",
    "created_at",
    "status",
    "listed",
    "started_at",
    "ended_at",
    "called_off",
    "last_round",
    "next_day",
    "next_at",
    "paused_at",
)
_ENTRANTS = (
    select(
        entrants.c.account_id,
        *accounts.c["name", "bot"],
        *entrants.c["state", "first_round", "place"],
    )
    .join_from(entrants, accounts)
    .order_by(entrants.c.position)
)


def topic_of(tournament_id: str) -> Topic:
    return Topic(f"tournament:{tournament_id}")


def revision_of(tx: Transaction, tournament: Tournament) -> int:
    topic = topic_of(tournament.id)
    return topics.revisions(tx, [topic])[topic]


def new_id(tx: Transaction) -> str:
    while True:
        drawn = game_storage.new_id(_ID_LENGTH)
        if not tx.db.scalar(select(tournaments.c.number).filter_by(id=drawn)):
            return drawn


def load(tx: Transaction, tournament_id: str, *, lock: bool = False) -> Tournament:
    """The id may be in capitals, as when it was typed from a screen."""
    row = None
    if tournament_id.isascii() and tournament_id.isalnum():
        query = select(tournaments).filter_by(id=tournament_id.lower())
        row = tx.db.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise Refusal("not_found", "there is no such tournament")
    try:
        setup = rows.decode(Setup, row.setup)
        secrets = rows.decode(tuple[str, ...], row.secrets_dealt)
    except ValueError:
        raise Refusal("damaged", "the tournament {id} is damaged", id=row.id) from None
    latest = select(func.max(rounds.c.round)).filter_by(tournament_number=row.number)
    entered = tx.db.execute(_ENTRANTS.where(entrants.c.tournament_number == row.number))
    return Tournament(
        **{column: getattr(row, column) for column in _PLAIN_COLUMNS},
        number=row.number,
        setup=setup,
        secrets_dealt=secrets,
        round=tx.db.scalar(latest) or 0,
        entrants=tuple(Entrant(*each) for each in entered),
    )


def readable(tx: Transaction, tournament_id: str, *, lock: bool = False) -> Tournament | None:
    """None for a damaged one, which must not hold up a list, a move or the sweeper."""
    try:
        return load(tx, tournament_id, lock=lock)
    except Refusal as refusal:
        _log.error("%s", refusal)
        return None


def found_by(tx: Transaction, query: Select[str]) -> list[Tournament]:
    """The readable tournaments whose ids a query selects."""
    return [found for each in tx.db.scalars(query).all() if (found := readable(tx, each))]


def joined_or_directed_by(account_id: AccountId) -> ColumnElement[bool]:
    """A condition on `tournaments`."""
    joined = select(entrants.c.tournament_number).filter_by(account_id=account_id)
    return tournaments.c.number.in_(joined) | (tournaments.c.director_id == account_id)


def add(tx: Transaction, draft: Tournament) -> Tournament:
    """Store a new tournament, which gets its number here."""
    added = insert(tournaments).values(_columns(draft)).returning(tournaments.c.number)
    return replace(draft, number=tx.db.execute(added).scalar_one())


def store(tx: Transaction, tournament: Tournament, wake_at: datetime | None) -> None:
    this_one = update(tournaments).filter_by(number=tournament.number)
    tx.db.execute(this_one.values(**_columns(tournament), wake_at=wake_at))
    announce(tx, tournament.id)


def announce(tx: Transaction, tournament_id: str) -> None:
    watching.mark_changed(tx, topic_of(tournament_id))


def _columns(tournament: Tournament) -> dict[str, Any]:
    games = tournament.setup.games
    return {column: getattr(tournament, column) for column in _PLAIN_COLUMNS} | {
        "setup": tournament.setup,
        "secrets_dealt": tournament.secrets_dealt,
        "kind": games.kind,
        "pace": games.pace,
    }
