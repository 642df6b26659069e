"""Checking the ratings and the players' records against the stored results."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from math import isclose

from sqlalchemy import Table, select

from tidehall.house.accounts import accounts
from tidehall.house.games import outcomes
from tidehall.house.games.hosting import kinds_in
from tidehall.house.ids import AccountId
from tidehall.house.players import elo, history, records
from tidehall.house.players.elo import Rating
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, rating_changes, rating_counts, ratings, results, seats

_OF_A_RESULT = ("game_number", "seat", "kind", "account_id", "place", "ended_at")


def check(tx: Transaction) -> Iterator[str]:
    yield from _check_rated_games(tx)
    for kind in kinds_in(tx):
        yield from _check_ratings(tx, kind)
        yield from _check_counts(tx, kind)
    yield from _check_recorded_games(tx)
    for table in records.TOTALS:
        yield from _check_totals(tx, table)


def _check_rated_games(tx: Transaction) -> Iterator[str]:
    expected = select(*results.c[_OF_A_RESULT]).where(results.c.rated)
    stored = select(*rating_changes.c[_OF_A_RESULT])
    differences = expected.except_(stored), stored.except_(expected)
    for number in sorted({each for query in differences for each in tx.db.scalars(query)}):
        yield f"game {number}: the ratings do not have it as its results do"


def _check_ratings(tx: Transaction, kind: str) -> Iterator[str]:
    """What a void has made stale, and is still being worked out again, is left out."""
    query = select(rating_changes).filter_by(kind=kind).order_by("ordinal", "seat")
    if stale := history.stale(tx).get(kind):
        query = query.where(rating_changes.c.ordinal < stale)
    latest: dict[AccountId, Rating] = {}
    wrong = {
        row.game_number
        for row, before, after in history.worked_out(tx.db.execute(query), latest)
        if not isclose(row.previous, before.rating)
        or not _same(Rating(row.rating, row.games, row.best), after)
    }
    for number in sorted(wrong):
        yield f"game {number}: its changes of rating do not follow from the games before"
    if stale:
        return
    for account_id in accounts.deleted(tx):
        latest.pop(account_id, None)
    present = select(*ratings.c["account_id", "rating", "games", "best"]).filter_by(kind=kind)
    stored = {account_id: Rating(*rest) for account_id, *rest in tx.db.execute(present)}
    for account_id in sorted(latest.keys() | stored.keys()):
        if not _same(stored.get(account_id, Rating()), latest.get(account_id, Rating())):
            yield f"account {account_id}: its rating in {kind} is not what its games make"


def _same(one: Rating, other: Rating) -> bool:
    """Another machine's powers of ten can differ in their last digit."""
    close = isclose(one.rating, other.rating) and isclose(one.best, other.best)
    return close and one.games == other.games


def _check_counts(tx: Transaction, kind: str) -> Iterator[str]:
    shown = Counter(map(elo.shown, tx.db.scalars(select(ratings.c.rating).filter_by(kind=kind))))
    stored = tx.db.execute(select(rating_counts).filter_by(kind=kind))
    if shown != Counter({row.shown: row.players for row in stored}):
        yield f"the ranks in {kind} do not follow from the ratings"


def _check_recorded_games(tx: Transaction) -> Iterator[str]:
    """Each row that is expected is counted up, and each one that is stored is counted down."""
    balance = Counter[tuple[int, int]]()
    for table, rows in _expected_rows(tx):
        names = table.c.keys()
        balance.update((row["game_number"], hash(tuple(map(row.get, names)))) for row in rows)
    for table in records.TOTALS:
        balance.subtract(
            (row.game_number, hash(tuple(row))) for row in tx.db.execute(select(table))
        )
    for number in sorted({number for (number, _), count in balance.items() if count}):
        yield f"game {number}: the players' records do not have it as its results do"


def _expected_rows(tx: Transaction) -> Iterator[tuple[Table, records.Rows]]:
    deleted = accounts.deleted(tx)
    same_seat = (seats.c.game_number == results.c.game_number) & (seats.c.seat == results.c.seat)
    query = (
        select(*results.c[_OF_A_RESULT], results.c.ledger, seats.c.bot, *games.c["rated", "listed"])
        .join_from(results, games)
        .join(seats, same_seat)
        .where(games.c.scored, ~games.c.voided)
        .order_by(results.c.game_number)
    )
    for number, of_a_game in groupby(tx.db.execute(query), key=lambda row: row.game_number):
        first, *_ = seated = list(of_a_game)
        places = {row.account_id: row.place for row in seated if row.account_id and not row.bot}
        if len(places) == len(seated):
            public = records.is_public(first.ledger, rated=first.rated, listed=first.listed)
            yield from records.rows_of(
                number, first.kind, first.ended_at, places, deleted, public=public
            ).items()


def _check_totals(tx: Transaction, table: Table) -> Iterator[str]:
    totals = records.TOTALS[table]
    gains = outcomes.gains(tx.db.execute(select(table)).mappings())
    for account_id in sorted({key["account_id"] for key in totals.differing(tx.db, gains)}):
        yield f"account {account_id}: its totals in {totals.table.name} are not what its games make"
