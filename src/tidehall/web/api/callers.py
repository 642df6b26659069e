"""The BBS users who play with the caller's account, and the code that links another."""

from dataclasses import dataclass
from datetime import datetime

from tidehall.house.accounts import credentials
from tidehall.house.bbs import codes, linking
from tidehall.house.bbs.codes import CallerCode
from tidehall.house.bbs.linking import LinkedCaller
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.web.api.dependencies import Caller, CallersCredential, RowId, TheHouse
from tidehall.web.api.routers import router_for

router = router_for("accounts")


@dataclass(frozen=True)
class LinkedCallers:
    callers: list[LinkedCaller]
    has_boards: bool
    """Whether any BBS sends its callers to this house."""
    code_expires_at: datetime | None
    """Null unless the account has a code that still works."""


def _linked(tx: Transaction, account_id: AccountId) -> LinkedCallers:
    own, has_boards = linking.of_account(tx, account_id), linking.count_boards(tx) > 0
    return LinkedCallers(own, has_boards, codes.good_until(tx, account_id))


@router.get("/me/callers")
async def list_linked_callers(house: TheHouse, caller: Caller) -> LinkedCallers:
    return await house.read(_linked, caller.id)


@router.post("/me/caller-code", status_code=201)
async def make_caller_code(house: TheHouse, credential: CallersCredential) -> CallerCode:
    """Whoever types it on a BBS plays and writes as you. It is in this reply only."""
    return await house.write(lambda tx: codes.make(tx, credentials.account_of(tx, credential)))


@router.delete("/me/caller-code", status_code=204)
async def withdraw_caller_code(house: TheHouse, caller: Caller) -> None:
    await house.write(codes.withdraw, caller.id)


@router.delete("/me/callers/{id}", status_code=204)
async def unlink_own_caller(house: TheHouse, caller: Caller, id: RowId) -> None:
    """That user's open calls end, and their next one makes a new account."""
    await house.write(linking.unlink_own, caller, id)
