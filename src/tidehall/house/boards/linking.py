"""Which account a board's user plays with: linking them to another, and unlinking them."""

from sqlalchemy import delete

from tidehall.errors import Refusal
from tidehall.house.boards import callers
from tidehall.house.transaction import Transaction
from tidehall.store import tables


def unlink(tx: Transaction, caller_id: int) -> None:
    """Their open calls end, and their next one makes a new account.

    The old account keeps its name, scores and games, even if no way into it is left: an owner's
    sign-in link still reaches it, and until then its clocks run as for anyone who stays away.
    """
    found = callers.found_by(tx, id=caller_id)
    if not found:
        raise Refusal("not_found", "there is no such caller; they may have been unlinked already")
    tx.db.execute(delete(tables.callers).filter_by(id=caller_id))
    # With a code that they have made, they could link themselves again.
    tx.db.execute(delete(tables.caller_codes).filter_by(account_id=found[0].account_id))
