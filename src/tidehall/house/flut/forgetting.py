"""Taking the name of a deleted or renamed account out of Flut!'s Rankings and Hall."""

from collections.abc import Collection, Sequence

from sqlalchemy import Select, delete, func, select, update

from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.flut import rankings
from tidehall.house.games import ledgers
from tidehall.house.ids import AccountId, Ledger
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import hall, news

STORIES_IN_A_STEP = 100

Unsettled = Sequence[tuple[Ledger, int]]
"""Ledgers, each with the id of the first story from which it must be added up again."""


def rename_in_the_houses_scores(tx: Transaction, account_id: AccountId, name: str) -> None:
    for table in (tables.rankings, hall):
        own = update(table).filter_by(player_key=ledgers.account_key(account_id))
        tx.db.execute(own.where(table.c.ledger.in_(ledgers.OF_THE_HOUSE)).values(name=name))


def leave_the_houses_scores(tx: Transaction, account_id: AccountId) -> None:
    """Its entries in the Hall stay, without the name."""
    key, ranked = ledgers.account_key(account_id), tables.rankings
    in_the_house = ranked.c.ledger.in_(ledgers.OF_THE_HOUSE)
    tx.db.execute(delete(ranked).filter_by(player_key=key).where(in_the_house))
    rename_in_the_houses_scores(tx, account_id, accounts.FORMER_PLAYER)


def leave_others_scores(
    tx: Transaction, account: Account, unsettled: Unsettled | None
) -> Unsettled | None:
    """Those who met the account in a game with a bot have its name in their own ledgers.

    Takes one step, and returns what is left for the next.
    """
    if unsettled is None:
        played = select(tables.results.c.game_number).filter_by(account_id=account.id)
        unsettled = own_ledgers_with(tx, played)
    return settle_some(tx, unsettled) or None


def own_ledgers_with(tx: Transaction, numbers: Select[int] | Collection[int]) -> Unsettled:
    """The accounts' own ledgers in which any of these games count."""
    met = select(news.c.ledger, func.min(news.c.id)).group_by(news.c.ledger)
    met = met.where(news.c.game_number.in_(numbers), news.c.ledger.not_in(ledgers.OF_THE_HOUSE))
    return [(ledger, first) for ledger, first in tx.db.execute(met)]


def settle_some(tx: Transaction, unsettled: Unsettled) -> Unsettled:
    """Add up a step's worth again from the seats, and return what is left."""
    if not unsettled:
        return []
    (ledger, first), *others = unsettled
    following = _add_up_some(tx, ledger, first)
    return [(ledger, following), *others] if following else others


def _add_up_some(tx: Transaction, ledger: Ledger, first: int) -> int | None:
    """Add up from the restart before `first` to a later restart, or to the end.

    Returns the id to go on from. Games that end meanwhile are put right by the last step.
    """
    before = (hall.c.ledger == ledger, hall.c.news_id < first)
    restart = after = tx.db.scalar(select(func.max(hall.c.news_id)).where(*before)) or 0
    totals: rankings.Totals = {}
    entries: list[rankings.ScoreRow] = []
    while not entries:
        later = select(news).where(news.c.ledger == ledger, news.c.id > after).order_by(news.c.id)
        stories = tx.db.execute(later.limit(STORIES_IN_A_STEP)).all()
        entries = rankings.add_stories(tx, stories, totals)
        if len(stories) < STORIES_IN_A_STEP:
            rankings.replace_rankings(tx, ledger, totals)
            rankings.replace_hall(tx, ledger, restart, None, entries)
            return None
        after = stories[-1].id
    last_restart: int = entries[-1]["news_id"]
    rankings.replace_hall(tx, ledger, restart, last_restart, entries)
    return last_restart + 1
