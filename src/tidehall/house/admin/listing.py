"""The lists in which an owner finds a member, a post or a game."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, RowMapping, Select, and_, exists, func, select

from tidehall.house.accounts import accounts, look_alikes, names
from tidehall.house.accounts.accounts import Account
from tidehall.house.admin import board_lists, moderation
from tidehall.house.admin.board_lists import ListedCaller
from tidehall.house.club import owners
from tidehall.house.club.owners import Actor
from tidehall.house.games import storage
from tidehall.house.games.hosted_game import Status
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import channels, games, posts, results, seats

MEMBERS_SEARCHED = 20
"""A search for games looks at those of this many members whose names fit."""

_ACCOUNTS = tables.accounts.c
_IS_A_MEMBER = and_(_ACCOUNTS.standing != "deleted", ~_ACCOUNTS.party_guest, ~accounts.IS_LOCKED)
_HAS_MAIL = exists().where(
    channels.c.account_id == _ACCOUNTS.id, channels.c.kind == "mail", channels.c.confirmed
)
_MEMBERS = select(
    _ACCOUNTS.id.label("number"),
    *_ACCOUNTS["name", "standing", "owner", "bot", "home"],
    _ACCOUNTS.password_hash.is_(None).label("guest"),
    _ACCOUNTS.created_at.label("joined_at"),
    _HAS_MAIL.label("has_mail"),
)


@dataclass(frozen=True)
class ClubMember:
    number: int
    name: str
    standing: Literal["good", "muted", "banned"]
    owner: bool
    guest: bool
    bot: bool
    home: bool
    joined_at: datetime
    has_mail: bool
    """Whether they have a confirmed address."""
    unclear: bool
    """Whether the name is blank or looks like another."""
    callers: list[ListedCaller]
    """The users of BBSes who play with this account."""


@dataclass(frozen=True)
class ClubMembers:
    members: list[ClubMember]
    total: int
    """Of all who fit the search."""


@dataclass(frozen=True)
class ListedPost:
    id: int
    name: str
    number: int
    """The author's."""
    text: str
    at: datetime
    game_id: str | None


@dataclass(frozen=True)
class ListedGame:
    id: str
    number: int
    kind: str
    names: list[str]
    winners: list[str]
    status: Status
    voided: bool
    at: datetime
    """When it ended, or else last changed."""


def members(
    tx: Transaction, search: str, offset: int, limit: int, *, actor: Actor = None
) -> ClubMembers:
    """In the order of their names, which must hold `search` in any case."""
    owners.check(tx, actor)
    wanted = _name_holds(search)
    page = _MEMBERS.where(wanted).order_by(_ACCOUNTS.name_key).offset(offset).limit(limit)
    total = tx.db.execute(select(func.count()).where(wanted)).scalar_one()
    return ClubMembers(_described(tx, tx.db.execute(page).mappings().all()), total)


def member(tx: Transaction, number: int) -> ClubMember:
    """For the reply to a change, after which the actor may have stepped down."""
    query = _MEMBERS.where(_ACCOUNTS.id == moderation.named(tx, number).id)
    return _described(tx, tx.db.execute(query).mappings().all())[0]


def unclear_names(tx: Transaction) -> dict[str, Account]:
    """The accounts whose name is blank or looks like another's, which an earlier release let in."""
    everyone = {account.name: account for account in accounts.everyone(tx)}
    return {name: everyone[name] for name in look_alikes.unclear(everyone)}


def latest_posts(
    tx: Transaction, offset: int, limit: int, *, actor: Actor = None
) -> list[ListedPost]:
    """From every wall, newest first."""
    owners.check(tx, actor)
    query = (
        select(posts.c.id, _ACCOUNTS.name, _ACCOUNTS.id, posts.c.text, posts.c.at, games.c.id)
        .select_from(posts.join(tables.accounts).outerjoin(games))
        .order_by(posts.c.id.desc())
    )
    return [ListedPost(*row) for row in tx.db.execute(query.offset(offset).limit(limit))]


def latest_games(
    tx: Transaction, search: str, offset: int, limit: int, *, actor: Actor = None
) -> list[ListedGame]:
    """The games online that have begun, but for parties', newest first. An id finds any game."""
    owners.check(tx, actor)
    begun = games.c.status.in_(("running", "over")) | games.c.voided
    wanted = and_(games.c.mode == "online", games.c.scored, begun)
    if search := search.strip():
        meant = moderation.game_meant_by(tx, search.removeprefix("#"))
        by_member = games.c.number.in_(_games_of_members(tx, search))
        numbers = select(games.c.number).where(by_member, wanted).correlate(None)
        found = tx.db.scalars(numbers.order_by(games.c.number.desc()).limit(offset + limit))
        ordered = list(dict.fromkeys([*([meant.number] if meant else []), *found]))
        page = ordered[offset : offset + limit]
    else:
        latest = select(games.c.number).where(wanted).order_by(games.c.number.desc())
        page = list(tx.db.scalars(latest.offset(offset).limit(limit)))
    return _listed_games(tx, page)


def _name_holds(search: str) -> ColumnElement[bool]:
    part = names.key("".join(c for c in " ".join(search.split()) if not names.is_control(c)))
    return and_(_IS_A_MEMBER, _ACCOUNTS.name_key.contains(part, autoescape=True))


def _described(tx: Transaction, rows: Sequence[RowMapping]) -> list[ClubMember]:
    unclear = look_alikes.unclear_among(tx, [row["name"] for row in rows])
    callers = defaultdict(list)
    for caller in board_lists.callers_of_members(tx, [row["number"] for row in rows]):
        callers[caller.member_number].append(caller)
    return [
        ClubMember(**row, unclear=row["name"] in unclear, callers=callers[row["number"]])
        for row in rows
    ]


def _games_of_members(tx: Transaction, search: str) -> Select[int]:
    """The shortest names come first, so that a whole name is always among them."""
    fitting = select(_ACCOUNTS.id).where(_name_holds(search))
    fitting = fitting.order_by(func.length(_ACCOUNTS.name_key), _ACCOUNTS.name_key)
    found = tx.db.scalars(fitting.limit(MEMBERS_SEARCHED)).all()
    return select(seats.c.game_number).where(seats.c.account_id.in_(found))


def _listed_games(tx: Transaction, numbers: list[int]) -> list[ListedGame]:
    """No game is loaded, so that a damaged one is listed too."""
    seated, winners = defaultdict(list), defaultdict(list)
    same_seat = and_(results.c.game_number == seats.c.game_number, results.c.seat == seats.c.seat)
    with_results = select(seats, results.c.won).outerjoin(results, same_seat)
    taken = with_results.where(seats.c.game_number.in_(numbers), seats.c.name.is_not(None))
    for seat in tx.db.execute(taken.order_by(seats.c.game_number, seats.c.seat)):
        seated[seat.game_number].append(seat.name)
        if seat.won:
            winners[seat.game_number].append(seat.name)
    first_result = and_(results.c.game_number == games.c.number, results.c.seat == 0)
    at = func.coalesce(results.c.ended_at, games.c.changed_at).label("at")
    query = (
        select(*games.c["id", "number", "kind", "status", "voided"], at)
        .outerjoin(results, first_result)
        .where(games.c.number.in_(numbers), games.c.status != storage.REMOVED)
    )
    found = [
        ListedGame(**row, names=seated[row["number"]], winners=winners[row["number"]])
        for row in tx.db.execute(query).mappings()
    ]
    return sorted(found, key=lambda game: numbers.index(game.number))
