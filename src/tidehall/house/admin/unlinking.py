"""Parting a board's user from their account, as when their user number goes to someone new."""

from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.admin import board_lists
from tidehall.house.bbs import callers, linking
from tidehall.house.club import log, owners
from tidehall.house.club.owners import Actor
from tidehall.house.transaction import Transaction


def unlink(tx: Transaction, caller_id: int, *, actor: Actor = None) -> None:
    """Whoever calls under that user number next has another id, so an old tab spares them."""
    owners.check(tx, actor)
    caller = board_lists.caller(tx, caller_id)
    if caller is None:
        raise linking.no_such_caller()
    linking.unlink(tx, caller_id)
    known_as = {"alias": caller.alias, "user": caller.user_number}
    details = {name: value for name, value in known_as.items() if value}
    member = accounts.by_number(tx, caller.member_number)
    log.note(tx, actor, "unlink_caller", member, board=caller.board, **details)


def undo_links(tx: Transaction, account: Account, *, actor: Actor = None) -> None:
    """For an account that was in the wrong hands, which could have linked a caller of their own."""
    for caller in callers.found_by(tx, account_id=account.id, linked=True):
        unlink(tx, caller.id, actor=actor)
