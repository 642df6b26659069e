"""An account's one saved game at its own screen: unfinished, or waiting for Winner Continues."""

from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux import champions
from tidehall.house.conflux.state import is_conflux
from tidehall.house.games import lists, seating, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.transaction import Transaction


def find(tx: Transaction, account: Account) -> HostedGame | None:
    return next(iter(_candidates(tx, account)), None)


def reset(tx: Transaction, account: Account) -> None:
    """Discard the saved game, and end any reign at the account's screen."""
    for game in _candidates(tx, account):
        seating.call_off(tx, storage.load(tx, game.id, lock=True))


def _candidates(tx: Transaction, account: Account) -> list[HostedGame]:
    """Usually one at most. Filling a waiting game with a bot can make a second."""
    unfinished = filter(is_conflux, lists.open_games(tx, account.id))
    won = (game for game in champions.held_by(tx, account.id).values() if not game.active)
    return [game for game in (*unfinished, *won) if game.local]
