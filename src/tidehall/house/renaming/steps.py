"""Renaming an account, in steps that are each too short to hold up other people's moves.

The first step renames the account itself. The progress is stored with every step, so any process
can take the next one.
"""

from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy import delete, insert, select, update

from tidehall.errors import Refusal
from tidehall.house import walls
from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux import champions
from tidehall.house.flut import forgetting
from tidehall.house.games import rows
from tidehall.house.house import House
from tidehall.house.live import topics, watching
from tidehall.house.parties import joining
from tidehall.house.parties import storage as party_storage
from tidehall.house.renaming import seats
from tidehall.house.renaming.seats import Namesakes, NewName
from tidehall.house.tournaments import storage as tournament_storage
from tidehall.house.transaction import Transaction
from tidehall.store.tables import renamings, tournaments


@dataclass(frozen=True)
class Progress:
    change: NewName
    after_game: int | None = 0
    """None once all seats have the new name."""
    unsettled: forgetting.Unsettled = ()
    """The ledgers that know players by name, and must be added up again after that."""


def begin(tx: Transaction, account: Account, name: str, others: Namesakes) -> None:
    """The caller has cleaned the name, and calls `finish` afterwards."""
    # One at a time, since the new name may be one that another account still has on some seats.
    if _unfinished(tx):
        raise Refusal("busy", "another name is being changed; try again in a moment")
    accounts.set_name(tx, account, name)
    change = NewName(account.id, account.name, name, others)
    tx.db.execute(insert(renamings).values(account_id=account.id, progress=Progress(change)))
    _rename_in_the_houses_scores(tx, change)
    _rename_at_parties(tx, change)
    _tell_tournaments(tx, account)
    seats.refresh_kept(tx, account.id)
    watching.mark_changed(tx, topics.of_account(account.id))
    walls.announce_new_name(tx, account)
    step(tx)


async def finish(house: House) -> None:
    """Take the remaining steps, also of a renaming that a stopped process has cut short."""
    unfinished = await house.read(_unfinished) is not None
    while unfinished:
        unfinished = await house.write_step(step)


def step(tx: Transaction) -> bool:
    """Returns whether there is more to do."""
    progress = _unfinished(tx)
    if progress and (progress := _advance(tx, progress)):
        tx.db.execute(update(renamings).values(progress=progress))
        return True
    tx.db.execute(delete(renamings))
    return False


def _unfinished(tx: Transaction) -> Progress | None:
    stored = tx.db.scalar(select(renamings.c.progress))
    return rows.decode(Progress, stored) if stored else None


def _advance(tx: Transaction, progress: Progress) -> Progress | None:
    change = progress.change
    if accounts.by_number(tx, change.account_id) is None:
        # It has been deleted meanwhile, which takes every name off its seats.
        return None
    if progress.after_game is not None:
        renamed, after = seats.rename_some(tx, change, progress.after_game)
        firsts = dict(progress.unsettled)
        for ledger, first in forgetting.own_ledgers_with(tx, renamed):
            firsts[ledger] = min(first, firsts.get(ledger, first))
        return Progress(change, after, list(firsts.items()))
    if unsettled := forgetting.settle_some(tx, progress.unsettled):
        return replace(progress, unsettled=unsettled)
    # A game that ended or was voided meanwhile may have brought the old name back.
    _rename_in_the_houses_scores(tx, change)
    return None


def _rename_in_the_houses_scores(tx: Transaction, change: NewName) -> None:
    forgetting.rename_in_the_houses_scores(tx, change.account_id, change.new)
    champions.rename_in_the_house(tx, change.account_id, change.new)


def _tell_tournaments(tx: Transaction, account: Account) -> None:
    """They store no names, but an open page or a big screen must fetch the new one."""
    own = tournament_storage.joined_or_directed_by(account.id)
    current = select(tournaments.c.id).where(own, tournaments.c.status.in_(("open", "running")))
    for tournament_id in tx.db.scalars(current).all():
        tournament_storage.announce(tx, tournament_id)


def _rename_at_parties(tx: Transaction, change: NewName) -> None:
    """Not where they go by a nickname, or where someone else has the new name."""
    for party in party_storage.with_member(tx, change.account_id):
        member = party.member_of(change.account_id)
        if member and member.name == change.old:
            with suppress(Refusal):
                joining.check_name(party, change.new, member)
                party_storage.save(
                    tx, party, party.with_members([replace(member, name=change.new)])
                )
