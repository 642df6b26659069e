"""An account's wins, draws and losses against each level, kept up as games end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import delete, insert, select, update

from tidehall.bots.levels import LEVELS, Level
from tidehall.house.games.hosted_game import HostedGame, Result, Seat
from tidehall.house.games.hosting import kinds_in
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import ladder_games, ladder_records

Outcome = Literal["wins", "draws", "losses"]
OUTCOMES: tuple[Outcome, ...] = ("wins", "draws", "losses")

KEY = ("account_id", "kind", "level")


@dataclass(frozen=True)
class LevelRecord:
    wins: int = 0
    draws: int = 0
    losses: int = 0


@dataclass(frozen=True)
class Entry:
    """What one game adds to a record."""

    account_id: AccountId
    level: Level
    outcome: Outcome


def level_faced(seats: Sequence[Seat]) -> Level | None:
    """The bots' level, if one player sits with bots that are all of one level."""
    levels = [seat.level for seat in seats if seat.level]
    return levels[0] if len(levels) == len(seats) - 1 and len(set(levels)) == 1 else None


def entry_for(seated: Sequence[tuple[Seat, Result]]) -> Entry | None:
    """A game counts here if it counts in the player's own scores. Sharing first place is a draw."""
    level = level_faced([seat for seat, _ in seated])
    if level is None:
        return None
    player, own = next(each for each in seated if not each[0].level)
    if own.ledger is None or player.account_id is None:
        return None
    if own.place > 1:
        return Entry(player.account_id, level, "losses")
    shared = sum(result.place == 1 for _, result in seated) > 1
    return Entry(player.account_id, level, "draws" if shared else "wins")


def credit(tx: Transaction, game: HostedGame) -> None:
    entry = entry_for(list(zip(game.seats, game.results, strict=True)))
    if entry is None:
        return
    tx.db.execute(
        insert(ladder_games).values(game_number=game.number, kind=game.kind, **vars(entry))
    )
    key = {"account_id": entry.account_id, "kind": game.kind, "level": entry.level}
    # The scores are locked, so no other game can add the same row meanwhile.
    if not _add(tx, key, entry.outcome, 1):
        first = dict.fromkeys(OUTCOMES, 0) | {entry.outcome: 1}
        tx.db.execute(insert(ladder_records).values({**key, **first}))


def strike(tx: Transaction, number: int) -> None:
    struck = delete(ladder_games).filter_by(game_number=number).returning(ladder_games)
    if row := tx.db.execute(struck).mappings().first():
        key = {name: row[name] for name in KEY}
        _add(tx, key, row["outcome"], -1)
        tx.db.execute(delete(ladder_records).filter_by(**key, wins=0, draws=0, losses=0))


def in_game(tx: Transaction, account_id: AccountId | None, kind: str) -> dict[Level, LevelRecord]:
    """With every level, weakest first. A visitor without an account has played none."""
    own = select(*ladder_records.c["level", *OUTCOMES]).filter_by(account_id=account_id, kind=kind)
    found = {level: LevelRecord(*counts) for level, *counts in tx.db.execute(own)}
    return {level: found.get(level, LevelRecord()) for level in LEVELS}


def of_account(tx: Transaction, account_id: AccountId) -> dict[str, dict[Level, LevelRecord]]:
    return {kind: in_game(tx, account_id, kind) for kind in kinds_in(tx)}


def latest_outcomes(
    tx: Transaction, account_id: AccountId, kind: str, level: Level, count: int
) -> list[Outcome]:
    """The latest first."""
    own = select(ladder_games.c.outcome).filter_by(account_id=account_id, kind=kind, level=level)
    return list(tx.db.scalars(own.order_by(ladder_games.c.id.desc()).limit(count)))


def is_latest(tx: Transaction, account_id: AccountId, game: HostedGame) -> bool:
    """Whether it is the last game of its kind to have gone into the account's records."""
    own_id = tx.db.scalar(select(ladder_games.c.id).filter_by(game_number=game.number))
    if own_id is None:
        return False
    # Naming the levels lets the index find the later rows, without passing the earlier ones.
    own = select(ladder_games.c.id).filter_by(account_id=account_id, kind=game.kind)
    later = own.where(ladder_games.c.level.in_(LEVELS), ladder_games.c.id > own_id)
    return tx.db.scalar(later.limit(1)) is None


def _add(tx: Transaction, key: Mapping[str, object], outcome: Outcome, amount: int) -> bool:
    """Returns whether there was a row to add to."""
    total = {outcome: ladder_records.c[outcome] + amount}
    return bool(tx.db.execute(update(ladder_records).filter_by(**key).values(total)).rowcount)
