"""Handing over everything that the house holds about an account."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.house import kinds, rate_limits, walls
from tidehall.house.accounts import accounts, identities, preferences
from tidehall.house.accounts.accounts import Account
from tidehall.house.bbs import linking
from tidehall.house.bbs import standings as board_standings
from tidehall.house.clocks import holidays
from tidehall.house.club import blocking, log, reports, who_is_here
from tidehall.house.conflux import champions, packs
from tidehall.house.flut import rankings, seasons
from tidehall.house.games import challenges, ledgers, lists, records
from tidehall.house.house import House
from tidehall.house.ladder import records as ladder
from tidehall.house.notices import channels
from tidehall.house.parties import storage as party_storage
from tidehall.house.personal_data import tournaments
from tidehall.house.players import exporting as ratings_and_records
from tidehall.house.practice import tasks as practice
from tidehall.house.today import personal as puzzles
from tidehall.house.transaction import Transaction
from tidehall.store import tables

_Key = TypeVar("_Key")

GAMES_IN_A_PART = 20
_SCORE_COLUMNS = ("ledger", "points", "games", "total", "wins", "at")


async def export(house: House, account: Account) -> dict[str, Any]:
    """Records, packs and tournaments come as iterators of lists, read as they are needed."""
    found, game_ids, own_packs, tournament_ids = await house.read(
        lambda tx: (
            _summary(tx, account),
            lists.all_ids(tx, account.id),
            packs.of_account(tx, account),
            tournaments.ids_of(tx, account),
        )
    )
    return found | {
        "records": _parts(house, _records, game_ids, GAMES_IN_A_PART),
        "packs": _parts(house, _packs, own_packs, 1),
        "tournaments": _parts(
            house, partial(tournaments.exported, account=account), tournament_ids, 1
        ),
    }


async def _parts(
    house: House,
    read: Callable[[Transaction, Sequence[_Key]], list[dict[str, Any]]],
    keys: Sequence[_Key],
    size: int,
) -> AsyncIterator[list[dict[str, Any]]]:
    for first in range(0, len(keys), size):
        yield await house.read(read, keys[first : first + size])


def _summary(tx: Transaction, account: Account) -> dict[str, Any]:
    tx.spend(rate_limits.EXPORTS, account.id)
    own = ledgers.own(account.id)
    unfinished = sorted(lists.open_games(tx, account.id), key=lambda game: game.number)
    return {
        "name": account.name,
        "unfinished_conflux": [
            kinds.view(game, account.id, tx.now)
            for game in unfinished
            if records.is_secret(tx, game)
        ],
        "rankings": rankings.read_rankings(tx, own, 0, None),
        "hall": rankings.read_hall(tx, own, 0, None),
        "top_ten": champions.top_ten(tx, own),
        "house_scores": _house_scores(tx, account),
        **ratings_and_records.of_account(tx, account.id),
        "ladder": ladder.of_account(tx, account.id),
        "seasons": seasons.led_by(tx, account.id),
        "board_points": board_standings.of_account(tx, account.id),
        "daily_puzzles": puzzles.exported(tx, account),
        "practice": practice.exported(tx, account),
        "owners_log": log.of_account(tx, account),
        "preferences": preferences.of_account(tx, account),
        "posts": walls.latest(tx, None, account),
        "reports": reports.made_by(tx, account),
        "blocks": blocking.blocked_names(tx, account),
        "hidden": who_is_here.is_hidden(tx, account),
        "challenges": challenges.of_account(tx, account.id),
        "parties": _parties(tx, account),
        "holidays": holidays.of_accounts(tx, [account.id]).get(account.id, []),
        "notices": channels.of_account(tx, account),
        "ssh_keys": identities.ssh_keys(tx, account),
        "callers": linking.exported(tx, account.id),
        "api_tokens": accounts.api_tokens(tx, account),
    }


def _records(tx: Transaction, game_ids: Sequence[str]) -> list[dict[str, Any]]:
    found = []
    for game in lists.readable(tx, game_ids):
        # A damaged log must not cut the rest of the export off.
        with suppress(Refusal):
            if not records.is_secret(tx, game):
                found.append(records.whole(tx, game).to_json())
    return found


def _packs(tx: Transaction, own: Sequence[packs.Pack]) -> list[dict[str, Any]]:
    return [
        {"name": pack.name, "language": pack.language, "phrases": packs.phrases(tx, pack.id)}
        for pack in own
    ]


def _parties(tx: Transaction, account: Account) -> list[dict[str, Any]]:
    """Without the points of a game that is still running, which are secret even to the guesser."""
    return [
        {"code": party.code, "name": own.name, "wins": own.wins, "guess_points": own.guess_points}
        for party in party_storage.with_member(tx, account.id)
        if (own := party.member_of(account.id))
    ]


def _house_scores(tx: Transaction, account: Account) -> dict[str, list[dict[str, Any]]]:
    found = {}
    for table in (tables.rankings, tables.hall, tables.reigns):
        query = select(*(column for column in table.c if column.name in _SCORE_COLUMNS)).where(
            table.c.ledger.in_(ledgers.OF_THE_HOUSE),
            table.c.player_key == ledgers.account_key(account.id),
        )
        rows = tx.db.execute(query.order_by(*table.primary_key))
        found[table.name] = [dict(row) for row in rows.mappings()]
    return found
