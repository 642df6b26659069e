"""What the operator can do to accounts and games."""

from sqlalchemy import delete, select, update

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts, identities, passwords
from tidehall.house.accounts.accounts import Account, Standing
from tidehall.house.clocks import timeouts
from tidehall.house.games import results, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.transaction import Transaction
from tidehall.store import tables

# Longer than this, digits are not a game's number, and would not fit the column.
_LONGEST_NUMBER = 9


def named(tx: Transaction, name: str) -> Account:
    account = accounts.by_name(tx, name)
    if account is None:
        raise Refusal("not_found", "there is no account called {name}", name=name)
    return account


def set_standing(tx: Transaction, name: str, standing: Standing) -> Account:
    """A ban also resigns the account's games, so that nobody waits for it."""
    account = named(tx, name)
    if (account.standing, standing) == ("banned", "muted"):
        raise Refusal("banned", "{name} is banned; pardon them first", name=account.name)
    tx.db.execute(update(tables.accounts).filter_by(id=account.id).values(standing=standing))
    if standing == "banned":
        timeouts.withdraw(tx, account)
    return account


def reset_password(tx: Transaction, name: str, password_hash: str) -> Account:
    """Every token and SSH key goes too, since the account may have been in the wrong hands."""
    accounts.home(tx)
    account = named(tx, name)
    passwords.store(tx, account, password_hash)
    tx.db.execute(delete(tables.tokens).filter_by(account_id=account.id))
    identities.remove_ssh_keys(tx, account)
    return account


def void(tx: Transaction, id_or_number: str) -> tuple[int, HostedGame | None]:
    """Gives the game's number, and the game unless it is damaged beyond repair."""
    game_id = id_or_number
    if id_or_number.isdecimal() and len(id_or_number) <= _LONGEST_NUMBER:
        numbered = select(tables.games.c.id).filter_by(number=int(id_or_number))
        game_id = tx.db.scalar(numbered) or game_id
    return storage.stored_row(tx, game_id, lock=True).number, results.void(tx, game_id)
