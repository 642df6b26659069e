"""Each game's log: its moves, in order."""

from collections.abc import Iterable, Iterator

from sqlalchemy import bindparam, delete, insert, select, update

from tidehall.errors import BadRecord, Refusal
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.transaction import Transaction
from tidehall.records import Record, move_for
from tidehall.rules.game import Game
from tidehall.rules.moves import Move, write_move
from tidehall.store.driver_statements import DriverStatement
from tidehall.store.tables import moves

_OF_GAME = moves.c.game_number == bindparam("number")
_LOG = select(moves.c.move).where(_OF_GAME, moves.c.seq > bindparam("after")).order_by(moves.c.seq)
_APPEND = DriverStatement(insert(moves))
_WITH_KEY = DriverStatement(
    select(moves.c.seq).where(_OF_GAME, moves.c.request_key == bindparam("key"))
)


def append(tx: Transaction, game: HostedGame, move: Move, request_key: str | None) -> None:
    """Log the move that brought the game to its present position."""
    row = {"game_number": game.number, "seq": game.position.seq, "at": tx.now}
    _APPEND.run(tx.db, row | {"move": write_move(move), "request_key": request_key})


def begin_with(tx: Transaction, game: HostedGame, opening: Iterable[Move]) -> None:
    """Log the moves that a new game was made with."""
    shared = {"game_number": game.number, "at": tx.now, "request_key": None}
    for seq, move in enumerate(opening, 1):
        _APPEND.run(tx.db, shared | {"seq": seq, "move": write_move(move)})


def has_key(tx: Transaction, game: HostedGame, request_key: str) -> bool:
    return _WITH_KEY.run(tx.db, {"number": game.number, "key": request_key}) is not None


def read(tx: Transaction, number: int, start: Game, after: int = 0) -> Iterator[Move]:
    for written in tx.db.scalars(_LOG, {"number": number, "after": after}).all():
        try:
            yield move_for(start, written)
        except BadRecord:
            raise unreadable(number) from None


def replay(tx: Transaction, number: int, start: Game) -> Game:
    return Record((), start, tuple(read(tx, number, start))).replay()


def cut(tx: Transaction, game: HostedGame, kept: int) -> None:
    """Delete all but the first `kept` moves."""
    tx.db.execute(delete(moves).where(_OF_GAME, moves.c.seq > kept), {"number": game.number})


def rewrite(tx: Transaction, game: HostedGame, log: Iterable[Move]) -> None:
    """Store the same moves with other times. Column `at` keeps what the clock said of each."""
    one = update(moves).where(_OF_GAME, moves.c.seq == bindparam("which"))
    rows = [
        {"number": game.number, "which": seq, "move": write_move(move)}
        for seq, move in enumerate(log, 1)
    ]
    if rows:
        tx.db.execute(one, rows)


def unreadable(number: int) -> Refusal:
    # Without the cause, which could quote the game's secrets.
    return Refusal(
        "unreadable", "game {number} is damaged; the house's operator can void it", number=number
    )
