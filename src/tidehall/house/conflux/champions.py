"""CONFLUX's reigns and their top ten. A reign's total is the sum of its wins' results."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import ColumnElement, and_, delete, func, insert, or_, select, update

from tidehall.house.accounts import names
from tidehall.house.bbs import affiliations
from tidehall.house.conflux.state import (
    Champion,
    ConfluxGame,
    ConfluxState,
    is_conflux,
)
from tidehall.house.games import default_names, ledgers, lists, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import AccountId, Ledger, SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, reign_wins, reigns, results, seats


@dataclass(frozen=True)
class Win:
    game_id: str
    seat: int


@dataclass(frozen=True)
class Reign:
    name: str
    total: int
    wins: int
    at: datetime
    """The latest win."""
    reigning: bool
    board: str | None = None
    """The BBS that the player calls from."""
    unnamed: Win | None = None
    """For Player 1 or the like at one's own screen: a win in which to give the reign a name."""


def held_by(tx: Transaction, account_id: AccountId) -> dict[int, ConfluxGame]:
    """The reigns that go on, of an account and of those at its screen: the game of each, by id."""
    standing = select(reigns.c.id, games.c.id.label("game_id")).join_from(reigns, games)
    return {
        row.id: game
        for row in tx.db.execute(standing.where(_of_account(account_id))).all()
        for game in lists.readable(tx, [row.game_id])
        if is_conflux(game)
    }


def ends_when_started(
    tx: Transaction, won: ConfluxGame, other: HostedGame, sat_down: datetime
) -> bool:
    """Whether the champion chose `other` in place of Winner Continues, which ends the reign."""
    chosen_since = won.ended_at is not None and won.ended_at <= sat_down
    instead = is_conflux(other) and won.local == other.local and won.id != other.predecessor
    # Nobody chooses when a party or a tournament gives them a game.
    return chosen_since and instead and not other.terms.event and not _is_defended(tx, won)


def crown(tx: Transaction, game: ConfluxGame) -> ConfluxState:
    """Extend, end or begin a reign with a game that has just ended."""
    winner = next((seat for seat in game.seat_numbers if game.results[seat].won), None)
    defender = game.state.champion
    if not defender or defender.seat != winner:
        end_reign(tx, game)
    if winner is None or (ledger := game.results[winner].ledger) is None:
        return replace(game.state, champion=None)
    defended = tx.db.scalar(select(reigns.c.id).filter_by(game_number=game.number))
    reign_id = defended or _begin(tx, game, winner, ledger)
    tx.db.execute(insert(reign_wins).values(game_number=game.number, reign_id=reign_id))
    tx.db.execute(update(reigns).filter_by(id=reign_id).values(at=tx.now, listed=True))
    state = replace(game.state, champion=Champion(winner, *_add_up(tx, reign_id)))
    if game.terms.event:
        # A tournament chooses the next opponent, so a win in it is a whole reign, beside any other.
        return end_reign(tx, game)
    return _keep_one_reign(tx, replace(game, state=state), reign_id)


def carry_reign(tx: Transaction, starting: ConfluxGame) -> ConfluxState:
    """Move a reign into the game that defends it. Any other game ends the players' reigns."""
    waited = storage.load(tx, starting.id)
    for account_id in sorted(starting.account_ids):
        waited_online = account_id in waited.account_ids and not starting.local
        sat_down = waited.timing.since if waited_online else tx.now
        for won in held_by(tx, account_id).values():
            if ends_when_started(tx, won, starting, sat_down):
                _close(tx, won.id)
    state = starting.state
    if state.champion and starting.predecessor:
        ledger = ledgers.of_seat(starting, state.champion.seat, private=state.private)
        won_number = storage.load(tx, starting.predecessor).number
        reign = update(reigns).filter_by(game_number=won_number, ledger=ledger)
        if tx.db.execute(reign.values(game_number=starting.number)).rowcount:
            _close(tx, starting.predecessor)
            return state
    return replace(state, champion=None)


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
    rows = tx.db.execute(query).all()
    # In an account's own list, one name can hold a reign at its screen and another online.
    richest = {row.player_key: row.id for row in reversed(rows) if row.game_number is not None}
    boards = affiliations.in_ledger(tx, ledger, [row.player_key for row in rows])
    return [
        Reign(
            row.name,
            row.total,
            row.wins,
            row.at,
            reigning=row.id in richest.values(),
            board=boards.get(row.player_key),
            unnamed=None if ledger in ledgers.OF_THE_HOUSE else _unnamed_win(tx, row.id, row.name),
        )
        for row in rows
    ]


