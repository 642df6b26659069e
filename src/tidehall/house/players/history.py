"""The change that each rated game made, in the order in which the games ended.

A void makes all later changes stale. They are worked out again in steps that are each too short to
hold up moves. A game that ends meanwhile is rated as things stand, and is reached by a later step.
"""

import asyncio
import logging
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from sqlalchemy import bindparam, delete, func, insert, select, update

from tidehall.errors import Refusal
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.rows import AnyRow
from tidehall.house.house import House
from tidehall.house.ids import AccountId
from tidehall.house.players import elo, ratings
from tidehall.house.players.elo import Rating
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, stale_ratings
from tidehall.store.tables import rating_changes as changes

_log = logging.getLogger(__name__)

SEATS_IN_A_STEP = 300
_SECONDS_BETWEEN_LOOKS = 2

_LAST_ORDINAL = select(func.max(changes.c.ordinal)).filter_by(kind=bindparam("kind"))
_earlier = changes.alias()
_LATEST_OF_ACCOUNT = (
    select(_earlier.c.ordinal)
    .where(_earlier.c.account_id == accounts.c.id, _earlier.c.kind == bindparam("kind"))
    .where(_earlier.c.ordinal < bindparam("ordinal"))
    .order_by(_earlier.c.ordinal.desc())
    .limit(1)
    .correlate(accounts)
    .scalar_subquery()
)
_BEFORE = (
    select(*changes.c["account_id", "rating", "games", "best"])
    .join_from(accounts, changes)
    .where(accounts.c.id.in_(bindparam("account_ids", expanding=True)))
    .where(changes.c.kind == bindparam("kind"), changes.c.ordinal == _LATEST_OF_ACCOUNT)
)
_ADD = insert(changes)
_CORRECT = update(changes).filter_by(
    kind=bindparam("its_kind"), ordinal=bindparam("its_ordinal"), seat=bindparam("its_seat")
)


def credit(tx: Transaction, game: HostedGame) -> None:
    """The scores are locked, so the next ordinal is this game's on every server."""
    if not any(result.rated for result in game.results):
        return
    players = [seat.account_id for seat in game.seats if seat.account_id]
    ordinal = _next_ordinal(tx, game.kind)
    before = _ratings_before(tx, game.kind, ordinal, players)
    places = [result.place for result in game.results]
    after = elo.after_game([before[each] for each in players], places)
    shared = {"kind": game.kind, "ordinal": ordinal, "game_number": game.number}
    added = [
        {"seat": seat, "account_id": player, "place": places[seat], "ended_at": game.ended_at}
        | {"previous": before[player].rating, **vars(after[seat]), **shared}
        for seat, player in enumerate(players)
    ]
    tx.db.execute(_ADD, added)
    ratings.store(tx, game.kind, dict(zip(players, after, strict=True)))


def strike(tx: Transaction, number: int) -> None:
    """Take a game out, and take the first step. In a small house that is the only one."""
    struck = tx.db.execute(delete(changes).filter_by(game_number=number).returning(changes)).all()
    if not struck:
        return
    kind, ordinal = struck[0].kind, struck[0].ordinal
    _store_latest(tx, kind, {row.account_id for row in struck})
    _redo_from(tx, kind, min(ordinal, stale(tx).get(kind, ordinal)))


def stale(tx: Transaction) -> dict[str, int]:
    """By kind, the first ordinal that has still to be worked out again."""
    return {row.kind: row.ordinal for row in tx.db.execute(select(stale_ratings))}


def step(tx: Transaction) -> None:
    for kind, ordinal in stale(tx).items():
        _redo_from(tx, kind, ordinal)


async def catch_up(house: House) -> None:
    """Take all the steps that are left."""
    while await house.read(stale):
        await house.write_step(step)


async def keep_up(house: House) -> None:
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        try:
            await catch_up(house)
        except Refusal as refusal:
            # The sweeper reports a database that is unavailable.
            _log.debug("%s", refusal)
        except Exception:
            _log.exception("the ratings could not be worked out again")


def worked_out(
    rows: Iterable[AnyRow], latest: dict[AccountId, Rating]
) -> Iterator[tuple[AnyRow, Rating, Rating]]:
    """Each change of one kind, with the rating before and after it. Keeps `latest` up to date."""
    for _, of_a_game in groupby(rows, key=lambda row: row.ordinal):
        seats = list(of_a_game)
        before = [latest.get(row.account_id, Rating()) for row in seats]
        after = elo.after_game(before, [row.place for row in seats])
        latest.update(zip((row.account_id for row in seats), after, strict=True))
        yield from zip(seats, before, after, strict=True)


def _redo_from(tx: Transaction, kind: str, first: int) -> None:
    later = select(changes).where(changes.c.kind == kind, changes.c.ordinal >= first)
    later = later.order_by(changes.c.ordinal, changes.c.seat)
    rows = tx.db.execute(later.limit(SEATS_IN_A_STEP)).all()
    tx.db.execute(delete(stale_ratings).filter_by(kind=kind))
    if len(rows) == SEATS_IN_A_STEP:
        # The last game may be cut off, so the next step begins with it.
        tx.db.execute(insert(stale_ratings).values(kind=kind, ordinal=rows[-1].ordinal))
        rows = [row for row in rows if row.ordinal < rows[-1].ordinal]
    latest = _ratings_before(tx, kind, first, {row.account_id for row in rows})
    corrected, players = [], set()
    for row, before, after in worked_out(rows, latest):
        if (row.previous, Rating(row.rating, row.games, row.best)) != (before.rating, after):
            key = {"its_kind": kind, "its_ordinal": row.ordinal, "its_seat": row.seat}
            corrected.append({**key, "previous": before.rating, **vars(after)})
            players.add(row.account_id)
    if corrected:
        tx.db.execute(_CORRECT, corrected)
        _store_latest(tx, kind, players)


def _store_latest(tx: Transaction, kind: str, players: Collection[AccountId]) -> None:
    ratings.store(tx, kind, _ratings_before(tx, kind, _next_ordinal(tx, kind), players))


def _next_ordinal(tx: Transaction, kind: str) -> int:
    return (tx.db.scalar(_LAST_ORDINAL, {"kind": kind}) or 0) + 1


def _ratings_before(
    tx: Transaction, kind: str, ordinal: int, players: Collection[AccountId]
) -> dict[AccountId, Rating]:
    rows = tx.db.execute(_BEFORE, {"kind": kind, "ordinal": ordinal, "account_ids": list(players)})
    return dict.fromkeys(players, Rating()) | {each: Rating(*rest) for each, *rest in rows}
