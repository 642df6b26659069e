"""A game's rows in the database, to and from a `HostedGame`."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar, cast

from sqlalchemy import Row, and_, bindparam, select

from tidehall.errors import IllegalMove
from tidehall.house.games import move_log
from tidehall.house.games.hosted_game import HostedGame, Result, Seat, Terms, Timing
from tidehall.house.games.hosting import kinds_in
from tidehall.house.ids import SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.records import NOTATIONS
from tidehall.rules.game import Game
from tidehall.store.tables import accounts, results, seats

_T = TypeVar("_T")

AnyRow = Row[*tuple[Any, ...]]

DAMAGE = (AttributeError, LookupError, TypeError, ValueError, IllegalMove)
"""What reading a damaged game can raise."""

_SEAT_COLUMNS = ("name", "account_id", "bot", "kept_for", "declined")
_SEATS = select(seats, *results.c["place", "score", "won", "lost", "ledger", "rated", "ended_at"])
_SAME_SEAT = and_(results.c.game_number == seats.c.game_number, results.c.seat == seats.c.seat)
_SEATS_OF_GAME = (
    _SEATS.outerjoin(results, _SAME_SEAT)
    .where(seats.c.game_number == bindparam("number"))
    .order_by(seats.c.seat)
)

RESULTS_WITH_SEATS = _SEATS.join(results, _SAME_SEAT).order_by(
    results.c.game_number, results.c.seat
)


def read_game(tx: Transaction, row: AnyRow) -> HostedGame:
    seat_rows = tx.db.execute(_SEATS_OF_GAME, {"number": row.number}).all()
    start = NOTATIONS[row.kind].read_setup(row.setup, len(seat_rows))
    return HostedGame(
        number=row.number,
        id=row.id,
        status=row.status,
        terms=Terms(
            mode=row.mode,
            pace=row.pace,
            move_seconds=row.move_seconds,
            rated=row.rated,
            listed=row.listed,
            table=row.daily_table,
            event=row.event,
            scored=row.scored,
            by_invitation=row.by_invitation,
        ),
        seats=with_kept_names(tx, tuple(map(read_seat, seat_rows))),
        start=start,
        position=_read_position(tx, row, start),
        state=decode(kinds_in(tx)[row.kind].state_type, row.state),
        timing=decode(Timing, row.timing) if row.timing else Timing(row.changed_at),
        changed_at=row.changed_at,
        revision=row.revision,
        wake_at=row.wake_at,
        results=tuple(read_result(each) for each in seat_rows if each.place),
        timed_out=decode(tuple[SeatNumber, ...], row.timed_out or ()),
        voided=row.voided,
        predecessor=row.predecessor,
        successor=row.successor,
        challenger=row.challenger,
        called_off=row.called_off,
        wall_revision=row.wall_revision or 0,
    )


def read_seat(row: AnyRow) -> Seat:
    return Seat(row.name, row.account_id, row.bot, row.kept_for, row.declined)


def with_kept_names(tx: Transaction, found: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The seats, of which each empty one that is kept has its account's present name."""
    wanted = {seat.kept_for for seat in found if seat.open and seat.kept_for}
    if not wanted:
        return found
    query = select(accounts.c.id, accounts.c.name).where(accounts.c.id.in_(wanted))
    names = {row.id: row.name for row in tx.db.execute(query)}
    return tuple(
        replace(seat, kept_name=names.get(seat.kept_for)) if seat.open else seat for seat in found
    )


def read_result(row: AnyRow) -> Result:
    return Result(row.place, row.score, row.won, row.lost, row.ledger, row.rated, row.ended_at)


def decode(shape: type[_T], stored: object) -> _T:
    """Stored JSON as a typed value. Unknown keys are ignored, and missing ones take defaults."""
    return cast("_T", _decoder(cast("type", shape))(stored))


def changing_columns(game: HostedGame) -> dict[str, Any]:
    """The columns that any move may change."""
    public = game.active and not game.local
    return {
        "status": game.status,
        "position": NOTATIONS[game.kind].write_position(game.position),
        "revision": game.revision,
        "timing": game.timing,
        "changed_at": game.changed_at,
        "wake_at": game.wake_at,
        "table_number": game.terms.table if public else None,
        "listed_at": game.timing.since if game.in_lobby else None,
    }


def steady_columns(game: HostedGame) -> dict[str, Any]:
    """The columns that seldom change."""
    terms = game.terms
    return {
        "state": game.state,
        "mode": terms.mode,
        "pace": terms.pace,
        "move_seconds": terms.move_seconds,
        "rated": terms.rated,
        "listed": terms.listed,
        "daily_table": terms.table,
        "event": terms.event,
        "scored": terms.scored,
        "timed_out": game.timed_out,
        "voided": game.voided,
        "predecessor": game.predecessor,
        "successor": game.successor,
        "by_invitation": terms.by_invitation,
        "challenger": game.challenger,
        "called_off": game.called_off,
    }


def setup_column(game: HostedGame) -> dict[str, Any]:
    return {"setup": NOTATIONS[game.kind].write_setup(game.start)}


def seat_rows(game: HostedGame) -> list[dict[str, Any]]:
    shared = {"game_number": game.number, "active": game.active}
    return [
        shared | {"seat": number} | {column: getattr(seat, column) for column in _SEAT_COLUMNS}
        for number, seat in enumerate(game.seats)
    ]


def _read_position(tx: Transaction, row: AnyRow, start: Game) -> Game:
    try:
        position: Game = NOTATIONS[row.kind].read_position(start, row.position)
    except (LookupError, TypeError, ValueError):
        # The position is only a cache, and another release may have written it differently.
        position = move_log.replay(tx, row.number, start)
    return position


@cache
def _decoder(shape: type) -> Callable[[object], object]:
    # Pydantic is slow to import, and a door's first screen often needs no game.
    from pydantic import TypeAdapter

    return TypeAdapter[object](shape).validate_python