def reset_top_ten(tx: Transaction, account_id: AccountId) -> None:
    """Empty an account's own. A reigning champion is listed again at their next win."""
    tx.db.execute(update(reigns).filter_by(ledger=ledgers.own(account_id)).values(listed=False))


def erase(tx: Transaction, account_id: AccountId) -> None:
    """Delete an account's own top ten, and its reigns in the house's."""
    tx.db.execute(delete(reigns).where(_of_account(account_id)))


def rename_in_the_house(tx: Transaction, account_id: AccountId, name: str) -> None:
    own = update(reigns).filter_by(ledger=ledgers.LIVE, player_key=ledgers.account_key(account_id))
    tx.db.execute(own.values(name=name))


def games_of_reign(tx: Transaction, number: int) -> set[int]:
    """Of the reign that a game adds to or defends: its wins, and the game that it stands in."""
    added_to = tx.db.scalar(select(reign_wins.c.reign_id).filter_by(game_number=number))
    reign_id = added_to or tx.db.scalar(select(reigns.c.id).filter_by(game_number=number))
    won = select(reign_wins.c.game_number).filter_by(reign_id=reign_id)
    standing = select(reigns.c.game_number).filter_by(id=reign_id)
    return set(filter(None, tx.db.scalars(won.union(standing)))) if reign_id else set()


def follow_renamed_seats(tx: Transaction, numbers: Collection[int]) -> None:
    """A reign in an account's own top ten goes by the name of the seat that won these games."""
    won = and_(results.c.game_number == seats.c.game_number, results.c.seat == seats.c.seat)
    winners = (
        select(reign_wins.c.reign_id, seats.c.name)
        .join(seats, seats.c.game_number == reign_wins.c.game_number)
        .join(results, won)
        .where(reign_wins.c.game_number.in_(numbers), results.c.won)
        .where(results.c.ledger.not_in(ledgers.OF_THE_HOUSE))
    )
    by_name = defaultdict(set)
    for reign_id, name in tx.db.execute(winners):
        by_name[name].add(reign_id)
    for name, reign_ids in by_name.items():
        theirs = update(reigns).where(reigns.c.id.in_(reign_ids))
        tx.db.execute(theirs.values(name=name, player_key=names.key(name)))


def _unnamed_win(tx: Transaction, reign_id: int, name: str) -> Win | None:
    if not default_names.is_default(name):
        return None
    latest = select(func.max(reign_wins.c.game_number)).filter_by(reign_id=reign_id)
    found = lists.found_by(tx, select(games.c.id).where(games.c.number == latest.scalar_subquery()))
    wins = (Win(game.id, seat) for game in found for seat in default_names.unnamed(game))
    return next(wins, None)


def _of_account(account_id: AccountId) -> ColumnElement[bool]:
    key = ledgers.account_key(account_id)
    in_the_house = and_(reigns.c.ledger == ledgers.LIVE, reigns.c.player_key == key)
    return or_(reigns.c.ledger == ledgers.own(account_id), in_the_house)


def _keep_one_reign(tx: Transaction, won: ConfluxGame, reign_id: int) -> ConfluxState:
    """After two games at once, the later win goes on, unless the other is being defended."""
    this = reigns.alias()
    same_player = and_(this.c.ledger == reigns.c.ledger, this.c.player_key == reigns.c.player_key)
    others = select(games.c.id).join_from(reigns, games).join(this, same_player)
    others = others.where(this.c.id == reign_id, reigns.c.id != reign_id)
    for other in lists.found_by(tx, others.where(games.c.mode == won.terms.mode)):
        if is_conflux(other) and _is_defended(tx, other):
            return end_reign(tx, won)
        _close(tx, other.id)
    return won.state


def _is_defended(tx: Transaction, game: ConfluxGame) -> bool:
    """Whether the champion of the reign that stands in a game is playing, or waiting to."""
    if game.active or not (game.successor and game.state.champion):
        return game.active
    champion = game.seats[game.state.champion.seat].account_id
    return any(
        each.active and champion in each.account_ids
        for each in lists.readable(tx, [game.successor])
    )


def _close(tx: Transaction, game_id: str) -> None:
    """Leave no reign in a finished game, so that it offers Winner Continues no more."""
    won = storage.load(tx, game_id, lock=True)
    if is_conflux(won):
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
    # A reign is listed once it has won money, so not for an opponent who resigned at once.
    listed = reigns.c.listed if total else False
    tx.db.execute(
        update(reigns).filter_by(id=reign_id).values(total=total, wins=wins, listed=listed)
    )
    return total, wins
