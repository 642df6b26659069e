"""Changing and deleting a member. Both can take several steps, so they are given the house."""

from dataclasses import dataclass

from tidehall.house import personal_data, renaming
from tidehall.house.accounts import names
from tidehall.house.accounts.accounts import Account, Standing
from tidehall.house.admin import moderation
from tidehall.house.admin.moderation import Who
from tidehall.house.club import log, owners, ownership
from tidehall.house.club.owners import Actor
from tidehall.house.house import House
from tidehall.house.transaction import Transaction


@dataclass(frozen=True)
class Changes:
    """None leaves that as it is."""

    name: str | None = None
    standing: Standing | None = None
    owner: bool | None = None


async def change(house: House, who: Who, changes: Changes, *, actor: Actor = None) -> Account:
    """Make all of the changes or none. Returns the account as it was before."""
    if changes.name is None:
        return await house.write(_change, who, changes, None, actor)
    await renaming.finish(house)
    namesakes = await house.read(_namesakes, who, changes.name, actor)
    before = await house.write(_change, who, changes, namesakes, actor)
    await renaming.finish(house)
    return before


async def delete(house: House, who: Who, *, actor: Actor = None) -> Account:
    """Erase the account as if its holder had asked for that. Returns it as it was."""
    before = await house.write(_close, who, actor)
    await personal_data.finish_erasing(house)
    return before


def _namesakes(tx: Transaction, who: Who, typed: str, actor: Actor) -> renaming.Namesakes | None:
    """None if the account has this name already, even one that a new account could not have."""
    owners.check(tx, actor)
    account = moderation.named(tx, who)
    return None if typed == account.name else renaming.namesakes(tx, account, names.clean(typed))


def _change(
    tx: Transaction,
    who: Who,
    changes: Changes,
    namesakes: renaming.Namesakes | None,
    actor: Actor,
) -> Account:
    owners.check(tx, actor)
    before = moderation.named(tx, who)
    if namesakes and changes.name and (name := names.clean(changes.name)) != before.name:
        renaming.begin(tx, before, name, namesakes)
        log.note(tx, actor, "rename", before, old=before.name, new=name)
    # Another owner must stop being one before a ban. Whoever steps down can do nothing afterwards.
    if changes.owner is False and not (actor and actor.id == before.id):
        ownership.set_owner(tx, before, owner=False, actor=actor)
    if changes.standing:
        moderation.set_standing(tx, before.id, changes.standing, actor=actor)
    if changes.owner is not None:
        ownership.set_owner(tx, moderation.named(tx, before.id), owner=changes.owner, actor=actor)
    return before


def _close(tx: Transaction, who: Who, actor: Actor) -> Account:
    owners.check(tx, actor)
    account = moderation.named(tx, who)
    ownership.check_removable(account, actor)
    personal_data.erase(tx, account)
    log.note(tx, actor, "delete", account)
    return account
