"""The board that is shown beside a player's name."""

from collections.abc import Collection

from sqlalchemy import exists, select

from tidehall.house.bbs import callers
from tidehall.house.bbs.boards import UNNAMED
from tidehall.house.games import ledgers
from tidehall.house.ids import AccountId, Ledger, PlayerKey
from tidehall.house.transaction import Transaction
from tidehall.store.tables import boards

_ANY_NAMED = select(exists().where(~boards.c.removed, boards.c.name != UNNAMED))


def are_shown(tx: Transaction) -> bool:
    """Whether the house shows boards, and their league. One door without a name is not enough."""
    return bool(tx.db.scalar(_ANY_NAMED))


def of_accounts(tx: Transaction, account_ids: Collection[AccountId]) -> dict[AccountId, str]:
    return callers.board_names(tx, account_ids) if account_ids and are_shown(tx) else {}


def in_ledger(tx: Transaction, ledger: Ledger, keys: Collection[PlayerKey]) -> dict[PlayerKey, str]:
    """An account's own ledger goes by whatever names were typed, so it has no boards."""
    if ledger not in ledgers.OF_THE_HOUSE:
        return {}
    found = of_accounts(tx, set(map(ledgers.account_in, keys)))
    return {ledgers.account_key(account_id): name for account_id, name in found.items()}
