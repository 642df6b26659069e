"""CONFLUX's reigns and their top ten."""

from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import insert, select, update

from tidehall import conflux
from tidehall.house import games, ledgers
from tidehall.house.sitting import Champion, Notes, Sitting
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import reigns


@dataclass(frozen=True)
class Reign:
    name: str
    total: int
    wins: int
    at: datetime
    """The latest win."""
    reigning: bool


def crown(tx: Transaction, sitting: Sitting) -> Notes:
    """Extend, end or begin a reign with a game that has just ended."""
    game, defending = sitting.game, sitting.notes.champion
    assert isinstance(game, conflux.Game)
    here = update(reigns).where(reigns.c.game_number == sitting.number)
    champion = None
    if defending and game.winners == (defending.seat,):
        total = defending.total + game.money[defending.seat]
        champion = Champion(defending.seat, total, defending.wins + 1)
        tx.db.execute(here.values(total=total, wins=champion.wins, at=tx.now, listed=True))
    else:
        tx.db.execute(here.values(game_number=None))
        for winner in game.winners:
            champion = Champion(winner, game.money[winner], 1)
            _begin(tx, sitting, champion)
    return replace(sitting.notes, counted=True, champion=champion)


def carry_over(tx: Transaction, won: Sitting, defence: Sitting) -> None:
    moved = update(reigns).where(reigns.c.game_number == won.number)
    tx.db.execute(moved.values(game_number=defence.number))


def end_reign(tx: Transaction, sitting: Sitting) -> Notes:
    """End the reign that stands in a game. What it has won stays in the top ten."""
    ended = update(reigns).where(reigns.c.game_number == sitting.number)
    tx.db.execute(ended.values(game_number=None))
    return replace(sitting.notes, reign_ended=sitting.notes.champion is not None)


def reigning_games(tx: Transaction, ledger: str) -> list[Sitting]:
    """The games in which a ledger's running reigns stand."""
    query = select(tables.games.c.id).join(reigns).where(reigns.c.ledger == ledger)
    return [games.load(tx, game_id) for game_id in tx.db.scalars(query).all()]


def top_ten(tx: Transaction, ledger: str) -> list[Reign]:
    query = (
        select(reigns)
        .where(reigns.c.ledger == ledger, reigns.c.listed)
        .order_by(reigns.c.total.desc(), reigns.c.at, reigns.c.id)
        .limit(10)
    )
    return [
        Reign(row.name, row.total, row.wins, row.at, reigning=row.game_number is not None)
        for row in tx.db.execute(query)
    ]


def reset_top_ten(tx: Transaction, ledger: str) -> None:
    """A reigning champion keeps their total, and is listed again at their next win."""
    tx.db.execute(update(reigns).where(reigns.c.ledger == ledger).values(listed=False))


def _begin(tx: Transaction, sitting: Sitting, champion: Champion) -> None:
    for ledger in ledgers.fed_by(sitting):
        reign = insert(reigns).values(
            ledger=ledger,
            player_key=ledgers.player_key(sitting, champion.seat),
            name=sitting.names[champion.seat],
            total=champion.total,
            wins=champion.wins,
            at=tx.now,
            game_number=sitting.number,
            listed=True,
        )
        tx.db.execute(reign)
