"""The list of who is in the house now, and the setting that keeps someone off it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, exists, select, update

from tidehall.house.accounts import blocks, names
from tidehall.house.accounts.accounts import Account
from tidehall.house.ids import AccountId
from tidehall.house.live import topics, visits
from tidehall.house.live.topics import Topic
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, games, seats

CROWD = 100
"""From this many on, a process puts the list together only once in a while."""
_CROWD_KEPT_FOR = timedelta(seconds=5)
# Its revision tells every process at once that someone has begun or stopped hiding.
_HIDING = Topic("hiding")

_SHOWN = (
    accounts.c.standing.in_(("good", "muted")),
    ~accounts.c.hidden,
    ~accounts.c.bot,
    ~accounts.c.party_guest,
)
_PLAYING = exists().where(
    seats.c.account_id == accounts.c.id,
    seats.c.active,
    # A house bot's seat carries the account of its host.
    seats.c.bot.is_(None),
    games.c.number == seats.c.game_number,
    games.c.status == "running",
    games.c.mode == "online",
    games.c.pace == "live",
)
_PAGE = (
    select(accounts.c.name, _PLAYING)
    .where(accounts.c.id.in_(bindparam("ids", expanding=True)), *_SHOWN)
    .order_by(accounts.c.name_key)
)
_BY_KEY = select(accounts.c.id).where(accounts.c.name_key == bindparam("key"))


@dataclass(frozen=True)
class PlayerHere:
    name: str
    playing: bool
    """Whether they sit in a live game online that is running."""


@dataclass(frozen=True)
class WhoIsHere:
    players: list[PlayerHere]
    total: int


@dataclass(frozen=True)
class _Listed:
    account_ids: tuple[AccountId, ...]
    at: datetime
    hiding_revision: int


@dataclass
class Crowd:
    """The last long list that this process put together."""

    listed: _Listed | None = None


def read(
    tx: Transaction, viewer: Account | None, offset: int, limit: int, name: str | None = None
) -> WhoIsHere:
    """In the order of the names, with the viewer and without programs. `name` asks after one."""
    here: Sequence[AccountId] = _everyone(tx)
    if name is not None:
        named = tx.db.scalar(_BY_KEY, {"key": names.key(names.tidy(name))})
        here = [named] if named in here else []
    if viewer and (apart := blocks.kept_apart_from(tx, viewer.id)):
        here = [each for each in here if each not in apart]
    page = tx.db.execute(_PAGE, {"ids": list(here[offset : offset + limit])})
    return WhoIsHere([PlayerHere(*row) for row in page], len(here))


def is_hidden(tx: Transaction, account: Account) -> bool:
    return bool(tx.db.scalar(select(accounts.c.hidden).filter_by(id=account.id)))


def set_hidden(tx: Transaction, account: Account, hidden: bool) -> None:
    tx.db.execute(update(accounts).filter_by(id=account.id).values(hidden=hidden))
    topics.next_revision(tx, _HIDING)


def _everyone(tx: Transaction) -> tuple[AccountId, ...]:
    crowd, revision = tx.parts[Crowd], topics.revisions(tx, [_HIDING])[_HIDING]
    kept = crowd.listed
    if kept and kept.hiding_revision == revision and abs(tx.now - kept.at) < _CROWD_KEPT_FOR:
        return kept.account_ids
    shown = select(accounts.c.id).where(visits.is_here(tx), *_SHOWN)
    found = tuple(tx.db.scalars(shown.order_by(accounts.c.name_key)))
    crowd.listed = _Listed(found, tx.now, revision) if len(found) >= CROWD else None
    return found
