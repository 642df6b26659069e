"""The one way to make a move, for people, bots and time-outs alike."""

from collections.abc import Mapping
from typing import Any

from tidehall import flut
from tidehall.errors import IllegalMove, Refusal
from tidehall.frozen import changed
from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux import champions
from tidehall.house.flut import rankings
from tidehall.house.games import storage
from tidehall.house.games.hosted_game import Sitting
from tidehall.house.transaction import Transaction
from tidehall.records import move_for
from tidehall.rules.moves import Move, Resign

# A CONFLUX game can go on missing for ever. This many moves still make a record that opens.
MAX_MOVES = 5000


def play(
    tx: Transaction,
    account: Account,
    game_id: str,
    written: Mapping[str, Any],
    *,
    seq: int | None = None,
    request_key: str | None = None,
) -> Sitting:
    """Make an account's move: a record's move without `at`, and usually without `seat`."""
    sitting = storage.load(tx, game_id, lock=True)
    seat = _seat(tx, sitting, account, written.get("seat"))
    # Two players may well choose the same key.
    request_key = request_key and f"{account.id}:{request_key}"
    if request_key and storage.was_requested(tx, sitting, request_key):
        return sitting
    if seq is not None and seq != sitting.game.seq:
        raise Refusal("stale", "the game has moved on")
    move = move_for(sitting.game, {**written, "seat": seat, "at": tx.now})
    return apply(tx, sitting, move, request_key)


def apply(tx: Transaction, sitting: Sitting, move: Move, request_key: str | None = None) -> Sitting:
    """Check, apply and log a move in a locked game, and score the game if that ends it."""
    if sitting.status == "waiting":
        raise IllegalMove("not_your_turn", "the game starts when every seat is taken")
    if sitting.status == "discarded":
        raise IllegalMove("game_over", "the game was called off")
    if sitting.game.seq >= MAX_MOVES and move.action != "resign":
        raise Refusal("too_many", "after {limit} moves one can only resign", limit=MAX_MOVES)
    # A clock that was set back must not make the log run backwards.
    at = max(tx.now, sitting.game.latest or tx.now)
    move = changed(move, at=at if sitting.game.timed else None)
    after = changed(sitting, game=sitting.game.play(move))
    if isinstance(move, Resign) and move.reason == "timeout":
        timed_out = (*after.notes.timed_out, move.seat)
        after = changed(after, notes=changed(after.notes, timed_out=timed_out))
    storage.append(tx, after, move, request_key)
    tx.events.append("move")
    if after.game.over:
        tx.events.append("finish")
        tx.backend.hold_scores(tx.db)
        finish = rankings.credit if isinstance(after.game, flut.Game) else champions.crown
        after = changed(after, status="over", notes=finish(tx, after))
    return storage.save(tx, sitting, after)


def acting_seat(sitting: Sitting, account_id: int | None, due: tuple[int, ...]) -> int | None:
    """Of an account's seats, the one that a move is for unless it says otherwise."""
    own = sitting.seats_of(account_id)
    return next((seat for seat in own if seat in due), own[0] if own else None)


def _seat(tx: Transaction, sitting: Sitting, account: Account, named: int | None) -> int:
    seat = acting_seat(sitting, account.id, sitting.due(tx.now)) if named is None else named
    if seat is None:
        raise Refusal("forbidden", "you have no seat in this game")
    if seat not in sitting.seats_of(account.id):
        raise Refusal("forbidden", "that seat is not yours")
    return seat
