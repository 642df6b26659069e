"""The names on the seats of a renamed account's games.

An account's own ledger knows its players by name. So a bot or a second player who has the new name
and has sat in a game with the account gets a number after it, and keeps their own scores. A name
that never sat beside the account's is taken to be the same person, and the scores are joined.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, groupby

from sqlalchemy import ColumnElement, bindparam, func, select, update

from tidehall.house.accounts import names
from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux import champions
from tidehall.house.games.rows import AnyRow
from tidehall.house.ids import AccountId
from tidehall.house.live import topics, watching
from tidehall.house.live.watching import Change
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, seats

GAMES_IN_A_STEP = 200

_RENAME = (
    update(seats)
    .where(seats.c.game_number == bindparam("which_game"), seats.c.seat == bindparam("which_seat"))
    .values(name=bindparam("new_name"))
)


@dataclass(frozen=True)
class Namesakes:
    """What becomes of others in the account's games who have its new name."""

    new_name: str
    until: int
    """Up to the game with this number, they are also renamed where the account has no seat."""


@dataclass(frozen=True)
class NewName:
    account_id: AccountId
    old: str
    new: str
    namesakes: Namesakes


def namesakes(tx: Transaction, account: Account, name: str) -> Namesakes:
    """This goes through all of the account's games, so it is a read of its own."""
    own, other = seats.alias(), seats.alias()
    pairs = (
        select(own.c.name, other.c.name)
        .join_from(own, other, own.c.game_number == other.c.game_number)
        .where(own.c.account_id == account.id, own.c.seat != other.c.seat)
    )
    met = {
        (names.key(one or ""), names.key(another or ""))
        for one, another in tx.db.execute(pairs.distinct())
    }
    taken = {key for pair in met for key in pair}
    endings = (f" {number}" for number in count(2))
    numbered = (name[: names.MAX_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    free = next(each for each in numbered if names.key(each) not in {*taken, names.key(name)})
    sat_together = (names.key(account.name), names.key(name)) in met
    latest = tx.db.scalar(select(func.max(games.c.number))) or 0
    return Namesakes(free, latest if sat_together else 0)


def rename_some(tx: Transaction, change: NewName, after: int) -> tuple[list[int], int | None]:
    """Rename in some games that follow the number `after`.

    Returns the numbers of those that have changed, and where to go on unless it is done.
    """
    numbers = _next_games(tx, change.account_id, after)
    query = select(seats, *games.c["mode", "scored"]).join_from(seats, games)
    rows = tx.db.execute(query.where(games.c.number.in_(numbers)).order_by(games.c.number)).all()
    by_game = groupby(rows, key=lambda row: row.game_number)
    wanted = {number: _new_names(change, list(of_game)) for number, of_game in by_game}
    return write_names(tx, wanted), numbers[-1] if len(numbers) == GAMES_IN_A_STEP else None


def write_names(tx: Transaction, wanted: Mapping[int, Mapping[int, str]]) -> list[int]:
    """Store names by game and seat, and in the reigns. Returns the games that have changed."""
    renamed = defaultdict(list)
    for number, by_seat in wanted.items():
        for seat, name in by_seat.items():
            renamed[number].append({"which_game": number, "which_seat": seat, "new_name": name})
    if renamed:
        tx.db.execute(_RENAME, [seat for of_game in renamed.values() for seat in of_game])
        champions.follow_renamed_seats(tx, list(renamed))
        _mark_changed(tx, games.c.number.in_(renamed))
    return list(renamed)


def refresh_kept(tx: Transaction, account_id: AccountId) -> None:
    """An empty seat that is kept for an account shows its name, without storing it."""
    kept = select(seats.c.game_number).filter_by(kept_for=account_id, name=None)
    _mark_changed(tx, games.c.number.in_(kept))


def _next_games(tx: Transaction, account_id: AccountId, after: int) -> list[int]:
    """Unfinished and finished ones in one order, so that a game that ends meanwhile comes once."""
    later = select(seats.c.game_number).where(seats.c.game_number > after).distinct()
    found: set[int] = set()
    for active in (True, False):
        own = later.filter_by(account_id=account_id, active=active).order_by(seats.c.game_number)
        found.update(tx.db.scalars(own.limit(GAMES_IN_A_STEP)))
    return sorted(found)[:GAMES_IN_A_STEP]


def _new_names(change: NewName, rows: Sequence[AnyRow]) -> dict[int, str]:
    """By seat, for one game. The others at the account's screen and its bots keep theirs."""
    old_key, new_key, game = names.key(change.old), names.key(change.new), rows[0]
    keys = {row.seat: names.key(row.name) for row in rows if row.name}
    own = [
        row.seat
        for row in rows
        if row.account_id == change.account_id
        and row.bot in (None, "program")
        and keys.get(row.seat) == old_key
    ]
    in_the_way = [seat for seat, key in keys.items() if key == new_key != old_key]
    if in_the_way and not game.scored:
        # The other player chose that name for a party, which goes on showing it.
        return {}
    if not (own or (game.mode == "local" and game.game_number <= change.namesakes.until)):
        return {}
    return dict.fromkeys(own, change.new) | dict.fromkeys(in_the_way, change.namesakes.new_name)


def _mark_changed(tx: Transaction, wanted: ColumnElement[bool]) -> None:
    """The games are not loaded. Caches and watchers notice the new revision."""
    changed = update(games).where(wanted).values(revision=games.c.revision + 1)
    for game in tx.db.execute(changed.returning(*games.c["id", "revision", "status"])).all():
        # Whoever looks at a finished game learns of it by polling, a moment later.
        if game.status in ("waiting", "running"):
            watching.announce(tx, Change(topics.of_game(game.id), game.revision))
