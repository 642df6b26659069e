"""Posts that members have reported, which wait for an owner to remove or keep them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, insert, select, update

from tidehall.errors import Refusal
from tidehall.house import rate_limits, walls
from tidehall.house.accounts.accounts import Account
from tidehall.house.club import log, owners
from tidehall.house.club.owners import Actor
from tidehall.house.transaction import Transaction
from tidehall.house.walls import Post
from tidehall.store.tables import accounts, posts, reports

MAX_REASON_LENGTH = 200
REPORTERS_SHOWN = 20

_WAITING = ~reports.c.dismissed


@dataclass(frozen=True)
class Reporter:
    name: str
    """Empty for an owner who reads the reports of their own post."""
    reason: str
    at: datetime


@dataclass(frozen=True)
class ReportedPost:
    post: Post
    author: int
    """The number of the author's account."""
    reporters: list[Reporter]
    """The first twenty."""


@dataclass(frozen=True)
class Reports:
    reports: list[ReportedPost]
    total: int


@dataclass(frozen=True)
class OwnReport:
    post_id: int
    reason: str
    at: datetime


def report(tx: Transaction, account: Account, post_id: int, reason: str = "") -> None:
    """Reporting a post again changes nothing, even after an owner has dismissed the report."""
    if walls.author_of(tx, post_id).id == account.id:
        raise Refusal("bad_request", "you cannot report your own message, but you can remove it")
    too_long = Refusal(
        "bad_request", "a reason may have {limit} characters at most", limit=MAX_REASON_LENGTH
    )
    reason = walls.one_line(reason, MAX_REASON_LENGTH, too_long)
    own = {"post_id": post_id, "account_id": account.id}
    if tx.db.scalar(select(reports.c.post_id).filter_by(**own)) is None:
        tx.spend(rate_limits.REPORTS, account.id)
        tx.db.execute(insert(reports).values(**own, reason=reason, at=tx.now, dismissed=False))


def waiting(tx: Transaction, actor: Actor, offset: int, limit: int) -> Reports:
    """The post that has waited longest comes first."""
    owners.check(tx, actor)
    reported = select(reports.c.post_id, posts.c.account_id).join(posts).where(_WAITING)
    in_order = reported.group_by(reports.c.post_id, posts.c.account_id).order_by(
        func.min(reports.c.at), reports.c.post_id
    )
    authors = {
        row.post_id: row.account_id for row in tx.db.execute(in_order.slice(offset, offset + limit))
    }
    found, reporters = walls.by_id(tx, authors), _reporters(tx, list(authors))
    page = []
    for post_id, author in authors.items():
        shown = reporters[post_id]
        if actor and actor.id == author:
            shown = [Reporter("", each.reason, each.at) for each in shown]
        page.append(ReportedPost(found[post_id], author, shown))
    return Reports(page, count_waiting(tx))


def count_waiting(tx: Transaction) -> int:
    total = select(func.count(reports.c.post_id.distinct())).where(_WAITING)
    return tx.db.execute(total).scalar_one()


def dismiss(tx: Transaction, actor: Actor, post_id: int) -> None:
    """The post stays. If another owner was quicker, nothing changes and nothing is logged."""
    owners.check(tx, actor)
    author = walls.author_of(tx, post_id)
    of_the_post = update(reports).where(reports.c.post_id == post_id, _WAITING)
    if tx.db.execute(of_the_post.values(dismissed=True)).rowcount:
        log.note(tx, actor, "dismiss_report", author)


def made_by(tx: Transaction, account: Account) -> list[OwnReport]:
    own = select(*reports.c["post_id", "reason", "at"]).filter_by(account_id=account.id)
    return [OwnReport(*row) for row in tx.db.execute(own.order_by(reports.c.at, reports.c.post_id))]


def _reporters(tx: Transaction, post_ids: list[int]) -> dict[int, list[Reporter]]:
    place = func.row_number().over(
        partition_by=reports.c.post_id, order_by=(reports.c.at, reports.c.account_id)
    )
    numbered = (
        select(*reports.c["post_id", "reason", "at"], accounts.c.name, place.label("place"))
        .join(accounts)
        .where(_WAITING, reports.c.post_id.in_(post_ids))
        .subquery()
    )
    first = select(numbered).where(numbered.c.place <= REPORTERS_SHOWN).order_by(numbered.c.place)
    found = defaultdict(list)
    for row in tx.db.execute(first):
        found[row.post_id].append(Reporter(row.name, row.reason, row.at))
    return found
