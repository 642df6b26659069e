"""Loading and saving parties. Every save sets the countdown and tells the party's watchers."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, insert, select, update

from tidehall.errors import Refusal
from tidehall.house.games import rows
from tidehall.house.ids import AccountId
from tidehall.house.live import topics, watching
from tidehall.house.live.topics import Topic
from tidehall.house.live.watching import Change
from tidehall.house.parties import line
from tidehall.house.parties.party import Party
from tidehall.house.transaction import Transaction
from tidehall.store.tables import parties, party_members

COUNTDOWN = timedelta(seconds=20)
"""From a game's end to the next one's start: time for the finale, and a look at the standings."""
KEPT_IDLE = timedelta(hours=12)
FEWEST_PLAYERS = 2


def topic_of(number: int) -> Topic:
    """By number, since a code is given out again."""
    return Topic(f"party:{number}")


def no_such_party() -> Refusal:
    return Refusal("not_found", "there is no party with this code")


def load(tx: Transaction, number: int) -> Party:
    if found := found_by(tx, parties.c.number == number):
        return found[0]
    raise no_such_party()


def found_by(tx: Transaction, wanted: ColumnElement[bool]) -> list[Party]:
    """The newest first."""
    query = select(parties.c.state).where(wanted).order_by(parties.c.number.desc())
    found = []
    for state in tx.db.scalars(query):
        # A party that is being cleared away has no state. A damaged one goes the same way.
        with suppress(ValueError):
            found.append(rows.decode(Party, state))
    return found


def with_member(tx: Transaction, account_id: AccountId) -> list[Party]:
    joined = select(party_members.c.party_number).filter_by(account_id=account_id)
    return found_by(tx, parties.c.number.in_(joined))


def add(tx: Transaction, draft: Party) -> Party:
    """Store a new party, which gets its number here."""
    added = insert(parties).values(code=draft.code, host_id=draft.host_id, wake_at=tx.now)
    party = replace(draft, number=tx.db.execute(added.returning(parties.c.number)).scalar_one())
    return _store(tx, party, party)


def save(tx: Transaction, before: Party, after: Party) -> Party:
    """Save nothing if the party is as it was."""
    if not after.running:
        after = line.ready_for_next_game(after)
    after = _with_countdown(tx, after)
    return before if after == before else _store(tx, before, after)


def _with_countdown(tx: Transaction, party: Party) -> Party:
    held = party.running or party.paused or party.over or len(party.here) < FEWEST_PLAYERS
    if held or not party.goes_on:
        return replace(party, next_at=None)
    return replace(party, next_at=party.next_at or tx.now + COUNTDOWN)


def _store(tx: Transaction, before: Party, after: Party) -> Party:
    topic = topic_of(after.number)
    after = replace(after, revision=topics.next_revision(tx, topic), changed_at=tx.now)
    this_party = update(parties).filter_by(number=after.number)
    tx.db.execute(this_party.values(state=after, wake_at=after.next_at or tx.now + KEPT_IDLE))
    if gone := before.account_ids - after.account_ids:
        listed = delete(party_members).filter_by(party_number=after.number)
        tx.db.execute(listed.where(party_members.c.account_id.in_(gone)))
    for account_id in after.account_ids - before.account_ids:
        row = {"party_number": after.number, "account_id": account_id}
        tx.db.execute(insert(party_members).values(row))
    watching.announce(tx, Change(topic, after.revision, after))
    return after
