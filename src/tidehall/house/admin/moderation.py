"""Keeping order: muting and banning, resetting a password, removing posts and voiding games."""

from sqlalchemy import delete, select, update

from tidehall.errors import Refusal
from tidehall.house import walls
from tidehall.house.accounts import accounts, identities, links, passwords
from tidehall.house.accounts.accounts import Account, Standing
from tidehall.house.admin import unlinking
from tidehall.house.clocks import timeouts
from tidehall.house.club import invitations, log, owners, ownership
from tidehall.house.club.owners import Actor
from tidehall.house.games import lists, results, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.rows import AnyRow
from tidehall.house.live import topics, watching
from tidehall.house.notices import channels
from tidehall.house.today import counts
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


def set_standing(tx: Transaction, who: Who, standing: Standing, *, actor: Actor = None) -> Account:
    """A ban also resigns the account's games, so that nobody waits for it."""
    owners.check(tx, actor)
    account = named(tx, who)
    if account.standing == standing:
        return account
    if (account.standing, standing) == ("banned", "muted"):
        raise Refusal("is_banned", "{name} is banned; pardon them first", name=account.name)
    if standing == "banned":
        ownership.check_removable(account, actor)
        # So that a pardon does not hand the house back as well.
        ownership.set_owner(tx, account, owner=False, actor=actor)
    tx.db.execute(update(tables.accounts).filter_by(id=account.id).values(standing=standing))
    if standing == "banned":
        links.withdraw(tx, account.id, "sign_in", "password")
        invitations.revoke_all_by(tx, account)
        timeouts.withdraw(tx, account)
    counts.update_for_account(tx, account.id)
    watching.mark_changed(tx, topics.of_account(account.id))
    log.note(tx, actor, _action(account.standing, standing), account)
    return account


def reset_password(
    tx: Transaction, who: Who, password_hash: str, *, actor: Actor = None
) -> Account:
    """Tokens, links, SSH keys, callers and notices go too: it may have been in the wrong hands."""
    owners.check(tx, actor)
    accounts.home(tx)
    account = named(tx, who)
    unlinking.undo_links(tx, account, actor=actor)
    passwords.store(tx, account, password_hash)
    tx.db.execute(delete(tables.tokens).filter_by(account_id=account.id))
    identities.remove_ssh_keys(tx, account)
    channels.stop_all(tx, account)
    log.note(tx, actor, "reset_password", account)
    return account


def remove_post(tx: Transaction, post_id: int, *, actor: Actor = None) -> None:
    owners.check(tx, actor)
    author = walls.author_of(tx, post_id)
    log.note(tx, actor, "remove_post", author, text=walls.by_id(tx, [post_id])[post_id].text)
    walls.remove(tx, post_id)


def void(
    tx: Transaction, id_or_number: str, *, actor: Actor = None
) -> tuple[int, HostedGame | None]:
    """Gives the game's number, and the game unless it is damaged beyond repair."""
    owners.check(tx, actor)
    stored = game_meant_by(tx, id_or_number)
    if stored is None:
        raise Refusal("not_found", "there is no such game")
    if stored.voided and (whole := lists.readable(tx, [stored.id])):
        return stored.number, whole[0]
    voided = results.void(tx, stored.id)
    log.note(tx, actor, "void", game=stored.number, id=stored.id)
    return stored.number, voided


def game_meant_by(tx: Transaction, id_or_number: str) -> AnyRow | None:
    """The game's number, its id, and whether it is void."""
    games = tables.games.c
    query = select(games.number, games.id, games.voided).where(games.status != storage.REMOVED)
    if id_or_number.isdecimal() and len(id_or_number) <= _LONGEST_NUMBER:
        return tx.db.execute(query.filter_by(number=int(id_or_number))).first()
    if id_or_number.isascii() and id_or_number.isalnum():
        return tx.db.execute(query.filter_by(id=id_or_number.lower())).first()
    return None


def _action(before: Standing, after: Standing) -> log.Action:
    if after == "good":
        return "pardon" if before == "banned" else "unmute"
    return "ban" if after == "banned" else "mute"
