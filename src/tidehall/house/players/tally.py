"""How the games' folder keeps ratings and records up to date, without importing them."""

from collections.abc import Iterator

from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import Tally
from tidehall.house.players import audit, history, records
from tidehall.house.transaction import Transaction


class RatingsAndRecords(Tally):
    def credit(self, tx: Transaction, game: HostedGame) -> None:
        history.credit(tx, game)
        records.credit(tx, game)

    def strike(self, tx: Transaction, number: int) -> None:
        history.strike(tx, number)
        records.strike(tx, number)

    def audit(self, tx: Transaction) -> Iterator[str]:
        return audit.check(tx)
