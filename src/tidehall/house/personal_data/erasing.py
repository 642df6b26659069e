"""Erasing an account, in steps that are each too short to hold up other people's moves.

The first step closes the account, and for most accounts it is the only one. Every stage can be run
again, so whoever finds an erasure unfinished takes it up from its first stage.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Table, delete, exists, select, tuple_, update

from tidehall import conflux
from tidehall.errors import Refusal
from tidehall.house import renaming, walls
from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import FORMER_PLAYER, Account
from tidehall.house.clocks import timeouts
from tidehall.house.club import blocking, invitations, log, ownership, who_is_here
from tidehall.house.conflux import champions, phrases
from tidehall.house.flut import forgetting
from tidehall.house.games import ledgers, lists, storage
from tidehall.house.games.rows import AnyRow
from tidehall.house.house import House
from tidehall.house.live import topics
from tidehall.house.personal_data import tournaments
from tidehall.house.players import ratings
from tidehall.house.today import personal as puzzles
from tidehall.house.today import puzzlers
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import games, seats

_log = logging.getLogger(__name__)

GAMES_LEFT_IN_A_STEP = 5
POSTS_IN_A_STEP = 10
ROWS_IN_A_STEP = 4000
# What it costs to deal with a game besides its moves, and to load and save one, counted in rows.
_ROWS_FOR_A_GAME, _ROWS_FOR_A_SAVE = 10, 200
_SECONDS_BETWEEN_LOOKS = 600

_WAYS_IN_AND_OUT = (
    tables.tokens,
    tables.links,
    tables.identities,
    tables.callers,
    tables.caller_codes,
    tables.channels,
)
_SMALL_TABLES = (tables.holidays, tables.presence, tables.visits, tables.endings)

_Stage = Callable[[Transaction, Account, Any], object]
"""Does a step's worth, from None or from what it last returned. Returns None once it is done."""


@dataclass(frozen=True)
class Progress:
    stage: int = 0
    resume_at: object = None


def erase(tx: Transaction, account: Account) -> Progress | None:
    """Close the account and take the first step. Returns None if nothing is left to erase.

    Games with other people are theirs too, so those stay, without the name.
    """
    if account.home:
        raise Refusal("forbidden", "the home account belongs to the private house")
    for table in _WAYS_IN_AND_OUT:
        tx.db.execute(delete(table).filter_by(account_id=account.id))
    tournaments.remove_name(tx, account)
    accounts.mark_deleted(tx, account)
    blocking.forget(tx, account)
    invitations.revoke_all_by(tx, account)
    who_is_here.set_hidden(tx, account, False)
    _set_unfinished(tx, account, True)
    forgetting.leave_the_houses_scores(tx, account.id)
    ratings.erase(tx, account.id)
    puzzles.erase(tx, account)
    return step(tx, account, Progress())


def step(tx: Transaction, account: Account, progress: Progress) -> Progress | None:
    resume_at = progress.resume_at
    for number, stage in enumerate(_STAGES[progress.stage :], progress.stage):
        if (resume_at := stage(tx, account, resume_at)) is not None:
            return Progress(number, resume_at)
    champions.erase(tx, account.id)
    log.forget(tx, account)
    for table in _SMALL_TABLES:
        tx.db.execute(delete(table).filter_by(account_id=account.id))
    _set_unfinished(tx, account, False)
    return None


async def erase_wholly(house: House, account: Account) -> None:
    """At the account's own wish, which the house's only owner is refused."""

    def close(tx: Transaction) -> Progress | None:
        ownership.check_not_the_last(tx, account)
        return erase(tx, account)

    await _take_remaining_steps(house, account, await house.write(close))


async def finish_erasing(house: House) -> None:
    """Finish the erasures that a stopped process or an outage has cut short."""
    for account in await house.read(_unfinished):
        await _take_remaining_steps(house, account, Progress())


async def keep_erasing(house: House) -> None:
    while True:
        try:
            await finish_erasing(house)
            await renaming.finish(house)
            await puzzlers.forget_visitors(house)
        except Refusal as refusal:
            _log.warning("%s", refusal)
        except Exception:
            _log.exception("an account could not be erased or renamed")
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)


async def _take_remaining_steps(house: House, account: Account, progress: Progress | None) -> None:
    while progress:
        progress = await house.write_step(step, account, progress)


def _set_unfinished(tx: Transaction, account: Account, unfinished: bool) -> None:
    tx.db.execute(update(tables.accounts).filter_by(id=account.id).values(erasing=unfinished))


def _unfinished(tx: Transaction) -> list[Account]:
    found = tx.db.scalars(select(tables.accounts.c.id).filter_by(erasing=True))
    return [Account(account_id, FORMER_PLAYER, "deleted") for account_id in found]


def _leave_events(tx: Transaction, account: Account, _: object) -> None:
    timeouts.withdraw_from_events(tx, account)


