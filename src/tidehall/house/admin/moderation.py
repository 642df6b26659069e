"""What the operator can do to accounts and games."""

from dataclasses import replace

from sqlalchemy import delete, select, update

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts, identities, passwords
from tidehall.house.accounts.accounts import Account, Standing
from tidehall.house.admin import audit
from tidehall.house.clocks import timeouts
from tidehall.house.conflux import champions
from tidehall.house.flut import rankings
from tidehall.house.games import seating, storage
from tidehall.house.games.hosted_game import Sitting
from tidehall.house.transaction import Transaction
from tidehall.store import tables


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
    own = update(tables.accounts).where(tables.accounts.c.id == account.id)
    tx.db.execute(own.values(standing=standing))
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


def void(tx: Transaction, game: str) -> Sitting:
    """Make a game, given by id or number, count nowhere: stop it, or take it out of the scores."""
    sitting = storage.load(tx, _id_of(tx, game), lock=True)
    if sitting.notes.counted and sitting.kind == "flut":
        rankings.strike(tx, sitting.number)
    elif sitting.notes.counted:
        champions.strike(tx, sitting)
    sitting = seating.call_off(tx, sitting)
    notes = replace(sitting.notes, voided=True, counted=False, entered_hall=(), champion=None)
    return storage.save(tx, sitting, replace(sitting, notes=notes))


def remove_damaged(tx: Transaction, game: str) -> int | None:
    """If a game does not follow from its log, delete it and what it won, and give its number."""
    game, columns = _id_of(tx, game), tables.games.c
    try:
        if not any(audit.check_log(tx, storage.load(tx, game, lock=True))):
            return None
    except Refusal as refusal:
        if refusal.code == "not_found":
            raise
    number, kind = tx.db.execute(select(columns.number, columns.kind).filter_by(id=game)).one()
    rankings.strike(tx, number)
    tx.db.execute(delete(tables.games).filter_by(number=number))
    if kind != "flut":
        champions.add_up_again(tx)
    return int(number)


def _id_of(tx: Transaction, game: str) -> str:
    if game.isdecimal() and len(game) < 10:
        return tx.db.scalar(select(tables.games.c.id).filter_by(number=int(game))) or game
    return game
