"""Each account's present rating, its rank, and the list of the best."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sqlalchemy import bindparam, delete, func, insert, select

from tidehall.house.accounts import accounts
from tidehall.house.bbs import affiliations
from tidehall.house.games.hosting import kinds_in
from tidehall.house.ids import AccountId
from tidehall.house.players import elo
from tidehall.house.players.elo import Rating
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import rating_counts, ratings
from tidehall.store.totals import Totals

_OF_KIND = ratings.c.kind == bindparam("kind")
_THESE = _OF_KIND, ratings.c.account_id.in_(bindparam("account_ids", expanding=True))
_READ = select(*ratings.c["account_id", "rating", "games", "best"]).where(*_THESE)
_REMOVE = delete(ratings).where(*_THESE).returning(ratings.c.rating)
_ADD = insert(ratings)
_COUNTS = Totals(rating_counts)


@dataclass(frozen=True)
class RatedPlayer:
    rank: int
    """Those who show the same rating share a rank."""
    name: str
    rating: int
    games: int
    provisional: bool
    board: str | None = None
    """The BBS that the player calls from."""


def of_accounts(
    tx: Transaction, kind: str, account_ids: Collection[AccountId]
) -> dict[AccountId, Rating]:
    rows = tx.db.execute(_READ, {"kind": kind, "account_ids": list(account_ids)})
    return dict.fromkeys(account_ids, Rating()) | {each: Rating(*rest) for each, *rest in rows}


def store(tx: Transaction, kind: str, new: Mapping[AccountId, Rating]) -> None:
    """An account that is deleted, or has no rated game, gets no row."""
    deleted = accounts.in_standing(tx, list(new), "deleted")
    kept = {each: rating for each, rating in new.items() if rating.games and each not in deleted}
    counts = Counter(elo.shown(each.rating) for each in kept.values())
    counts.subtract(
        map(elo.shown, tx.db.scalars(_REMOVE, {"kind": kind, "account_ids": list(new)}))
    )
    if kept:
        tx.db.execute(_ADD, [{"kind": kind, "account_id": n, **vars(kept[n])} for n in kept])
    moved = [{"kind": kind, "shown": shown, "players": n} for shown, n in counts.items() if n]
    _COUNTS.add(tx.db, moved)


def erase(tx: Transaction, account_id: AccountId) -> None:
    for kind in kinds_in(tx):
        store(tx, kind, {account_id: Rating()})


def rank(tx: Transaction, kind: str, shown: int) -> int:
    higher = rating_counts.c.kind == kind, rating_counts.c.shown > shown
    ahead = tx.db.scalar(select(func.sum(rating_counts.c.players)).where(*higher)) or 0
    banned = tx.db.scalars(select(tables.accounts.c.id).filter_by(standing="banned")).all()
    unlisted = [each for each in of_accounts(tx, kind, banned).values() if each.games]
    return 1 + ahead - sum(elo.shown(each.rating) > shown for each in unlisted)


def best_first(tx: Transaction, kind: str, offset: int, limit: int) -> list[RatedPlayer]:
    """Everyone with a rated game, but for those who are banned."""
    query = (
        select(ratings.c.account_id, tables.accounts.c.name, ratings.c.rating, ratings.c.games)
        .join_from(ratings, tables.accounts)
        .where(ratings.c.kind == kind, tables.accounts.c.standing != "banned")
        .order_by(ratings.c.rating.desc(), ratings.c.account_id.desc())
    )
    rows = tx.db.execute(query.offset(offset).limit(limit)).all()
    boards = affiliations.of_accounts(tx, [row.account_id for row in rows])
    found: list[RatedPlayer] = []
    for account_id, name, rating, games in rows:
        shown, place = elo.shown(rating), offset + len(found) + 1
        if found and found[-1].rating == shown:
            place = found[-1].rank
        elif offset and not found:
            place = rank(tx, kind, shown)
        provisional = elo.is_provisional(games)
        found.append(RatedPlayer(place, name, shown, games, provisional, boards.get(account_id)))
    return found
