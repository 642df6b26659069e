"""Checking the News, Rankings and Hall against the stored results."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from sqlalchemy import select

from tidehall import flut
from tidehall.house.accounts import accounts
from tidehall.house.flut import rankings, seasons
from tidehall.house.flut.news import numbering
from tidehall.house.flut.rankings import HALL_POINTS, Gain
from tidehall.house.games import ledgers, results
from tidehall.house.games.rows import AnyRow
from tidehall.house.ids import Ledger, PlayerKey
from tidehall.house.transaction import Transaction
from tidehall.store import tables

_Totals = dict[PlayerKey, tuple[int, int]]
"""Each player's points and games."""


def check_scores(tx: Transaction) -> Iterator[str]:
    """Add each ledger up in the order of its News, restarting at the Hall and with a season."""
    hall = defaultdict[int, _Totals](dict)
    for row in tx.db.execute(select(tables.hall)):
        hall[row.news_id][row.player_key] = (row.points, row.games)
    totals = defaultdict[Ledger, _Totals](dict)
    expected = _expected_stories(tx)
    ended, gone = seasons.all_ended(tx), set(map(ledgers.account_key, accounts.deleted(tx)))
    for story in tx.db.execute(select(tables.news).order_by(tables.news.c.id)).all():
        while ended.get(story.ledger) and ended[story.ledger][0].news_id < story.id:
            yield from _check_season(ended[story.ledger].pop(0), totals, gone)
        if (story.game_number, story.ledger) not in expected:
            yield f"the News of {story.ledger} should not have game {story.game_number}"
        gains = expected.pop((story.game_number, story.ledger), [])
        entered, stored = _add(totals[story.ledger], gains), hall.pop(story.id, {})
        # Someone who has deleted their account since stays in the Hall, and is not added up here.
        players = {gain.player_key for gain in gains}
        if entered != {key: each for key, each in stored.items() if key in players}:
            yield f"the Hall of {story.ledger} is wrong about game {story.game_number}"
        if entered or stored:
            totals[story.ledger].clear()
    for season in chain.from_iterable(ended.values()):
        yield from _check_season(season, totals, gone)
    for number, ledger in expected:
        yield f"the News of {ledger} lacks game {number}"
    yield from _check_rankings(tx, totals)
    yield from numbering.faults(tx)


def _expected_stories(tx: Transaction) -> dict[tuple[int, Ledger], list[Gain]]:
    deleted = accounts.deleted(tx)
    return {
        (number, ledger): rankings.gains(seats, ledger, deleted)
        for number, seats in results.by_game(tx, tables.results.c.kind == flut.Game.kind)
        for ledger in rankings.ledgers_of(seats, deleted)
    }


def _add(totals: _Totals, gains: list[Gain]) -> _Totals:
    """Returns those who reach the Hall."""
    entered = {}
    for gain in gains:
        points, games = totals.get(gain.player_key, (0, 0))
        totals[gain.player_key] = (points + gain.points, games + 1)
        if points + gain.points >= HALL_POINTS:
            entered[gain.player_key] = totals[gain.player_key]
    return entered


def _check_season(
    season: AnyRow, totals: defaultdict[Ledger, _Totals], gone: set[PlayerKey]
) -> Iterator[str]:
    """Also starts the ledger's totals again. A deleted account keeps its place, uncounted."""
    stored = [leader for leader in season.leaders if leader[0] not in gone]
    places = seasons.LEADERS - (len(season.leaders) - len(stored))
    if stored != seasons.leaders_of(totals.pop(season.ledger, {}))[:places]:
        yield f"season {season.number} of {season.ledger} has the wrong leaders"


def _check_rankings(tx: Transaction, totals: defaultdict[Ledger, _Totals]) -> Iterator[str]:
    for row in tx.db.execute(select(tables.rankings)):
        points, games = totals[row.ledger].pop(row.player_key, (0, 0))
        if (points, games) != (row.points, row.games):
            yield (
                f"the Rankings of {row.ledger} give {row.name} {row.points} points "
                f"in {row.games} games, and the results {points} in {games}"
            )
    for ledger, missing in totals.items():
        for key in missing:
            yield f"the Rankings of {ledger} lack {key}"
