"""Checking the reigns against the stored results."""

from collections import defaultdict
from collections.abc import Iterator

from sqlalchemy import select

from tidehall import conflux
from tidehall.house.accounts import accounts
from tidehall.house.games import ledgers, results
from tidehall.house.ids import Ledger, PlayerKey
from tidehall.house.transaction import Transaction
from tidehall.store import tables


def check_reigns(tx: Transaction) -> Iterator[str]:
    wins = _wins_by_reign(tx)
    for row in tx.db.execute(select(tables.reigns)):
        won = wins.pop((row.id, row.ledger, row.player_key), [])
        if (sum(won), len(won)) != (row.total, row.wins):
            yield (
                f"the top ten of {row.ledger} gives {row.name} ${row.total} in {row.wins} wins, "
                f"and the results ${sum(won)} in {len(won)}"
            )
    for _, ledger, key in wins:
        yield f"the top ten of {ledger} lacks a reign of {key}"


def _wins_by_reign(tx: Transaction) -> dict[tuple[int | None, Ledger, PlayerKey], list[int]]:
    reign_of = {row.game_number: row.reign_id for row in tx.db.execute(select(tables.reign_wins))}
    deleted, wins = accounts.deleted(tx), defaultdict(list)
    for number, seats in results.by_game(tx, tables.results.c.kind == conflux.Game.kind):
        for seat, result in seats:
            if result.won and result.ledger and seat.account_id not in deleted:
                key = ledgers.player_key(result.ledger, seat)
                wins[reign_of.get(number), result.ledger, key].append(result.score)
    return wins
