"""Wins in a row, in the order of a ledger's News.

They are counted whenever the News is read, so a void or a new name needs nothing put right.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import cast

from sqlalchemy import select

from tidehall.house.accounts.accounts import FORMER_PLAYER
from tidehall.house.games import ledgers
from tidehall.house.games.hosted_game import Seat
from tidehall.house.ids import AccountId, Ledger, PlayerKey
from tidehall.house.transaction import Transaction
from tidehall.store.tables import news, results, seats

STORIES_LOOKED_BACK = 500
"""This bounds the cost. So a streak may be longer than it is said to be, but never shorter."""

_Row = tuple[int, int, str, AccountId | None, bool]


def before(tx: Transaction, ledger: Ledger, page: Sequence[int]) -> dict[int, dict[int, int]]:
    """For each id of a page of stories, each seat's wins in a row before that game.

    A shared win ends a streak, and a deleted account has none.
    """
    stories = (
        select(*news.c["id", "game_number"])
        .where(news.c.ledger == ledger, news.c.id <= max(page, default=0))
        .order_by(news.c.id.desc())
        .limit(len(page) + STORIES_LOOKED_BACK)
        .subquery()
    )
    same_seat = (seats.c.game_number == results.c.game_number) & (seats.c.seat == results.c.seat)
    query = (
        select(stories.c.id, *seats.c["seat", "name", "account_id"], results.c.won)
        .join_from(stories, results, results.c.game_number == stories.c.game_number)
        .join(seats, same_seat)
        .order_by(stories.c.id)
    )
    found: dict[int, dict[int, int]] = {story_id: {} for story_id in page}
    keys: dict[tuple[str, AccountId | None], PlayerKey] = {}
    # Where each win of a player's present streak stands among the stories.
    wins = defaultdict[PlayerKey, list[int]](list)
    # Unpacked, since reading a row by its names takes several times as long.
    rows = cast("Iterable[_Row]", tx.db.execute(query).all())
    for place, (story_id, grouped) in enumerate(groupby(rows, key=itemgetter(0))):
        of_story = list(grouped)
        shared = sum(won for *_, won in of_story) > 1
        for _, seat, name, account_id, won in of_story:
            if (name, account_id) not in keys:
                keys[name, account_id] = ledgers.player_key(ledger, Seat(name, account_id))
            streak = wins[keys[name, account_id]]
            if story_id in found:
                too_old = bisect_left(streak, place - STORIES_LOOKED_BACK)
                found[story_id][seat] = len(streak) - too_old
            if won and not shared and name != FORMER_PLAYER:
                streak.append(place)
            else:
                streak.clear()
    return found
