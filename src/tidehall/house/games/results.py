"""The end of a game: a result for each seat, which all scores are added up from."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import asdict, replace
from datetime import datetime
from itertools import groupby

from sqlalchemy import ColumnElement, delete, insert

from tidehall.house.games import ledgers, move_log, repair, rows, seating, storage
from tidehall.house.games.hosted_game import HostedGame, Result, Seat
from tidehall.house.games.hosting import kind_of, kinds_in, tallies_in
from tidehall.house.transaction import Transaction
from tidehall.rules.moves import Fill, Pick
from tidehall.store.tables import results

# A game is rated only if every seat made this many fillings or picks.
_RATED_MOVES = 2

SeatResults = list[tuple[Seat, Result]]
"""One game's, in seat order."""


def finish(tx: Transaction, game: HostedGame) -> HostedGame:
    """Store the results of a game whose last move was just logged, and add it to the scores.

    The caller saves the game that is returned, together with that move.
    """
    tx.backend.lock_scores(tx.db)
    game = _store(tx, replace(game, status="over", results=worked_out(tx, game, tx.now)))
    tx.metrics.append("finish")
    for tally in tallies_in(tx):
        tally.credit(tx, game)
    return replace(game, state=kind_of(tx, game).credit(tx, game)) if game.counted else game


def void(tx: Transaction, game_id: str) -> HostedGame | None:
    """Make a game count nowhere: stop it, or take it out of the scores. Its log is kept.

    Returns None for a game whose log cannot be replayed, which is taken out of play instead.
    """
    row = storage.stored_row(tx, game_id, lock=True)
    readable = repair.rebuild(tx, row)
    # Every kind is asked, since in a damaged row even the kind's name may be wrong.
    for kind in kinds_in(tx).values():
        kind.strike(tx, row.number)
    for tally in tallies_in(tx):
        tally.strike(tx, row.number)
    if not readable:
        tx.db.execute(delete(results).filter_by(game_number=row.number))
        repair.remove(tx, row)
        return None
    game = storage.load(tx, game_id, lock=True)
    voided = replace(game, voided=True)
    voided = _store(tx, replace(voided, results=worked_out(tx, voided, game.ended_at or tx.now)))
    return storage.save(tx, game, seating.called_off(tx, voided))


def reopen(tx: Transaction, game: HostedGame) -> HostedGame:
    """Take back the end of a game that is in no scores. The caller saves the game."""
    return _store(tx, replace(game, status="running", results=()))


def worked_out(tx: Transaction, game: HostedGame, ended_at: datetime) -> tuple[Result, ...]:
    """The results that follow from the position; none if the game is not over."""
    position = game.position
    if not position.over:
        return ()
    scoring = kind_of(tx, game).scoring(game)
    counts = scoring.counts and game.terms.scored and not game.voided
    meant_to_be_rated = game.terms.rated and not game.voided and ledgers.between_people(game)
    rated = meant_to_be_rated and have_played_enough(tx, game, game.seat_numbers)

    def rank(seat: int) -> tuple[int, int]:
        if seat in position.winners:
            return 2, 0
        return (0, 0) if seat in position.resigned else (1, scoring.progress[seat])

    return tuple(
        Result(
            place=1 + sum(rank(other) > rank(seat) for other in game.seat_numbers),
            score=scoring.scores[seat],
            won=seat in position.winners,
            lost=seat in scoring.losers,
            ledger=ledgers.of_seat(game, seat, private=scoring.private) if counts else None,
            rated=rated,
            ended_at=ended_at,
        )
        for seat in game.seat_numbers
    )


def by_game(tx: Transaction, wanted: ColumnElement[bool]) -> Iterator[tuple[int, SeatResults]]:
    """The stored results that meet a condition, with each game's number. No game is loaded."""
    found = tx.db.execute(rows.RESULTS_WITH_SEATS.where(wanted))
    for number, seats in groupby(found, key=lambda row: row.game_number):
        yield number, [(rows.read_seat(row), rows.read_result(row)) for row in seats]


def of_game(tx: Transaction, number: int) -> SeatResults:
    return dict(by_game(tx, results.c.game_number == number)).get(number, [])


def have_played_enough(tx: Transaction, game: HostedGame, seats: Collection[int]) -> bool:
    """Whether these seats have made as many fillings or picks as a rated game needs."""
    made = Counter[int]()
    for move in move_log.read(tx, game.number, game.start):
        made[move.seat] += isinstance(move, Fill | Pick)
        if all(made[seat] >= _RATED_MOVES for seat in seats):
            return True
    return False


def _store(tx: Transaction, game: HostedGame) -> HostedGame:
    tx.db.execute(delete(results).filter_by(game_number=game.number))
    shared = {"game_number": game.number, "kind": game.kind}
    new_rows = [
        shared | asdict(result) | {"seat": seat, "account_id": game.seats[seat].account_id}
        for seat, result in enumerate(game.results)
    ]
    if new_rows:
        tx.db.execute(insert(results), new_rows)
    return game
