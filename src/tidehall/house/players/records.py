"""Wins, draws and losses in games between people: each player's own, and against each other one."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Table, delete, func, insert, select

from tidehall.house.accounts import accounts, blocks
from tidehall.house.games import ledgers, outcomes
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kinds_in
from tidehall.house.games.outcomes import OUTCOMES, WinsAndLosses
from tidehall.house.ids import AccountId, Ledger
from tidehall.house.players import finding
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import appearances, meetings, player_records, versus
from tidehall.store.totals import Totals

Rows = list[dict[str, Any]]


@dataclass(frozen=True)
class Opponent:
    """With the caller's wins, draws and losses against them."""

    name: str
    wins: int
    draws: int
    losses: int


TOTALS = {appearances: Totals(player_records), meetings: Totals(versus)}
_ADD_ROWS = {table: insert(table) for table in TOTALS}


def credit(tx: Transaction, game: HostedGame) -> None:
    if not (game.terms.scored and ledgers.between_people(game)):
        return
    players = [seat.account_id for seat in game.seats if seat.account_id]
    places = dict(zip(players, (result.place for result in game.results), strict=True))
    deleted = accounts.in_standing(tx, players, "deleted")
    public = is_public(game.results[0].ledger, rated=game.terms.rated, listed=game.terms.listed)
    added = rows_of(game.number, game.kind, tx.now, places, deleted, public=public)
    for table, rows in added.items():
        if rows:
            tx.db.execute(_ADD_ROWS[table], rows)
            TOTALS[table].add(tx.db, outcomes.gains(rows))


def strike(tx: Transaction, number: int) -> None:
    for table, totals in TOTALS.items():
        struck = delete(table).filter_by(game_number=number).returning(table)
        totals.take_back(tx.db, outcomes.gains(tx.db.execute(struck).mappings().all()))


def is_public(ledger: Ledger | None, *, rated: bool, listed: bool) -> bool:
    """Whether others find a game on its players' pages, and so get its id and can read its wall.

    One that was set up as neither rated nor listed stays theirs. So does one on their own phrases,
    which is never rated, and counts in their own ledgers.
    """
    return rated or (listed and ledger in (None, *ledgers.OF_THE_HOUSE))


def rows_of(
    number: int,
    kind: str,
    ended_at: datetime,
    places: dict[AccountId, int],
    deleted: Collection[AccountId],
    *,
    public: bool,
) -> dict[Table, Rows]:
    """A game is won by being first alone, drawn by sharing first place, and otherwise lost."""
    shared = {"game_number": number, "kind": kind, "ended_at": ended_at, "public": public}
    found: dict[Table, Rows] = {appearances: [], meetings: []}
    for player, place in places.items():
        if player in deleted:
            continue
        own = shared | {"account_id": player}
        others = {other: theirs for other, theirs in places.items() if other != player}
        best_other = min(others.values(), default=place)
        found[appearances].append(own | {"outcome": outcomes.against(place, best_other)})
        found[meetings] += [
            own | {"opponent_id": other, "outcome": outcomes.against(place, theirs)}
            for other, theirs in others.items()
            if other not in deleted
        ]
    return found


def of_account(tx: Transaction, account_id: AccountId) -> dict[str, WinsAndLosses]:
    return _by_kind(tx, player_records, account_id=account_id)


def between(
    tx: Transaction, account_id: AccountId, opponent_id: AccountId
) -> dict[str, WinsAndLosses]:
    return _by_kind(tx, versus, account_id=account_id, opponent_id=opponent_id)


def added_up(records: Collection[WinsAndLosses]) -> WinsAndLosses:
    return WinsAndLosses(*(sum(getattr(each, name) for each in records) for name in OUTCOMES))


def opponents(
    tx: Transaction, account_id: AccountId, limit: int | None, to_challenge: bool = False
) -> list[Opponent]:
    """Those whom the account has played most come first.

    `to_challenge` leaves out those who cannot play, and those whom the account has blocked. Those
    who have blocked it stay, since it is not told of that.
    """
    wins, draws, losses = (func.sum(versus.c[name]) for name in OUTCOMES)
    others = tables.accounts.c
    query = (
        select(others.name, wins, draws, losses)
        .join_from(versus, tables.accounts, others.id == versus.c.opponent_id)
        .where(versus.c.account_id == account_id, others.standing != "deleted")
        .group_by(others.id)
        .order_by((wins + draws + losses).desc(), others.name_key)
    )
    if to_challenge:
        query = query.where(finding.CAN_PLAY, others.id.not_in(blocks.blocked_by(account_id)))
    return [Opponent(*row) for row in tx.db.execute(query.limit(limit))]


def _by_kind(tx: Transaction, totals: Table, **whose: AccountId) -> dict[str, WinsAndLosses]:
    rows = tx.db.execute(select(*totals.c["kind", *OUTCOMES]).filter_by(**whose))
    found = {kind: WinsAndLosses(*counts) for kind, *counts in rows}
    return {kind: found.get(kind, WinsAndLosses()) for kind in kinds_in(tx)}
