"""CONFLUX's reigns and their top ten."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Row, delete, insert, select, update

from tidehall import conflux
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import ledgers, lists, storage
from tidehall.house.games.hosted_game import Champion, Notes, Sitting
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import reigns

_GAMES = select(tables.games.c.id).join(reigns)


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
    if defending and game.winners == (defending.seat,):
        total = reigns.c.total + game.money[defending.seat]
        longer = here.values(total=total, wins=reigns.c.wins + 1, at=tx.now, listed=True)
        reign = tx.db.execute(longer.returning(reigns)).first()
    else:
        tx.db.execute(here.values(game_number=None))
        reign = None
    if not game.winners:
        return replace(sitting.notes, counted=True, champion=None)
    (winner,) = game.winners
    reign = reign or _begin(tx, sitting, winner, game.money[winner])
    champion = Champion(winner, reign.total, reign.wins)
    return replace(sitting.notes, counted=True, champion=champion, reign_id=reign.id)


def take_the_stage(tx: Transaction, starting: Sitting) -> Notes:
    """Carry a reign into the game that defends it. Any other game is two new players."""
    notes = starting.notes
    standing = None
    if notes.champion and notes.predecessor:
        won = storage.load(tx, notes.predecessor)
        same_scores = reigns.c.ledger == ledgers.of_reign(starting, notes.champion.seat)
        moved = update(reigns).where(reigns.c.game_number == won.number, same_scores)
        standing = tx.db.scalar(moved.values(game_number=starting.number).returning(reigns.c.id))
    if not starting.local:
        players = [ledgers.own(account_id) for account_id in starting.account_ids]
        held = _GAMES.where(reigns.c.ledger == "live", reigns.c.player_key.in_(players))
        for game_id in tx.db.scalars(held.where(tables.games.c.status == "over")).all():
            won = storage.load(tx, game_id, lock=True)
            # A champion who has already set up a defence keeps the reign for it.
            if won.may_continue:
                storage.save(tx, won, replace(won, notes=end_reign(tx, won)))
    return notes if standing else replace(notes, champion=None)


def strike(tx: Transaction, sitting: Sitting) -> None:
    """Take a finished game out of the reign that it added to."""
    game, reign = sitting.game, reigns.c.id == sitting.notes.reign_id
    assert isinstance(game, conflux.Game)
    for winner in game.winners:
        total = reigns.c.total - game.money[winner]
        tx.db.execute(update(reigns).where(reign).values(total=total, wins=reigns.c.wins - 1))
        tx.db.execute(delete(reigns).where(reign, reigns.c.wins == 0))


def add_up_again(tx: Transaction) -> None:
    """Make every reign the sum of the wins that can still be read, after one has been lost."""
    wins = defaultdict[int | None, list[int]](list)
    finished = select(tables.games.c.id).filter_by(kind="conflux", status="over")
    for sitting in lists.readable(tx, tx.db.scalars(finished).all()):
        if sitting.notes.counted and isinstance(sitting.game, conflux.Game):
            wins[sitting.notes.reign_id] += [sitting.game.money[n] for n in sitting.game.winners]
    for row in tx.db.execute(select(reigns)).all():
        if row.wins != len(won := wins[row.id]):
            tx.db.execute(update(reigns).filter_by(id=row.id).values(total=sum(won), wins=len(won)))
    tx.db.execute(delete(reigns).filter_by(wins=0))


def end_reign(tx: Transaction, sitting: Sitting) -> Notes:
    """End the reign that stands in a game. What it has won stays in the top ten."""
    ended = update(reigns).where(reigns.c.game_number == sitting.number)
    tx.db.execute(ended.values(game_number=None))
    return replace(sitting.notes, reign_ended=sitting.notes.champion is not None)


def saved_games(tx: Transaction, account: Account) -> list[Sitting]:
    """The account's own CONFLUX game, if it is unfinished or its winner may continue."""
    unfinished = [each for each in lists.open_games(tx, account) if each.kind == "conflux"]
    won = _GAMES.where(reigns.c.ledger == ledgers.own(account.id), tables.games.c.status == "over")
    reigning = lists.readable(tx, tx.db.scalars(won).all())
    return [each for each in (*unfinished, *reigning) if each.local]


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


def _begin(tx: Transaction, sitting: Sitting, seat: int, total: int) -> Row[*tuple[Any, ...]]:
    reign = insert(reigns).values(
        ledger=ledgers.of_reign(sitting, seat),
        player_key=ledgers.player_key(sitting, seat),
        name=sitting.names[seat],
        total=total,
        wins=1,
        at=tx.now,
        game_number=sitting.number,
        listed=True,
    )
    return tx.db.execute(reign.returning(reigns)).one()