def _leave_games(tx: Transaction, account: Account, left: Sequence[str] | None) -> object:
    left = left or timeouts.awaited_in(tx, account)
    timeouts.withdraw_from(tx, account, left[:GAMES_LEFT_IN_A_STEP])
    return left[GAMES_LEFT_IN_A_STEP:] or None


def _remove_posts(tx: Transaction, account: Account, _: object) -> object:
    latest = walls.latest(tx, POSTS_IN_A_STEP, account)
    for post in latest:
        walls.remove(tx, post.id)
    return len(latest) == POSTS_IN_A_STEP or None


def _clear_games(tx: Transaction, account: Account, after: int | None, *, active: bool) -> object:
    """Delete those in which no other account has a seat, and take the name out of the rest."""
    seated = select(seats.c.game_number).filter_by(account_id=account.id, active=active).distinct()
    following = seated.where(seats.c.game_number > (after or 0)).order_by(seats.c.game_number)
    shared = exists().where(seats.c.game_number == games.c.number, seats.c.account_id != account.id)
    query = select(*games.c["number", "id", "kind", "revision"], shared.label("shared")).where(
        games.c.number.in_(following.limit(ROWS_IN_A_STEP // _ROWS_FOR_A_GAME))
    )
    own: list[AnyRow] = []
    kept: list[AnyRow] = []
    rows, resume_at = 0, None
    for game in tx.db.execute(query.order_by(games.c.number)).all():
        (kept if game.shared else own).append(game)
        # A game's revision is at least the number of its moves.
        rows += _ROWS_FOR_A_GAME + (0 if game.shared else game.revision)
        if game.shared and game.kind == conflux.Game.kind:
            _remove_pack_name(tx, account, game.id)
            rows += _ROWS_FOR_A_SAVE
        if rows >= ROWS_IN_A_STEP:
            resume_at = game.number
            break
    tx.db.execute(delete(games).where(games.c.number.in_([game.number for game in own])))
    topics.forget(tx, [topics.of_wall(game.id) for game in own])
    _remove_name(tx, account, [game.number for game in kept])
    return resume_at


def _remove_pack_name(tx: Transaction, account: Account, game_id: str) -> None:
    for game in lists.readable(tx, [game_id]):
        storage.save_state(tx, game, phrases.without_pack_of(game, account).state)


def _remove_name(tx: Transaction, account: Account, numbers: list[int]) -> None:
    """The games are not loaded. Caches and watchers notice the new revision."""
    # Without "+ 0" SQLite would go through all of the account's seats.
    own = seats.c.game_number.in_(numbers), seats.c.account_id + 0 == account.id
    not_a_house_bot = seats.c.bot.is_(None) | (seats.c.bot == "program")
    tx.db.execute(update(seats).where(*own, not_a_house_bot).values(name=FORMER_PLAYER))
    changed = update(games).where(games.c.number.in_(numbers))
    tx.db.execute(changed.values(revision=games.c.revision + 1))


def _deleting(
    table: Table, whose: Callable[[Table, Account], ColumnElement[bool]], count: int
) -> _Stage:
    def stage(tx: Transaction, account: Account, _: object) -> object:
        some = select(*table.primary_key).where(whose(table, account)).limit(count).correlate(None)
        deleted = tx.db.execute(delete(table).where(tuple_(*table.primary_key).in_(some)))
        return deleted.rowcount == count or None

    return stage


def _owned(table: Table, account: Account) -> ColumnElement[bool]:
    return table.c.account_id == account.id


def _against(table: Table, account: Account) -> ColumnElement[bool]:
    return table.c.opponent_id == account.id


def _in_own_ledger(table: Table, account: Account) -> ColumnElement[bool]:
    return table.c.ledger == ledgers.own(account.id)


_STAGES: Sequence[_Stage] = (
    _leave_events,
    _leave_games,
    tournaments.remove_an_entry,
    _remove_posts,
    partial(_clear_games, active=True),
    partial(_clear_games, active=False),
    phrases.clear_pack_from_events,
    *(
        _deleting(table, _in_own_ledger, ROWS_IN_A_STEP // 4)
        for table in (tables.news, tables.news_counts, tables.rankings, tables.hall, tables.reigns)
    ),
    _deleting(tables.reports, _owned, ROWS_IN_A_STEP),
    *(
        _deleting(table, whose, ROWS_IN_A_STEP // 4)
        for table in (tables.meetings, tables.versus)
        for whose in (_owned, _against)
    ),
    _deleting(tables.appearances, _owned, ROWS_IN_A_STEP // 4),
    _deleting(tables.player_records, _owned, ROWS_IN_A_STEP),
    _deleting(tables.board_players, _owned, ROWS_IN_A_STEP),
    # The games that these add up have gone with the account's own games.
    _deleting(tables.ladder_records, _owned, ROWS_IN_A_STEP),
    _deleting(tables.played_phrases, _owned, ROWS_IN_A_STEP),
    # One can be megabytes.
    _deleting(tables.packs, _owned, 2),
    forgetting.leave_others_scores,
)
