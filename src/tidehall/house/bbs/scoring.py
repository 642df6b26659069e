"""How a finished game gives points to its players' boards, and how they are taken back."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import delete, func, insert, select

from tidehall.house.bbs import callers
from tidehall.house.games import ledgers, results
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.transaction import Transaction
from tidehall.pairing.standings import shares
from tidehall.store.tables import board_players, board_results, board_totals, seasons
from tidehall.store.totals import Gain, Totals

POINT = 120
"""Half a point shared among one to five opponents is a whole number of these parts."""

Row = Mapping[Any, Any]
"""One of `board_results`."""

OF_BOARDS, OF_PLAYERS = Totals(board_totals), Totals(board_players)


def present_season(tx: Transaction) -> int:
    """There is one league for both ledgers, so a new season of either starts it again."""
    last = select(func.max(seasons.c.number))
    return 1 + sum(tx.db.scalar(last.filter_by(ledger=each)) or 0 for each in ledgers.OF_THE_HOUSE)


def points_by_seat(places: Sequence[int], board_of: Mapping[int, int]) -> dict[int, int]:
    """Each board's player gets a tournament's share, as if their own board's others were not there.

    `board_of` has the seats that have a board. One that met nobody from elsewhere is left out.
    """
    found = {}
    for seat, board in board_of.items():
        if rivals := [place for other, place in enumerate(places) if board_of.get(other) != board]:
            found[seat] = int(shares([places[seat], *rivals])[0] * POINT)
    return found


def credit(tx: Transaction, game: HostedGame) -> None:
    if game.results[0].ledger not in ledgers.OF_THE_HOUSE:
        return
    theirs = callers.boards_of(tx, game.account_ids)
    board_of = {
        number: theirs[seat.account_id].id
        for number, seat in enumerate(game.seats)
        if seat.account_id and seat.account_id in theirs
    }
    gained = points_by_seat([result.place for result in game.results], board_of)
    if not gained or _was_given_up_at_once(tx, game):
        return
    shared = {"game_number": game.number, "kind": game.kind, "season": present_season(tx)}
    for seat, points in gained.items():
        whose = {"board_id": board_of[seat], "account_id": game.seats[seat].account_id}
        row = shared | whose | {"seat": seat, "points": points}
        tx.db.execute(insert(board_results).values(row))
        OF_BOARDS.add(tx.db, [gain_of(row)])
        OF_PLAYERS.add(tx.db, [gain_of(row)])


def strike(tx: Transaction, number: int) -> None:
    struck = delete(board_results).filter_by(game_number=number).returning(board_results)
    rows = tx.db.execute(struck).mappings().all()
    OF_BOARDS.take_back(tx.db, map(gain_of, rows))
    OF_PLAYERS.take_back(tx.db, map(gain_of, rows))


def gain_of(row: Row) -> Gain:
    """What a seat adds to its totals. It has won if it is ahead of everyone from elsewhere."""
    return {**row, "games": 1, "wins": int(row["points"] == POINT)}


def _was_given_up_at_once(tx: Transaction, game: HostedGame) -> bool:
    """Otherwise a friend who sits down and resigns would be worth a point every few seconds."""
    if game.results[0].rated or not game.position.resigned:
        return False
    return sum(results.have_played_enough(tx, game, [seat]) for seat in game.seat_numbers) < 2
