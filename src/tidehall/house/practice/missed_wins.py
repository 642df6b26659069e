"""The proven wins that a player has thrown away, which come back until they are solved."""

import asyncio
from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, cast

from sqlalchemy import ColumnElement, func, insert, select, update

from tidehall import flut
from tidehall.errors import Refusal
from tidehall.flut import notation
from tidehall.house.accounts.accounts import Account
from tidehall.house.bots import threads
from tidehall.house.flut.state import FlutGame, is_flut
from tidehall.house.games import lists, records
from tidehall.house.house import House
from tidehall.house.practice.standing import Standing
from tidehall.house.transaction import Transaction
from tidehall.problems.missed_wins import last_missed_win
from tidehall.records import Record
from tidehall.store.tables import games, missed_wins, results, seats

GAMES_SEARCHED = 20
"""The latest so many of those that have ended since the last search."""
AGAIN_AFTER = timedelta(hours=20)


@dataclass(frozen=True)
class FromGame:
    id: str
    move: int
    """The move that threw the win away, from 1."""
    opponent: str
    ended_at: datetime | None


@dataclass(frozen=True)
class Findings:
    last_game: FlutGame | None
    """The latest one that was searched."""
    rows: Sequence[dict[str, Any]]


async def search(house: House, account: Account, standing: Standing | None) -> Findings:
    """Outside any write, since it takes some tenths of a second after many games."""
    unsearched = await house.read(_unsearched, account, standing)
    if not unsearched:
        return Findings(None, ())
    job = threads.LongJob(_searching(account, unsearched), asyncio.Semaphore())
    return Findings(unsearched[0][0], await job.task)


def keep(tx: Transaction, standing: Standing, findings: Findings) -> Standing:
    if not (last := findings.last_game):
        return standing
    for row in findings.rows:
        number = row["game_number"]
        known = select(missed_wins.c.move).where(_one(standing.puzzler_id, number))
        if tx.db.scalar(known) is None:
            tx.db.execute(insert(missed_wins).values(**row, puzzler_id=standing.puzzler_id))
    return replace(standing, searched_until=last.ended_at, searched_game=last.number)


def due(tx: Transaction, puzzler_id: int, limit: int) -> Sequence[int]:
    """The numbers of their games. The freshest in mind come first."""
    query = select(missed_wins.c.game_number).where(_due(tx, puzzler_id))
    return tx.db.scalars(query.order_by(missed_wins.c.due_at.desc()).limit(limit)).all()


def count_due(tx: Transaction, puzzler_id: int) -> int:
    return tx.db.execute(select(func.count()).where(_due(tx, puzzler_id))).scalar_one()


def position(tx: Transaction, puzzler_id: int, game_number: int) -> flut.Game | None:
    stored = tx.db.scalar(select(missed_wins.c.position).where(_one(puzzler_id, game_number)))
    return (
        None if stored is None else notation.read_position(notation.read_setup(stored, 2), stored)
    )


def origin(tx: Transaction, puzzler_id: int, game_number: int, seat: int) -> FromGame:
    """The opponent's name is read now, since they may have changed or erased it."""
    move = select(missed_wins.c.move).where(_one(puzzler_id, game_number))
    opponent = select(seats.c.name).filter_by(game_number=game_number, seat=1 - seat)
    ended_at = select(results.c.ended_at).filter_by(game_number=game_number, seat=seat)
    facts = (each.scalar_subquery() for each in (move, opponent, ended_at))
    return FromGame(*tx.db.execute(select(games.c.id, *facts).filter_by(number=game_number)).one())


def note_result(tx: Transaction, puzzler_id: int, game_number: int, *, solved: bool) -> None:
    due_at = None if solved else tx.now + AGAIN_AFTER
    tx.db.execute(update(missed_wins).where(_one(puzzler_id, game_number)).values(due_at=due_at))


def exported(tx: Transaction, puzzler_id: int) -> list[dict[str, Any]]:
    query = select(games.c.id.label("game"), *missed_wins.c["move", "due_at"]).join(missed_wins)
    found = tx.db.execute(query.filter_by(puzzler_id=puzzler_id).order_by(games.c.number))
    return [dict(row) for row in found.mappings()]


def _one(puzzler_id: int, game_number: int) -> ColumnElement[bool]:
    return (missed_wins.c.puzzler_id == puzzler_id) & (missed_wins.c.game_number == game_number)


def _due(tx: Transaction, puzzler_id: int) -> ColumnElement[bool]:
    return (missed_wins.c.puzzler_id == puzzler_id) & (missed_wins.c.due_at <= tx.now)


def _unsearched(
    tx: Transaction, account: Account, standing: Standing | None
) -> list[tuple[FlutGame, Record]]:
    """The latest first."""
    ended, number = results.c.ended_at, results.c.game_number
    own = select(ended, number).filter_by(account_id=account.id, kind=flut.Game.kind)
    if standing and (until := standing.searched_until):
        own = own.where(ended >= until, (ended > until) | (number > standing.searched_game))
    found = []
    for game in filter(is_flut, lists.latest_first(tx, own.distinct(), 0, GAMES_SEARCHED)):
        # A damaged game must not keep its player from practising.
        with suppress(Refusal):
            found.append((game, records.whole(tx, game)))
    return found


def _searching(
    account: Account, unsearched: Sequence[tuple[FlutGame, Record]]
) -> Generator[float, None, list[dict[str, Any]]]:
    rows = []
    for done, (game, record) in enumerate(unsearched):
        yield done / len(unsearched)
        # Undo can take a practice game's moves back, even after its end.
        if game.daily or game.position.players != 2 or game.state.practice:
            continue
        with suppress(Refusal):
            before = cast(list[flut.Game], list(record.positions()))
            index = last_missed_win(before, record.moves, game.seats_of(account.id))
            if index is not None:
                written = notation.write_setup(game.start) | notation.write_position(before[index])
                place = {"game_number": game.number, "move": index + 1}
                rows.append(place | {"position": written, "due_at": game.ended_at})
    return rows
