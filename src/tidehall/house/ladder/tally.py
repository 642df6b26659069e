"""How the games' folder keeps the ladder's records up to date, and how they are checked."""

from collections.abc import Iterator

from sqlalchemy import select

from tidehall.house.accounts import accounts
from tidehall.house.games import outcomes, results
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import Tally, kinds_in
from tidehall.house.ids import AccountId
from tidehall.house.ladder import records
from tidehall.house.ladder.records import Entry
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import ladder_games


class LadderRecords(Tally):
    def credit(self, tx: Transaction, game: HostedGame) -> None:
        records.credit(tx, game)

    def strike(self, tx: Transaction, number: int) -> None:
        records.strike(tx, number)

    def audit(self, tx: Transaction) -> Iterator[str]:
        # An account is erased in steps, between which its rows need not agree.
        deleted = set(accounts.deleted(tx))
        for kind in kinds_in(tx):
            yield from _check_games(tx, kind, deleted)
        yield from _check_totals(tx, deleted)


def _check_games(tx: Transaction, kind: str, deleted: set[AccountId]) -> Iterator[str]:
    expected = {
        (number, entry)
        for number, seated in results.by_game(tx, tables.results.c.kind == kind)
        if (entry := records.entry_for(seated))
    }
    query = select(*ladder_games.c["game_number", "account_id", "level", "outcome"])
    stored = {(number, Entry(*rest)) for number, *rest in tx.db.execute(query.filter_by(kind=kind))}
    wrong = {number for number, entry in expected ^ stored if entry.account_id not in deleted}
    for number in sorted(wrong):
        yield f"game {number}: the ladder does not have it as its results do"


def _check_totals(tx: Transaction, deleted: set[AccountId]) -> Iterator[str]:
    gains = outcomes.gains(tx.db.execute(select(ladder_games)).mappings())
    wrong = {key["account_id"] for key in records.TOTALS.differing(tx.db, gains)}
    for account_id in sorted(wrong - deleted):
        yield f"account {account_id}: its record on the ladder is not what its games make"
