"""The log of what the owners have done."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from sqlalchemy import delete, insert, select, update

from tidehall.house.accounts.accounts import Account
from tidehall.house.club import owners
from tidehall.house.club.owners import Actor
from tidehall.house.games.rows import AnyRow
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, owners_log, tournaments

MAX_ENTRIES = 10_000
"""Past this, the oldest entry is dropped."""

Action = Literal[
    "rename",
    "mute",
    "unmute",
    "ban",
    "pardon",
    "promote",
    "demote",
    "delete",
    "reset_password",
    "sign_in_link",
    "first_owner",
    "remove_post",
    "dismiss_report",
    "void",
    "new_season",
    "settings",
    "invite",
    "revoke_invitation",
    "tournament",
    "add_board",
    "board_secret",
    "board_address",
    "rename_board",
    "remove_board",
    "unlink_caller",
]

_OWNER, _MEMBER = accounts.alias(), accounts.alias()
_ABOUT_THE_TOURNAMENT = (owners_log.c.action == "tournament") & (
    tournaments.c.id == owners_log.c.details["id"].as_string()
)
_ENTRIES = (
    select(owners_log, _OWNER.c.name.label("owner"), _MEMBER.c.name.label("member"))
    .outerjoin(_OWNER, _OWNER.c.id == owners_log.c.owner_id)
    .outerjoin(_MEMBER, _MEMBER.c.id == owners_log.c.member_id)
    .add_columns(tournaments.c.name.label("tournament"))
    .outerjoin(tournaments, _ABOUT_THE_TOURNAMENT)
    .order_by(owners_log.c.id.desc())
)


@dataclass(frozen=True)
class LogEntry:
    id: int
    at: datetime
    owner: str | None
    """None for a command on the server."""
    action: Action
    member: str | None
    """Whom it was about, by the name that they have today."""
    details: dict[str, str | int]
    tournament: str | None
    """The tournament that it was about, by the name that it has today."""


def note(
    tx: Transaction,
    actor: Actor,
    action: Action,
    member: Account | None = None,
    **details: str | int,
) -> None:
    """`details` may hold personal data only of `member`, with whose account they are erased."""
    entry = {"owner_id": actor and actor.id, "member_id": member and member.id, "details": details}
    added = insert(owners_log).values(**entry, at=tx.now, action=action)
    entry_id = tx.db.execute(added.returning(owners_log.c.id)).scalar_one()
    tx.db.execute(delete(owners_log).where(owners_log.c.id <= entry_id - MAX_ENTRIES))


def read(tx: Transaction, offset: int, limit: int, *, actor: Actor = None) -> list[LogEntry]:
    """Newest first."""
    owners.check(tx, actor)
    return [_entry(row) for row in tx.db.execute(_ENTRIES.offset(offset).limit(limit))]


def of_account(tx: Transaction, account: Account) -> list[LogEntry]:
    """The entries about an account and by it, without the details that belong to other members."""
    own = (owners_log.c.member_id == account.id) | (owners_log.c.owner_id == account.id)
    return [
        _entry(row) if row.member_id in (None, account.id) else replace(_entry(row), details={})
        for row in tx.db.execute(_ENTRIES.where(own))
    ]


def forget(tx: Transaction, account: Account) -> None:
    """For an account that is erased: the entries stay, without its old names and posts."""
    tx.db.execute(update(owners_log).filter_by(member_id=account.id).values(details={}))


def _entry(row: AnyRow) -> LogEntry:
    details = row.details or {}
    return LogEntry(row.id, row.at, row.owner, row.action, row.member, details, row.tournament)
