"""Invitations: codes that let a number of people sign up, for a while."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import ColumnElement, delete, func, insert, select, update

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.club import log, owners
from tidehall.house.club.owners import Actor
from tidehall.house.games import storage
from tidehall.house.games.rows import AnyRow
from tidehall.house.transaction import Transaction
from tidehall.store.tables import invitations

PAGE = "/invite"
MAX_USES = 1000
MAX_DAYS = 365
MAX_OPEN = 100
MAX_TYPED = 500
USUAL_DAYS = 7

State = Literal["open", "used_up", "expired", "revoked"]

_GROUP = 4
# For this long after it has expired, a link can still say so.
_REMEMBERED = timedelta(days=90)
_LISTED_AFTER_ITS_END = 10


@dataclass(frozen=True)
class Invitation:
    id: int
    code: str
    uses: int
    used: int
    expires_at: datetime
    state: State


def add(tx: Transaction, actor: Actor, uses: int, days: float) -> Invitation:
    owners.check(tx, actor)
    tx.db.execute(delete(invitations).where(invitations.c.expires_at < tx.now - _REMEMBERED))
    if tx.db.execute(select(func.count()).where(_is_open(tx))).scalar_one() >= MAX_OPEN:
        raise Refusal("too_many", "{limit} invitations are open; revoke one first", limit=MAX_OPEN)
    # Like a game's id, a code must be hard to guess and easy to type.
    code = _grouped(storage.new_id())
    terms = {"uses": uses, "expires_at": tx.now + timedelta(days=days)}
    added = insert(invitations).values(
        **terms, code=code, used=0, revoked=False, maker_id=actor and actor.id
    )
    log.note(tx, actor, "invite", uses=uses, days=round(days))
    return _read(tx, tx.db.execute(added.returning(invitations)).one())


def listed(tx: Transaction) -> list[Invitation]:
    """The open ones, and then the latest that were used up or have expired. Newest first."""
    newest = select(invitations).where(~invitations.c.revoked).order_by(invitations.c.id.desc())
    queries = newest.where(_is_open(tx)), newest.where(~_is_open(tx)).limit(_LISTED_AFTER_ITS_END)
    return [_read(tx, row) for query in queries for row in tx.db.execute(query)]


def by_id(tx: Transaction, invitation_id: int) -> Invitation:
    row = tx.db.execute(select(invitations).filter_by(id=invitation_id)).first()
    if row is None:
        raise Refusal("not_found", "there is no such invitation")
    return _read(tx, row)


def revoke(tx: Transaction, actor: Actor, invitation_id: int) -> None:
    """Doing so twice is no error."""
    owners.check(tx, actor)
    if by_id(tx, invitation_id).state != "revoked":
        tx.db.execute(update(invitations).filter_by(id=invitation_id).values(revoked=True))
        log.note(tx, actor, "revoke_invitation")


def revoke_all_by(tx: Transaction, maker: Account) -> None:
    """Or a former owner who is shut out could let themselves in again."""
    made = update(invitations).filter_by(maker_id=maker.id)
    tx.db.execute(made.values(revoked=True, maker_id=None))


def meant_by(tx: Transaction, typed: str) -> Invitation | None:
    """By its code in any letter case and with any spaces or dashes, or by its whole link."""
    last_part = typed.partition("?")[0].strip().rstrip("/").rpartition("/")[2]
    code = _grouped(re.sub(r"[^a-z0-9]", "", last_part.lower()))
    row = tx.db.execute(select(invitations).filter_by(code=code)).first()
    return _read(tx, row) if row else None


def check(tx: Transaction, typed: str) -> Invitation:
    """The invitation, if someone could sign up with it now."""
    if not typed.strip():
        raise Refusal("invitation_needed", "this house is by invitation; ask its owner for one")
    invitation = meant_by(tx, typed)
    if invitation is None:
        raise Refusal("bad_invitation", "there is no such invitation; check that it is complete")
    if invitation.state == "used_up":
        raise Refusal("bad_invitation", "this invitation is used up; ask for a new one")
    if invitation.state == "expired":
        raise Refusal("bad_invitation", "this invitation has expired; ask for a new one")
    if invitation.state == "revoked":
        raise Refusal("bad_invitation", "this invitation was revoked; ask for a new one")
    return invitation


def count_use(tx: Transaction, invitation: Invitation) -> None:
    own = update(invitations).filter_by(id=invitation.id)
    tx.db.execute(own.values(used=invitations.c.used + 1))


def _grouped(letters: str) -> str:
    return "-".join(letters[start : start + _GROUP] for start in range(0, len(letters), _GROUP))


def _is_open(tx: Transaction) -> ColumnElement[bool]:
    columns = invitations.c
    return ~columns.revoked & (columns.used < columns.uses) & (columns.expires_at > tx.now)


def _read(tx: Transaction, row: AnyRow) -> Invitation:
    state: State = "open"
    if row.revoked:
        state = "revoked"
    elif row.used >= row.uses:
        state = "used_up"
    elif row.expires_at <= tx.now:
        state = "expired"
    return Invitation(row.id, row.code, row.uses, row.used, row.expires_at, state)
