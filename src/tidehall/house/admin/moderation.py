"""What the operator can do to accounts and games."""

from collections import defaultdict

from sqlalchemy import delete, select, update

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts, identities, look_alikes, names, passwords
from tidehall.house.accounts.accounts import Account, Standing
from tidehall.house.clocks import timeouts
from tidehall.house.games import results, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.notices import channels
from tidehall.house.transaction import Transaction
from tidehall.store import tables

# Longer than this, digits are not a game's number, and would not fit the column.
_LONGEST_NUMBER = 9


Who = str | int
"""An account's name, or its number."""


def named(tx: Transaction, who: Who) -> Account:
    if isinstance(who, int):
        if account := accounts.by_number(tx, who):
            return account
        raise Refusal("not_found", "there is no account number {number}", number=who)
    if account := accounts.by_name(tx, who):
        return account
    raise Refusal("not_found", "there is no account called {name}", name=who)


def unclear_names(tx: Transaction) -> dict[str, Account]:
    """The accounts whose name is blank or looks like another's, which an earlier release let in."""
    by_outline = defaultdict(list)
    for account in accounts.everyone(tx):
        by_outline[look_alikes.outline(account.name)].append(account)
    return {
        account.name: account
        for group in by_outline.values()
        for account in group
        if names.is_blank(account.name)
        or any(
            other != account and not look_alikes.differ_plainly(account.name, other.name)
            for other in group
        )
    }


def set_standing(tx: Transaction, who: Who, standing: Standing) -> Account:
    """A ban also resigns the account's games, so that nobody waits for it."""
    account = named(tx, who)
    if (account.standing, standing) == ("banned", "muted"):
        raise Refusal("banned", "{name} is banned; pardon them first", name=account.name)
    tx.db.execute(update(tables.accounts).filter_by(id=account.id).values(standing=standing))
    if standing == "banned":
        timeouts.withdraw(tx, account)
    return account


def reset_password(tx: Transaction, who: Who, password_hash: str) -> Account:
    """Tokens, SSH keys and notices go too, since the account may have been in the wrong hands."""
    accounts.home(tx)
    account = named(tx, who)
    passwords.store(tx, account, password_hash)
    tx.db.execute(delete(tables.tokens).filter_by(account_id=account.id))
    identities.remove_ssh_keys(tx, account)
    channels.stop_all(tx, account)
    return account


def void(tx: Transaction, id_or_number: str) -> tuple[int, HostedGame | None]:
    """Gives the game's number, and the game unless it is damaged beyond repair."""
    game_id = id_or_number
    if id_or_number.isdecimal() and len(id_or_number) <= _LONGEST_NUMBER:
        numbered = select(tables.games.c.id).filter_by(number=int(id_or_number))
        game_id = tx.db.scalar(numbered) or game_id
    return storage.stored_row(tx, game_id, lock=True).number, results.void(tx, game_id)
