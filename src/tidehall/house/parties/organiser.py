"""How the rest of the house calls on parties: for a move, a deadline, a restart or a ban."""

from dataclasses import replace
from datetime import datetime

from sqlalchemy import func, select, true, update

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import FORMER_PLAYER, Account
from tidehall.house.games import organisers, pausing
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.organisers import Organiser
from tidehall.house.parties import clearing, playing, storage
from tidehall.house.parties.party import Member, Party
from tidehall.house.transaction import Transaction
from tidehall.store.tables import parties


class Parties(Organiser):
    name = playing.ORGANISER

    def follow(self, tx: Transaction, before: HostedGame, after: HostedGame) -> HostedGame:
        return playing.follow(tx, int(organisers.key_in(after.terms.event)), before, after)

    def next_deadline(self, tx: Transaction) -> datetime | None:
        earliest: datetime | None = tx.db.scalar(select(func.min(parties.c.wake_at)))
        return earliest

    def wake(self, tx: Transaction) -> None:
        due = select(parties.c.number).where(parties.c.wake_at <= tx.now)
        number = tx.db.scalar(due.order_by(parties.c.wake_at).limit(1))
        if number is None:
            return
        party = next(iter(storage.found_by(tx, parties.c.number == number)), None)
        if party is None:
            clearing.step(tx, number)
        elif (idle_at := playing.idle_at(tx, party)) <= tx.now:
            clearing.close(tx, party)
        elif party.next_at:
            _start_after_countdown(tx, party)
        else:
            tx.db.execute(update(parties).filter_by(number=number).values(wake_at=idle_at))

    def server_started(self, tx: Transaction) -> None:
        """Phones need a moment to come back, so a countdown or an offer to solve starts again."""
        for party in storage.found_by(tx, true()):
            if playing.idle_at(tx, party) <= tx.now:
                clearing.close(tx, party)
            elif party.running and (game := playing.load_game(tx, party)):
                pausing.restart_offer(tx, game)
            else:
                storage.save(tx, party, replace(party, next_at=None))

    def withdraw(self, tx: Transaction, account: Account) -> None:
        for party in storage.found_by(tx, parties.c.host_id == account.id):
            clearing.close(tx, party)
        for party in storage.with_member(tx, account.id):
            member = party.member_of(account.id)
            assert member
            # The name goes first, because a seat that nobody takes over keeps its last one.
            nameless = party.with_members([replace(member, name=FORMER_PLAYER)])
            party = playing.save_members(tx, party, nameless)
            nobody = Member(member.number, FORMER_PLAYER, attendance="removed")
            playing.save_members(tx, party, party.with_members([nobody]))


def _start_after_countdown(tx: Transaction, party: Party) -> None:
    try:
        playing.start(tx, party)
    except Refusal as refusal:
        if refusal.code == "unavailable":
            raise
        # As when the pack has been removed. The host is told why on starting the game by hand.
        storage.save(tx, party, replace(party, goes_on=False))
