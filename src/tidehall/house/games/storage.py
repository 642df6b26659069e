"""Loading and saving games. Every save sets the game's deadlines and tells its watchers."""

import secrets
from collections.abc import Set
from dataclasses import replace
from datetime import timedelta
from functools import partial

from sqlalchemy import bindparam, delete, insert, select, update

from tidehall.errors import Refusal
from tidehall.house.games import move_log, rows
from tidehall.house.games.cache import GameCache
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import Hosting, organiser_of
from tidehall.house.ids import AccountId
from tidehall.house.live import topics, watching
from tidehall.house.live.watching import Change
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.driver_statements import DriverStatement
from tidehall.store.tables import games, milliseconds, seats

REMOVED = "removed"
"""The stored status of a voided game whose log cannot be replayed. It is never loaded again."""

# No 0, 1, i, l or o, which are misread when a link is passed on by hand. Twelve give 59 bits.
_ID_LETTERS, _ID_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 12

_WALL_REVISION = (
    select(tables.topics.c.revision)
    .where(tables.topics.c.name == bindparam("wall"))
    .scalar_subquery()
    .label("wall_revision")
)
_THIS_GAME = games.c.id == bindparam("game_id")
_ROW = select(games, _WALL_REVISION).where(_THIS_GAME, games.c.status != REMOVED)
_ROW_LOCKED = _ROW.with_for_update()
_VERSION_QUERY = select(*games.c["revision", "changed_at", "wake_at"], _WALL_REVISION).where(
    _THIS_GAME
)
_VERSION = DriverStatement(_VERSION_QUERY)
_VERSION_LOCKED = DriverStatement(_VERSION_QUERY.with_for_update())
_UPDATE = DriverStatement(update(games).where(games.c.number == bindparam("which")))


def new_id(length: int = _ID_LENGTH) -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(length))


def load(tx: Transaction, game_id: str, *, lock: bool = False) -> HostedGame:
    cached = tx.parts[GameCache].get(game_id)
    # The name on a kept seat is its account's, which can change without the game changing.
    names_hold = cached and not any(seat.kept_name for seat in cached.seats)
    if cached and names_hold and _is_current(tx, cached, lock=lock):
        return cached
    row = stored_row(tx, game_id, lock=lock)
    try:
        return rows.read_game(tx, row)
    except rows.DAMAGE:
        raise move_log.unreadable(row.number) from None


def stored_row(tx: Transaction, game_id: str, *, lock: bool) -> rows.AnyRow:
    row = None
    if len(game_id) == _ID_LENGTH and set(game_id) <= set(_ID_LETTERS):
        names = {"game_id": game_id, "wall": topics.of_wall(game_id)}
        row = tx.db.execute(_ROW_LOCKED if lock else _ROW, names).first()
    if row is None:
        raise Refusal("not_found", "there is no such game")
    return row


def add(tx: Transaction, draft: HostedGame) -> HostedGame:
    """Store a new game, which gets its number here."""
    game = _next_revision(tx, None, draft)
    columns = rows.changing_columns(game) | rows.steady_columns(game) | rows.setup_column(game)
    added = insert(games).returning(games.c.number)
    columns |= {"id": game.id, "kind": game.kind, "created_at": tx.now}
    game = replace(game, number=tx.db.execute(added, columns).scalar_one())
    tx.db.execute(insert(seats), rows.seat_rows(game))
    _announce(tx, game)
    tell_accounts(tx, game)
    return game


def save(tx: Transaction, before: HostedGame, after: HostedGame) -> HostedGame:
    """Store a change to a game that was loaded with its lock. `results.py` stores its results."""
    if organiser := organiser_of(tx, after.terms.event):
        after = organiser.follow(tx, before, after)
    after = _next_revision(tx, before, after)
    _UPDATE.run(tx.db, {"which": after.number, **rows.changing_columns(after)})
    steady = rows.steady_columns(after)
    if steady != rows.steady_columns(before) or after.start is not before.start:
        this_game = update(games).where(_THIS_GAME)
        tx.db.execute(this_game, {"game_id": after.id, **steady, **rows.setup_column(after)})
    if (after.seats, after.active) != (before.seats, before.active):
        tx.db.execute(delete(seats).where(seats.c.game_number == after.number))
        tx.db.execute(insert(seats), rows.seat_rows(after))
    _announce(tx, after)
    if _told_in_alerts(after) != _told_in_alerts(before) or not after.active:
        tell_accounts(tx, after, before.account_ids | before.kept_for)
    tx.parts[Hosting].on_save(tx, before, after)
    if organiser:
        organiser.saved(tx, before, after)
    return after


def save_state(tx: Transaction, game: HostedGame, state: object) -> HostedGame:
    """Save nothing if the state is as it was."""
    return game if state == game.state else save(tx, game, replace(game, state=state))


def postpone(tx: Transaction, game_id: str, by: timedelta) -> None:
    """Keep the sweepers away from a game for a while, or until it is next saved."""
    tx.db.execute(update(games).where(games.c.id == game_id).values(wake_at=tx.now + by))


def _told_in_alerts(game: HostedGame) -> tuple[object, ...]:
    paused, gathering = bool(game.timing.paused_at), game.timing.gathering
    return game.seats, game.status, game.position.resigned, paused, gathering


def _is_current(tx: Transaction, cached: HostedGame, *, lock: bool) -> bool:
    names = {"game_id": cached.id, "wall": topics.of_wall(cached.id)}
    stored = (_VERSION_LOCKED if lock else _VERSION).run(tx.db, names)
    return stored == (
        cached.revision,
        milliseconds(cached.changed_at),
        cached.wake_at and milliseconds(cached.wake_at),
        cached.wall_revision or None,
    )


def _next_revision(tx: Transaction, before: HostedGame | None, after: HostedGame) -> HostedGame:
    named = rows.with_kept_names(tx, after.seats)
    after = replace(after, seats=named, revision=after.revision + 1, changed_at=tx.now)
    return tx.parts[Hosting].with_deadlines(tx, before, after)


def _announce(tx: Transaction, game: HostedGame) -> None:
    tx.after_commit.append(partial(tx.parts[GameCache].put, game))
    watching.announce(tx, Change(topics.of_game(game.id), game.revision, game))


def tell_accounts(tx: Transaction, game: HostedGame, former: Set[AccountId] = frozenset()) -> None:
    """An account's watchers follow its unfinished games, and hear of any other only this way."""
    for account_id in sorted(game.account_ids):
        watching.mark_changed(tx, topics.of_account(account_id), game)
    for account_id in sorted((game.kept_for | former) - game.account_ids):
        watching.mark_changed(tx, topics.of_account(account_id))
