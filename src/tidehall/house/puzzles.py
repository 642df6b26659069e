"""The phrases, and drawing one that the players have not had yet."""

from collections.abc import Collection

from sqlalchemy import delete, insert, select

from tidehall.house.transaction import Transaction
from tidehall.phrasebook import built_in
from tidehall.store.tables import played_phrases


def draw(tx: Transaction, account_ids: Collection[int]) -> str:
    """A phrase new to every account if there is one, and otherwise new to most of them."""
    phrases = built_in()
    played = {account_id: _played(tx, account_id, phrases) for account_id in account_ids}
    repeats = {phrase: sum(phrase in seen for seen in played.values()) for phrase in phrases}
    fewest = min(repeats.values())
    drawn = tx.chance.choice([phrase for phrase in phrases if repeats[phrase] == fewest])
    for account_id, seen in played.items():
        if drawn not in seen:
            tx.db.execute(insert(played_phrases).values(account_id=account_id, phrase=drawn))
    return drawn


def _played(tx: Transaction, account_id: int, phrases: tuple[str, ...]) -> set[str]:
    """An account that has had them all starts again."""
    own = played_phrases.c.account_id == account_id
    seen = set(tx.db.scalars(select(played_phrases.c.phrase).where(own)))
    if not seen.issuperset(phrases):
        return seen
    tx.db.execute(delete(played_phrases).where(own))
    return set()
