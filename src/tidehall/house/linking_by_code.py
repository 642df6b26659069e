"""A board's user types an account's code, and plays with that account from then on."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import exists, or_, select

from tidehall.errors import Refusal
from tidehall.house import personal_data, rate_limits
from tidehall.house.accounts import accounts, credentials, ways_in
from tidehall.house.accounts.accounts import Account
from tidehall.house.accounts.credentials import Credential
from tidehall.house.bbs import callers, codes, linking
from tidehall.house.bbs.callers import Caller
from tidehall.house.clocks import timeouts
from tidehall.house.games import lists
from tidehall.house.house import House
from tidehall.house.tournaments import storage as tournament_storage
from tidehall.house.transaction import Transaction
from tidehall.store import tables

Fate = Literal["erased", "kept", "closed"]
"""Of the account that is left: it was never used, it has another way in, or it has none."""

_TRACES = (
    tables.seats.c.account_id,
    tables.posts.c.account_id,
    tables.puzzlers.c.account_id,
    tables.packs.c.account_id,
    tables.entrants.c.account_id,
    tables.tournaments.c.director_id,
    tables.reports.c.account_id,
)


@dataclass(frozen=True)
class Offer:
    """What linking would do."""

    name: str
    """Of the account that the code is for."""
    fate: Fate
    running: frozenset[str]
    """The ids of the unfinished games with other people that stay behind."""
    in_tournament: bool


async def offer(house: House, credential: Credential, typed: str) -> Offer:
    """Past the limit on wrong codes a right one is refused too, or the refusal would tell."""
    code = codes.tidied(typed)
    caller = await house.read(_caller, credential)
    tries = (
        (rate_limits.WRONG_CODES_OF_A_CALLER, caller.id),
        (rate_limits.WRONG_CODES_OF_A_BOARD, caller.board_id),
        (rate_limits.WRONG_CODES_OF_ALL_BOARDS, None),
    )
    for rate, who in tries:
        house.rate_limits.spend(rate, who)
    found = await house.read(lambda tx: _offer(tx, caller, codes.account_of(tx, code)))
    for rate, who in tries:
        house.rate_limits.refund(rate, who)
    return found


def link(tx: Transaction, credential: Credential, typed: str, agreed: Offer) -> Credential:
    """Use the code up, and give the call's new credential. `agreed` is what the caller was told."""
    caller, account = _caller(tx, credential), codes.account_of(tx, codes.tidied(typed))
    if _offer(tx, caller, account) != agreed:
        raise Refusal("stale", "something has changed meanwhile; type the code again")
    left = accounts.current(tx, caller.account_id)
    codes.withdraw(tx, account.id)
    linked = linking.move(tx, caller, account)
    if agreed.fate == "erased":
        personal_data.erase(tx, left)
    elif agreed.fate == "closed":
        # Otherwise its opponents would wait for days for someone who cannot move.
        timeouts.withdraw(tx, left)
    return linked


def _caller(tx: Transaction, credential: Credential) -> Caller:
    account = credentials.account_of(tx, credential)
    if credential.caller_id is None:
        raise Refusal("not_offered", "a code is typed in a call from a BBS")
    if account.standing == "muted":
        raise Refusal("forbidden", "a muted account cannot be left for another")
    return callers.found_by(tx, id=credential.caller_id)[0]


def _offer(tx: Transaction, caller: Caller, account: Account) -> Offer:
    if account.id == caller.account_id:
        raise Refusal("own_account", "you play as {name} already", name=account.name)
    linking.check_room(tx, account.id)
    left = accounts.current(tx, caller.account_id)
    fate: Fate = "closed" if _was_used(tx, left) else "erased"
    if ways_in.besides_caller(tx, caller.id):
        fate = "kept"
    elif left.owner:
        raise Refusal(
            "is_owner", "{name} is an owner; take that away from them first", name=left.name
        )
    running = frozenset(game.id for game in lists.open_games(tx, left.id) if not game.local)
    return Offer(account.name, fate, running, _is_in_a_tournament(tx, left))


def _was_used(tx: Transaction, account: Account) -> bool:
    traces = (exists().where(column == account.id) for column in _TRACES)
    return account.home or bool(tx.db.scalar(select(or_(*traces))))


def _is_in_a_tournament(tx: Transaction, account: Account) -> bool:
    own = tournament_storage.joined_or_directed_by(account.id)
    return bool(tx.db.scalar(select(exists().where(own, tables.tournaments.c.status != "over"))))
