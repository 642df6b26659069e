"""The list of who is in the house now, and the setting that keeps someone off it."""

from dataclasses import dataclass

from sqlalchemy import exists, func, select, update

from tidehall.house.accounts import blocks, names
from tidehall.house.accounts.accounts import Account
from tidehall.house.live import visits
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, games, seats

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


@dataclass(frozen=True)
class PlayerHere:
    name: str
    playing: bool
    """Whether they sit in a live game online that is running."""


@dataclass(frozen=True)
class WhoIsHere:
    players: list[PlayerHere]
    total: int


def read(
    tx: Transaction, viewer: Account | None, offset: int, limit: int, name: str | None = None
) -> WhoIsHere:
    """In the order of the names, with the viewer and without programs. `name` asks after one."""
    shown = [
        visits.is_here(tx),
        accounts.c.standing.in_(("good", "muted")),
        ~accounts.c.hidden,
        ~accounts.c.bot,
        ~accounts.c.party_guest,
    ]
    if viewer:
        shown.append(accounts.c.id.not_in(blocks.kept_apart_from(tx, viewer.id)))
    if name is not None:
        shown.append(accounts.c.name_key == names.key(names.tidy(name)))
    everyone = select(accounts.c.id, accounts.c.name).where(*shown)
    page = tx.db.execute(everyone.order_by(accounts.c.name_key).offset(offset).limit(limit)).all()
    on_the_page = accounts.c.id.in_([row.id for row in page])
    playing = set(tx.db.scalars(select(accounts.c.id).where(on_the_page, _PLAYING)))
    total = tx.db.execute(select(func.count()).select_from(accounts).where(*shown)).scalar_one()
    return WhoIsHere([PlayerHere(row.name, row.id in playing) for row in page], total)


def is_hidden(tx: Transaction, account: Account) -> bool:
    return bool(tx.db.scalar(select(accounts.c.hidden).filter_by(id=account.id)))


def set_hidden(tx: Transaction, account: Account, hidden: bool) -> None:
    tx.db.execute(update(accounts).filter_by(id=account.id).values(hidden=hidden))
