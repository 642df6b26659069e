"""How many games an account may have, and make."""

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import lists
from tidehall.house.transaction import Transaction

MAX_OPEN_GAMES = 200


def allow_new_game(tx: Transaction, host: Account) -> None:
    """Refuse an account that makes games too fast, or has too many."""
    tx.spend(rate_limits.NEW_GAMES, host.id)
    check_room(tx, host)


def check_room(tx: Transaction, account: Account) -> None:
    if lists.count_open(tx, account.id) >= MAX_OPEN_GAMES:
        raise Refusal(
            "too_many",
            "you have {limit} unfinished games; finish or discard one first",
            limit=MAX_OPEN_GAMES,
        )
