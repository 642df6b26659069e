"""Where it is an account's turn, or soon will be."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from tidehall.house.games import lists
from tidehall.house.games.hosted_game import HostedGame, Pace
from tidehall.house.games.hosting import kind_of
from tidehall.house.house import House
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction


@dataclass(frozen=True)
class Turn:
    game_id: str
    table: int | None
    at: datetime
    """When the turn began, or will."""
    due: bool
    deadline: datetime | None
    """When the account runs out of time there."""
    pace: Pace
    """A tournament's daily game has no table."""
    others: tuple[str, ...]
    """The names of the other players."""


def of_account(tx: Transaction, account_id: AccountId, *, local_daily: bool = False) -> list[Turn]:
    """The account's next turn in each online game, and if asked in its local daily ones."""
    games = lists.open_games(tx, account_id)
    wanted = (game for game in games if not game.local or (local_daily and game.daily))
    return in_games(tx, wanted, account_id, tx.now)


def in_games(
    where: House | Transaction, games: Iterable[HostedGame], account_id: AccountId, now: datetime
) -> list[Turn]:
    """Those that are due come first, and the oldest first among them."""
    found = []
    for game in games:
        seats, kind = game.seats_of(account_id), kind_of(where, game)
        if starts := [at for seat in seats if (at := kind.next_turn(game, seat, now))]:
            clock_stopped = game.timing.paused_at and game.terms.move_seconds
            due = game.due_seat_of(account_id, now) is not None and not clock_stopped
            limits = [at for seat, at in enumerate(game.timing.limits) if at and seat in seats]
            deadline = min(limits, default=None)
            others = tuple(name for seat, name in enumerate(game.names) if seat not in seats)
            table, pace = game.terms.table, game.terms.pace
            found.append(Turn(game.id, table, min(starts), due, deadline, pace, others))
    return sorted(found, key=lambda turn: (not turn.due, turn.at, turn.table or 0))
