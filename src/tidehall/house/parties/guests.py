"""Which games a party's guest may look at, in a house that shows strangers nothing."""

from collections.abc import Collection

from sqlalchemy import select

from tidehall.house.games import organisers
from tidehall.house.ids import AccountId
from tidehall.house.parties import playing
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, party_members


def may_watch(tx: Transaction, guest_id: AccountId, game_ids: Collection[str]) -> bool:
    """Whether all of the games are those of a party that the guest has joined."""
    joined = tx.db.scalars(select(party_members.c.party_number).filter_by(account_id=guest_id))
    events = [organisers.event_of(playing.ORGANISER, number) for number in joined]
    own = select(games.c.id).where(games.c.id.in_(game_ids), games.c.event.in_(events))
    return set(tx.db.scalars(own)) == set(game_ids)
