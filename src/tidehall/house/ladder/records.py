"""An account's wins, draws and losses against each level, kept up as games end."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, insert, select

from tidehall.bots.levels import LEVELS, Level
from tidehall.house.games import outcomes
from tidehall.house.games.hosted_game import HostedGame, Result, Seat
from tidehall.house.games.hosting import kinds_in
from tidehall.house.games.outcomes import OUTCOMES, Outcome, WinsAndLosses
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import ladder_games, ladder_records
from tidehall.store.totals import Totals

TOTALS = Totals(ladder_records)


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
    best_bot = min(result.place for seat, result in seated if seat.level)
    return Entry(player.account_id, level, outcomes.against(own.place, best_bot))


def credit(tx: Transaction, game: HostedGame) -> None:
    entry = entry_for(list(zip(game.seats, game.results, strict=True)))
    if entry is None:
        return
    row = {"game_number": game.number, "kind": game.kind, **vars(entry)}
    tx.db.execute(insert(ladder_games).values(row))
    TOTALS.add(tx.db, outcomes.gains([row]))


def strike(tx: Transaction, number: int) -> None:
    struck = delete(ladder_games).filter_by(game_number=number).returning(ladder_games)
    TOTALS.take_back(tx.db, outcomes.gains(tx.db.execute(struck).mappings().all()))


def in_game(tx: Transaction, account_id: AccountId | None, kind: str) -> dict[Level, WinsAndLosses]:
    """With every level, weakest first. A visitor without an account has played none."""
    own = select(*ladder_records.c["level", *OUTCOMES]).filter_by(account_id=account_id, kind=kind)
    found = {level: WinsAndLosses(*counts) for level, *counts in tx.db.execute(own)}
    return {level: found.get(level, WinsAndLosses()) for level in LEVELS}


def of_account(tx: Transaction, account_id: AccountId) -> dict[str, dict[Level, WinsAndLosses]]:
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
