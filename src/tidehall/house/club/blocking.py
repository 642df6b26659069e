"""Making and lifting a block. The blocked player is not told of either."""

from sqlalchemy import delete, insert, select

from tidehall.errors import Refusal
from tidehall.house.accounts import blocks
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import challenges
from tidehall.house.live import topics, watching
from tidehall.house.players import finding
from tidehall.house.transaction import Transaction
from tidehall.store import tables

MAX_BLOCKS = 500


def block(tx: Transaction, account: Account, name: str) -> None:
    """The two are parted in every game that waits. One that they are playing goes on."""
    other = finding.named(tx, name)
    if other.id == account.id:
        raise Refusal("bad_request", "you cannot block yourself")
    blocked = set(tx.db.scalars(blocks.blocked_by(account.id)))
    if other.id in blocked:
        return
    if len(blocked) >= MAX_BLOCKS:
        raise Refusal(
            "too_many", "you have blocked {limit} players; unblock one first", limit=MAX_BLOCKS
        )
    tx.db.execute(insert(tables.blocks).values(account_id=account.id, blocked_id=other.id))
    challenges.withdraw_between(tx, account.id, other.id)
    _refresh_alerts(tx, account)


def unblock(tx: Transaction, account: Account, name: str) -> None:
    other = finding.named(tx, name)
    tx.db.execute(delete(tables.blocks).filter_by(account_id=account.id, blocked_id=other.id))
    _refresh_alerts(tx, account)


def _refresh_alerts(tx: Transaction, account: Account) -> None:
    """They may quote what the other player wrote."""
    watching.mark_changed(tx, topics.of_account(account.id))


def blocked_names(tx: Transaction, account: Account) -> list[str]:
    columns = tables.accounts.c
    blocked = select(columns.name).where(columns.id.in_(blocks.blocked_by(account.id)))
    return list(tx.db.scalars(blocked.order_by(columns.name_key)))


def forget(tx: Transaction, account: Account) -> None:
    """The blocks that a deleted account has made, and those against it."""
    columns = tables.blocks.c
    either = (columns.account_id == account.id) | (columns.blocked_id == account.id)
    tx.db.execute(delete(tables.blocks).where(either))
