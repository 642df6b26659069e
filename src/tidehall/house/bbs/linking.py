"""Which account a board's user plays with: linking them to another, and unlinking them."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, func, insert, select

from tidehall.errors import Refusal
from tidehall.house.accounts import credentials
from tidehall.house.accounts.accounts import Account
from tidehall.house.accounts.credentials import Credential
from tidehall.house.bbs import callers
from tidehall.house.bbs.callers import Caller, Way
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store import tables

MAX_LINKS = 10


@dataclass(frozen=True)
class LinkedCaller:
    id: int
    board: str
    way: Way
    alias: str | None
    """Like the last call, it is unknown for someone who has not called since release 0.1.0."""
    called_at: datetime | None


def count_boards(tx: Transaction) -> int:
    present = select(func.count()).select_from(tables.boards).filter_by(removed=False)
    return tx.db.execute(present).scalar_one()


def of_account(tx: Transaction, account_id: AccountId) -> list[LinkedCaller]:
    """In the order of linking. Those of a removed board are listed, since it may come back."""
    own = tables.callers.c
    query = select(own.id, tables.boards.c.name, own.way, own.alias, own.called_at)
    query = query.join(tables.boards).where(own.account_id == account_id).order_by(own.id)
    return [LinkedCaller(*row) for row in tx.db.execute(query)]


def exported(tx: Transaction, account_id: AccountId) -> list[dict[str, object]]:
    """With the key, which holds the user number."""
    keys = {each.id: each.key for each in callers.found_by(tx, account_id=account_id)}
    return [vars(each) | {"key": keys[each.id]} for each in of_account(tx, account_id)]


def check_room(tx: Transaction, account_id: AccountId) -> None:
    if len(callers.found_by(tx, account_id=account_id)) >= MAX_LINKS:
        raise Refusal(
            "too_many",
            "an account may have {limit} links to a BBS; unlink one first",
            limit=MAX_LINKS,
        )


def move(tx: Transaction, caller: Caller, account: Account) -> Credential:
    """Gives the caller's new credential. Their other open calls end."""
    check_room(tx, account.id)
    # The row is made anew, so that an account's first board stays its first.
    unlink(tx, caller.id)
    row = {name: value for name, value in vars(caller).items() if name != "id"}
    added = insert(tables.callers).values(row | {"account_id": account.id, "linked": True})
    caller_id = tx.db.execute(added.returning(tables.callers.c.id)).scalar_one()
    return credentials.of_caller(tx, account.id, caller_id)


def unlink_own(tx: Transaction, account: Account, caller_id: int) -> None:
    if not callers.found_by(tx, id=caller_id, account_id=account.id):
        raise no_such_caller()
    unlink(tx, caller_id)


def unlink(tx: Transaction, caller_id: int) -> None:
    """Their open calls end, and their next one makes a new account.

    The old account keeps its name, scores and games, even if no way into it is left: an owner's
    sign-in link still reaches it, and until then its clocks run as for anyone who stays away.
    """
    found = callers.found_by(tx, id=caller_id)
    if not found:
        raise no_such_caller()
    tx.db.execute(delete(tables.callers).filter_by(id=caller_id))
    # With a code that they have made, they could link themselves again.
    tx.db.execute(delete(tables.caller_codes).filter_by(account_id=found[0].account_id))


def no_such_caller() -> Refusal:
    return Refusal("not_found", "there is no such caller; they may have been unlinked already")
