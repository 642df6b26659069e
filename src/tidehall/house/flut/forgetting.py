"""Taking an account that is marked as deleted out of Flut!'s Rankings and Hall."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import delete, func, insert, select, update

from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.flut import rankings
from tidehall.house.games import ledgers, lists, results, storage
from tidehall.house.ids import AccountId, Ledger, PlayerKey
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import games, hall, news

STORIES_IN_A_STEP = 100

_Row = dict[str, Any]
_Unsettled = Sequence[tuple[Ledger, int]]
"""Ledgers, each with the id of the first story from which it must be added up again."""


def leave_the_houses_scores(tx: Transaction, account_id: AccountId) -> None:
    """Its entries in the Hall stay, without the name."""
    key, ranked = ledgers.account_key(account_id), tables.rankings
    in_the_house = ranked.c.ledger.in_(ledgers.OF_THE_HOUSE)
    tx.db.execute(delete(ranked).filter_by(player_key=key).where(in_the_house))
    in_hall = update(hall).filter_by(player_key=key).where(hall.c.ledger.in_(ledgers.OF_THE_HOUSE))
    tx.db.execute(in_hall.values(name=accounts.FORMER_PLAYER))


def leave_others_scores(
    tx: Transaction, account: Account, unsettled: _Unsettled | None
) -> _Unsettled | None:
    """Those who met the account in a game with a bot have its name in their own ledgers.

    Takes one step, and returns what is left for the next.
    """
    if unsettled is None:
        played = select(tables.results.c.game_number).filter_by(account_id=account.id)
        met = select(news.c.ledger, func.min(news.c.id)).group_by(news.c.ledger)
        met = met.where(news.c.game_number.in_(played), news.c.ledger.not_in(ledgers.OF_THE_HOUSE))
        unsettled = [(ledger, first) for ledger, first in tx.db.execute(met)]
    if not unsettled:
        return None
    (ledger, first), *others = unsettled
    following = _add_up_some(tx, ledger, first)
    return [(ledger, following), *others] if following else others or None


def _add_up_some(tx: Transaction, ledger: Ledger, first: int) -> int | None:
    """Add up from the restart before `first` to a later restart, or to the end.

    Returns the id to go on from. Games that end meanwhile are put right by the last step.
    """
    before = (hall.c.ledger == ledger, hall.c.news_id < first)
    restart = after = tx.db.scalar(select(func.max(hall.c.news_id)).where(*before)) or 0
    totals: dict[PlayerKey, _Row] = {}
    entries: list[_Row] = []
    while not entries:
        later = select(news).where(news.c.ledger == ledger, news.c.id > after).order_by(news.c.id)
        stories = tx.db.execute(later.limit(STORIES_IN_A_STEP)).all()
        entries = _add(tx, stories, totals)
        if len(stories) < STORIES_IN_A_STEP:
            tx.db.execute(delete(tables.rankings).filter_by(ledger=ledger))
            if totals:
                tx.db.execute(insert(tables.rankings), list(totals.values()))
            _replace_hall(tx, ledger, restart, None, entries)
            return None
        after = stories[-1].id
    last_restart: int = entries[-1]["news_id"]
    _replace_hall(tx, ledger, restart, last_restart, entries)
    return last_restart + 1


def _add(tx: Transaction, stories: Sequence[Any], totals: dict[PlayerKey, _Row]) -> list[_Row]:
    """Add stories to the Rankings in `totals`. Returns the entries that they make in the Hall."""
    numbers = [story.game_number for story in stories]
    seats = dict(results.by_game(tx, tables.results.c.game_number.in_(numbers)))
    players = {seat.account_id for each in seats.values() for seat, _ in each if seat.account_id}
    deleted, entries = accounts.in_standing(tx, players, "deleted"), []
    for story in stories:
        entered = []
        for gain in rankings.gains(seats.get(story.game_number, []), story.ledger, deleted):
            known = totals.get(gain.player_key, {"points": 0, "games": 0})
            row = totals[gain.player_key] = {
                "ledger": story.ledger,
                "player_key": gain.player_key,
                "name": gain.name,
                "points": known["points"] + gain.points,
                "games": known["games"] + 1,
            }
            if row["points"] >= rankings.HALL_POINTS:
                entered.append(row | {"at": story.at, "news_id": story.id})
        if entered:
            entries += entered
            totals.clear()
    return entries


def _replace_hall(
    tx: Transaction, ledger: Ledger, after: int, until: int | None, entries: list[_Row]
) -> None:
    stale = delete(hall).where(hall.c.ledger == ledger, hall.c.news_id > after)
    if until is not None:
        stale = stale.where(hall.c.news_id <= until)
    removed = tx.db.execute(stale.returning(hall.c.news_id, hall.c.player_key))
    changed = set(map(tuple, removed)) ^ {(row["news_id"], row["player_key"]) for row in entries}
    if entries:
        tx.db.execute(insert(hall), entries)
    told = select(games.c.id).join(news).where(news.c.id.in_([story for story, _ in changed]))
    for game in lists.found_by(tx, told):
        entered = rankings.seats_in_hall(tx, game.number, results.of_game(tx, game.number))
        storage.save_state(tx, game, replace(game.state, entered_hall=entered))
