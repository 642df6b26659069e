"""Loading and saving games and their logs."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Row, bindparam, delete, insert, select, update

from tidehall.errors import BadRecord, IllegalMove, Refusal
from tidehall.frozen import changed
from tidehall.house.clocks import deadlines
from tidehall.house.games.hosted_game import Champion, Notes, Puzzles, Seat, Sitting, Status, Timing
from tidehall.house.transaction import Transaction
from tidehall.records import NOTATIONS, Game, Record, kind_of, move_for
from tidehall.rules.moves import Move, write_move
from tidehall.store.prepared import Prepared
from tidehall.store.tables import games, moves, seats

# No 0, 1, i, l or o, which are misread when a link is passed on by hand. Twelve give 59 bits.
_ID_LETTERS, _ID_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 12

# Statements on the way of every move are built once: building costs more than running them.
_BY_ID = select(games).where(games.c.id == bindparam("id"))
_LOCKED = _BY_ID.with_for_update()
_STAMP_QUERY = select(games.c.revision, games.c.changed_at, games.c.wake_at).where(
    games.c.number == bindparam("number")
)
_STAMP, _STAMP_LOCKED = Prepared(_STAMP_QUERY), Prepared(_STAMP_QUERY.with_for_update())
_SEATS = (
    select(seats.c.name, seats.c.account_id, seats.c.bot)
    .where(seats.c.game_number == bindparam("number"))
    .order_by(seats.c.seat)
)
_UPDATE = Prepared(update(games).where(games.c.number == bindparam("which")))
_APPEND = Prepared(insert(moves))
_OF_GAME = moves.c.game_number == bindparam("number")
_LOG = select(moves.c.move).where(_OF_GAME, moves.c.seq > bindparam("after")).order_by(moves.c.seq)
_REQUESTED = Prepared(select(moves.c.seq).where(_OF_GAME, moves.c.request_key == bindparam("key")))


def load(tx: Transaction, game_id: str, *, lock: bool = False) -> Sitting:
    if known := tx.recent.get(game_id):
        stamp = (_STAMP_LOCKED if lock else _STAMP).run(tx.db, {"number": known.number})
        if stamp == (known.revision, known.changed_at, known.wake_at):
            return known
    possible = len(game_id) == _ID_LENGTH and set(game_id) <= set(_ID_LETTERS)
    row = tx.db.execute(_LOCKED if lock else _BY_ID, {"id": game_id}).first() if possible else None
    if row is None:
        raise Refusal("not_found", "there is no such game")
    try:
        return _read(tx, row)
    except (AttributeError, LookupError, TypeError, ValueError, IllegalMove):
        raise unreadable(row.number) from None


def unreadable(number: int) -> Refusal:
    # Without the cause, which could quote the deal.
    return Refusal(
        "unreadable", "game {number} is damaged; the house's operator can void it", number=number
    )


def _read(tx: Transaction, row: Row[Any]) -> Sitting:
    seated = tuple(Seat(*seat) for seat in tx.db.execute(_SEATS, {"number": row.number}))
    start = NOTATIONS[row.kind].read_setup(row.setup, len(seated))
    return Sitting(
        number=row.number,
        id=row.id,
        status=row.status,
        game=_position(tx, row, start),
        start=start,
        seats=seated,
        notes=_read_notes(row.notes),
        timing=_read_timing(row.timing) if row.timing else Timing(row.changed_at),
        revision=row.revision,
        changed_at=row.changed_at,
        wake_at=row.wake_at,
    )


def add(tx: Transaction, start: Game, seated: tuple[Seat, ...], notes: Notes) -> Sitting:
    game_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
    status: Status = "waiting" if any(seat.open for seat in seated) else "running"
    blank = Sitting(
        0, game_id, status, start, start, seated, notes, Timing(tx.now), 0, tx.now, None
    )
    sitting = _stamped(tx, None, blank)
    added = insert(games).values(
        id=game_id,
        kind=sitting.kind,
        setup=_setup(start),
        created_at=tx.now,
        notes=asdict(notes),
        **_columns(sitting),
    )
    sitting = replace(sitting, number=tx.db.execute(added.returning(games.c.number)).scalar_one())
    _insert_seats(tx, sitting)
    tx.changed.append(sitting)
    return sitting


def save(tx: Transaction, before: Sitting, after: Sitting) -> Sitting:
    """Store a change to a game that was loaded with its lock."""
    after = _stamped(tx, before, after)
    columns = _columns(after)
    if after.notes is not before.notes:
        columns["notes"] = asdict(after.notes)
    if after.start is not before.start:
        columns["setup"] = _setup(after.start)
    _UPDATE.run(tx.db, {"which": after.number, **columns})
    if (after.seats, after.active) != (before.seats, before.active):
        tx.db.execute(delete(seats).where(seats.c.game_number == after.number))
        _insert_seats(tx, after)
    tx.changed.append(after)
    return after


def annotate(tx: Transaction, sitting: Sitting, **notes: Any) -> Sitting:
    return save(tx, sitting, replace(sitting, notes=replace(sitting.notes, **notes)))


def postpone(tx: Transaction, game_id: str, by: timedelta) -> None:
    """Keep the sweepers away from a game for a while, or until it is next saved."""
    tx.db.execute(update(games).where(games.c.id == game_id).values(wake_at=tx.now + by))


def append(tx: Transaction, sitting: Sitting, move: Move, request_key: str | None) -> None:
    """Log the move that brought the game to its present position."""
    row = {"game_number": sitting.number, "seq": sitting.game.seq, "at": tx.now}
    _APPEND.run(tx.db, row | {"move": write_move(move), "request_key": request_key})


def cut_log(tx: Transaction, sitting: Sitting, kept: int) -> None:
    tx.db.execute(delete(moves).where(_OF_GAME, moves.c.seq > kept), {"number": sitting.number})


def was_requested(tx: Transaction, sitting: Sitting, request_key: str) -> bool:
    return _REQUESTED.run(tx.db, {"number": sitting.number, "key": request_key}) is not None


def log(tx: Transaction, number: int, start: Game, after: int = 0) -> Sequence[Move]:
    written = tx.db.scalars(_LOG, {"number": number, "after": after})
    try:
        return [move_for(start, move) for move in written]
    except BadRecord:
        raise unreadable(number) from None


def record(tx: Transaction, sitting: Sitting) -> Record:
    """The whole record, secrets included."""
    notes: dict[str, Any] = {"bots": [seat.bot for seat in sitting.seats]}
    if sitting.notes.practice:
        notes |= {"hints": sitting.notes.hints, "undos": sitting.notes.undos}
    if sitting.kind == "conflux":
        puzzles = sitting.notes.puzzles
        notes |= {"language": puzzles.language, "own_phrases": bool(puzzles.pack)}
    if sitting.status == "over":
        notes["counted"] = sitting.notes.counted
    return Record(
        sitting.names, sitting.start, tuple(log(tx, sitting.number, sitting.start)), notes
    )


def _position(tx: Transaction, row: Row[Any], start: Game) -> Game:
    try:
        game: Game = NOTATIONS[row.kind].read_position(start, row.position)
    except (LookupError, TypeError, ValueError):
        # The position is only a cache, and another release may have written it differently.
        game = Record((), start, tuple(log(tx, row.number, start))).replay()
    return game


def _stamped(tx: Transaction, before: Sitting | None, after: Sitting) -> Sitting:
    after = changed(after, revision=after.revision + 1, changed_at=tx.now)
    return deadlines.settled(tx, before, after)


def _setup(start: Game) -> dict[str, Any]:
    return NOTATIONS[kind_of(start)].write_setup(start)


def _columns(sitting: Sitting) -> dict[str, Any]:
    public = sitting.active and not sitting.local
    offered = sitting.status == "waiting" and sitting.notes.invited
    return {
        "status": sitting.status,
        "position": NOTATIONS[sitting.kind].write_position(sitting.game),
        "revision": sitting.revision,
        "timing": sitting.timing,
        "changed_at": sitting.changed_at,
        "wake_at": sitting.wake_at,
        "table_number": sitting.notes.table if public else None,
        "listed_at": sitting.timing.since
        if public and sitting.notes.listed and not offered
        else None,
    }


def _read_notes(written: dict[str, Any]) -> Notes:
    champion = written.get("champion")
    return replace(
        Notes(**_with_tuples(written)),
        champion=champion and Champion(**champion),
        puzzles=Puzzles(**_with_tuples(written.get("puzzles", {}))),
    )


def _with_tuples(written: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(each) if isinstance(each, list) else each for key, each in written.items()}


def _read_timing(written: dict[str, Any]) -> Timing:
    return Timing(**{key: _read_times(value) for key, value in written.items()})


def _read_times(value: object) -> Any:
    if isinstance(value, list):
        return tuple(_read_times(each) for each in value)
    return datetime.fromisoformat(value) if isinstance(value, str) else value


def _insert_seats(tx: Transaction, sitting: Sitting) -> None:
    shared = {"game_number": sitting.number, "active": sitting.active}
    rows = [shared | asdict(seat) | {"seat": n} for n, seat in enumerate(sitting.seats)]
    tx.db.execute(insert(seats), rows)
