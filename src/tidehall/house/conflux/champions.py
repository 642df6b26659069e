"""CONFLUX's reigns and their top ten. A reign's total is the sum of its wins' results."""

from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import and_, delete, func, insert, or_, select, update

from tidehall.house.conflux.state import (
    Champion,
    ConfluxGame,
    ConfluxState,
    is_conflux,
    may_continue,
)
from tidehall.house.games import ledgers, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import AccountId, Ledger, SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, reign_wins, reigns, results

WON_GAMES = select(games.c.id).join(reigns).where(games.c.status == "over")
"""The finished games whose winners still reign."""


@dataclass(frozen=True)
class Reign:
    name: str
    total: int
    wins: int
    at: datetime
    """The latest win."""
    reigning: bool


def crown(tx: Transaction, game: ConfluxGame) -> Champion | None:
    """Extend, end or begin a reign with a game that has just ended."""
    winner = next((seat for seat in game.seat_numbers if game.results[seat].won), None)
    defender = game.state.champion
    if not defender or defender.seat != winner:
        end_reign(tx, game)
    if winner is None or (ledger := game.results[winner].ledger) is None:
        return None
    defended = tx.db.scalar(select(reigns.c.id).filter_by(game_number=game.number))
    reign_id = defended or _begin(tx, game, winner, ledger)
    tx.db.execute(insert(reign_wins).values(game_number=game.number, reign_id=reign_id))
    tx.db.execute(update(reigns).filter_by(id=reign_id).values(at=tx.now, listed=True))
    return Champion(winner, *_add_up(tx, reign_id))


def carry_reign(tx: Transaction, starting: ConfluxGame) -> ConfluxState:
    """Move a reign into the game that defends it. Any other online game ends a player's reign."""
    state, carried = starting.state, None
    if state.champion and starting.predecessor:
        won = storage.load(tx, starting.predecessor)
        ledger = ledgers.of_seat(starting, state.champion.seat, private=state.private)
        reign = update(reigns).filter_by(game_number=won.number, ledger=ledger)
        carried = tx.db.scalar(reign.values(game_number=starting.number).returning(reigns.c.id))
    if not starting.local:
        _end_idle_reigns(tx, starting.account_ids)
    return state if carried else replace(state, champion=None)


def end_reign(tx: Transaction, game: ConfluxGame) -> ConfluxState:
    """End the reign that stands in a game. What it has won stays in the top ten."""
    tx.db.execute(update(reigns).filter_by(game_number=game.number).values(game_number=None))
    return replace(game.state, reign_ended=game.state.champion is not None)


def strike(tx: Transaction, number: int) -> None:
    """Take a game out of the reign that it added to, and end any reign that stands in it."""
    tx.db.execute(update(reigns).filter_by(game_number=number).values(game_number=None))
    struck = delete(reign_wins).filter_by(game_number=number).returning(reign_wins.c.reign_id)
    if reign_id := tx.db.scalar(struck):
        _add_up(tx, reign_id)
        tx.db.execute(delete(reigns).filter_by(id=reign_id, wins=0))


def top_ten(tx: Transaction, ledger: Ledger) -> list[Reign]:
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


def reset_top_ten(tx: Transaction, account_id: AccountId) -> None:
    """Empty an account's own. A reigning champion is listed again at their next win."""
    tx.db.execute(update(reigns).filter_by(ledger=ledgers.own(account_id)).values(listed=False))


def erase(tx: Transaction, account_id: AccountId) -> None:
    """Delete an account's own top ten, and its reigns in the house's."""
    key = ledgers.account_key(account_id)
    in_the_house = and_(reigns.c.ledger == ledgers.LIVE, reigns.c.player_key == key)
    tx.db.execute(
        delete(reigns).where(or_(reigns.c.ledger == ledgers.own(account_id), in_the_house))
    )


def _end_idle_reigns(tx: Transaction, account_ids: set[AccountId]) -> None:
    keys = [ledgers.account_key(account_id) for account_id in account_ids]
    held = WON_GAMES.where(reigns.c.ledger == ledgers.LIVE, reigns.c.player_key.in_(keys))
    for game_id in tx.db.scalars(held).all():
        won = storage.load(tx, game_id, lock=True)
        # A champion who has already set up a defence keeps the reign for it.
        if is_conflux(won) and may_continue(won):
            storage.save_state(tx, won, end_reign(tx, won))


def _begin(tx: Transaction, game: HostedGame, seat: SeatNumber, ledger: Ledger) -> int:
    reign = insert(reigns).values(
        ledger=ledger,
        player_key=ledgers.player_key(ledger, game.seats[seat]),
        name=game.names[seat],
        total=0,
        wins=0,
        at=tx.now,
        game_number=game.number,
        listed=True,
    )
    return int(tx.db.execute(reign.returning(reigns.c.id)).scalar_one())


def _add_up(tx: Transaction, reign_id: int) -> tuple[int, int]:
    """Store and return a reign's total and its number of wins."""
    won = select(reign_wins.c.game_number).filter_by(reign_id=reign_id)
    sums = select(func.coalesce(func.sum(results.c.score), 0), func.count())
    total, wins = tx.db.execute(sums.where(results.c.game_number.in_(won), results.c.won)).one()
    tx.db.execute(update(reigns).filter_by(id=reign_id).values(total=total, wins=wins))
    return total, wins
