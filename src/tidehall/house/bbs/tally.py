"""How the games' folder keeps the boards' league up to date, and how it is checked."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from sqlalchemy import select

from tidehall.house.accounts import accounts
from tidehall.house.bbs import scoring
from tidehall.house.bbs.scoring import Row
from tidehall.house.games import ledgers, results
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import Tally
from tidehall.house.games.results import SeatResults
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import board_results


class BoardStandings(Tally):
    def credit(self, tx: Transaction, game: HostedGame) -> None:
        scoring.credit(tx, game)

    def strike(self, tx: Transaction, number: int) -> None:
        scoring.strike(tx, number)

    def audit(self, tx: Transaction) -> Iterator[str]:
        """Only these rows say who played for which board, so that much is taken as it is."""
        rows = tx.db.execute(select(board_results)).mappings().all()
        yield from _check_games(tx, rows)
        gains = list(map(scoring.gain_of, rows))
        wrong = {key["board_id"] for key in scoring.OF_BOARDS.differing(tx.db, gains)}
        for board_id in sorted(wrong):
            yield f"board {board_id}: its standing is not what its games make"
        wrong = {key["account_id"] for key in scoring.OF_PLAYERS.differing(tx.db, gains)}
        for account_id in sorted(wrong - accounts.deleted(tx)):
            yield f"account {account_id}: its points for its board are not what its games make"


def _check_games(tx: Transaction, rows: Collection[Row]) -> Iterator[str]:
    unchecked = defaultdict[int, list[Row]](list)
    for row in rows:
        unchecked[row["game_number"]].append(row)
    in_the_league = tables.results.c.game_number.in_(select(board_results.c.game_number))
    wrong = [
        number
        for number, seated in results.by_game(tx, in_the_league)
        if not _agree(unchecked.pop(number), seated)
    ]
    for number in sorted([*wrong, *unchecked]):
        yield f"game {number}: the boards' league does not have it as its results do"


def _agree(rows: Collection[Row], seated: SeatResults) -> bool:
    players = {
        number: seat.account_id
        for number, (seat, result) in enumerate(seated)
        if result.ledger in ledgers.OF_THE_HOUSE
    }
    if any(players.get(row["seat"]) != row["account_id"] for row in rows):
        return False
    places = [result.place for _, result in seated]
    expected = scoring.points_by_seat(places, {row["seat"]: row["board_id"] for row in rows})
    return expected == {row["seat"]: row["points"] for row in rows}
