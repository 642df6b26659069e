"""Clearing idle parties away, with their games and their guests."""

from sqlalchemy import delete, select, update

from tidehall.house.accounts import party_guests
from tidehall.house.games import organisers
from tidehall.house.live import topics, watching
from tidehall.house.parties import hosting, playing, storage
from tidehall.house.parties.party import Party
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, parties, party_members

GAMES_IN_A_STEP = 10


def close(tx: Transaction, party: Party) -> None:
    """From now on its code finds nothing. The sweeper deletes the rest, in steps."""
    hosting.finish(tx, party)
    tx.db.execute(update(parties).filter_by(number=party.number).values(state={}, wake_at=tx.now))
    watching.mark_changed(tx, storage.topic_of(party.number))


def step(tx: Transaction, number: int) -> None:
    event = organisers.event_of(playing.ORGANISER, number)
    game_ids = tx.db.scalars(select(games.c.id).filter_by(event=event).limit(GAMES_IN_A_STEP)).all()
    if game_ids:
        tx.db.execute(delete(games).where(games.c.id.in_(game_ids)))
        topics.forget(tx, [topics.of_wall(game_id) for game_id in game_ids])
        return
    guests = tx.db.scalars(select(party_members.c.account_id).filter_by(party_number=number)).all()
    tx.db.execute(delete(parties).filter_by(number=number))
    gone = party_guests.remove_unless_at_a_party(tx, guests, storage.KEPT_IDLE)
    topics.forget(tx, [storage.topic_of(number), *map(topics.of_account, gone)])
