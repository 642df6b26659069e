"""The stored heartbeats, which tell every process whether the others could take a move."""

import os
import socket
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import delete, exists, func, insert, select, update

from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, callers, heartbeats, identities, tokens

Role = Literal["public", "private", "terminal"]
"""The server of a public house, that of the private one, or a door or `tidehall play`."""

_RETIRED_AFTER = timedelta(days=30)
_HUNG_UP_AFTER = timedelta(hours=2)
_KEPT_FOR = timedelta(days=1)


@dataclass(frozen=True)
class Heartbeat:
    process: str
    role: Role
    account_id: AccountId | None
    """Who is at the terminal, until they hang up."""
    at: datetime
    """The process could write then, and had made up for all of its outages until then."""
    machine: str
    pid: int


def record(tx: Transaction, process: str, role: Role, account_id: AccountId | None) -> None:
    row = asdict(Heartbeat(process, role, account_id, tx.now, socket.gethostname(), os.getpid()))
    if not tx.db.execute(update(heartbeats).filter_by(process=process).values(row)).rowcount:
        tx.db.execute(insert(heartbeats).values(row))


def latest(tx: Transaction, *roles: Role) -> datetime | None:
    query = select(func.max(heartbeats.c.at))
    found: datetime | None = tx.db.scalar(
        query.where(heartbeats.c.role.in_(roles)) if roles else query
    )
    return found


def has_public_server(tx: Transaction) -> bool:
    """Whether one has run lately, which a door has no other way to know."""
    beaten = latest(tx, "public")
    return beaten is not None and beaten > tx.now - _RETIRED_AFTER


def forget_old(tx: Transaction, role: Role) -> None:
    """A process that starts takes the place of the earlier ones in its role."""
    hung_up = (heartbeats.c.role == "terminal") & heartbeats.c.account_id.is_(None)
    old = (heartbeats.c.role == role) & (heartbeats.c.at < tx.now - _KEPT_FOR)
    tx.db.execute(delete(heartbeats).where(hung_up | old))


def move_back(tx: Transaction, moved: Callable[[datetime], datetime]) -> None:
    for row in tx.db.execute(select(heartbeats).where(heartbeats.c.at > tx.now)).all():
        tx.db.execute(update(heartbeats).filter_by(process=row.process).values(at=moved(row.at)))


def were_there(
    tx: Transaction, asking: str, account_id: AccountId, since: datetime, deadline: datetime
) -> bool:
    """Whether the processes that a player relies on have all had a heartbeat since a deadline.

    The process that is `asking` is there now. `since` is one move clock, or one day, before.
    """
    beats = [Heartbeat(*row) for row in tx.db.execute(select(heartbeats))]
    beats = [replace(each, at=tx.now) if each.process == asking else each for each in beats]
    if any(each.at < deadline and _is_connected(tx, each, account_id) for each in beats):
        return False
    servers = [each.at for each in _servers(tx, beats)]
    if not servers or not needs_a_server(tx, account_id):
        return True
    # The player may have been on any server that fell silent, and needs time to reach another.
    return max(servers) >= deadline and not any(since < at < deadline for at in servers)


def needs_a_server(tx: Transaction, account_id: AccountId) -> bool:
    """False for a board's user with no other way in, since a door starts whenever they call."""
    own = callers.c.account_id == account_id
    only_by_door = select(accounts.c.id).where(
        accounts.c.id == account_id,
        accounts.c.password_hash.is_(None),
        exists().where(own, callers.c.way == "door"),
        ~exists().where(own, callers.c.way != "door"),
        ~exists().where(identities.c.account_id == account_id),
        ~exists().where(tokens.c.account_id == account_id),
    )
    return tx.db.scalar(only_by_door) is None


def _servers(tx: Transaction, beats: list[Heartbeat]) -> list[Heartbeat]:
    """The private house answers on one machine, so it cannot stand in for a public one."""
    recent = [each for each in beats if each.at > tx.now - _RETIRED_AFTER]
    public = [each for each in recent if each.role == "public"]
    return public or [each for each in recent if each.role == "private"]


def _is_connected(tx: Transaction, beat: Heartbeat, account_id: AccountId) -> bool:
    recent = beat.at > tx.now - _HUNG_UP_AFTER
    return beat.account_id == account_id and recent and not _was_killed(beat)


def _was_killed(beat: Heartbeat) -> bool:
    """Some boards kill a door when its caller hangs up, which must not pass for a frozen one."""
    # On Windows, signal 0 is Ctrl+C.
    if os.name != "posix" or beat.machine != socket.gethostname():
        return False
    try:
        os.kill(beat.pid, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False
