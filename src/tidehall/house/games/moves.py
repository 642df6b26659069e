"""The one way to make a move, for people, bots and time-outs alike."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tidehall.errors import IllegalMove, Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import gathering, move_log, results, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.records import move_for
from tidehall.rules.moves import Move, Resign

# Players can go on missing pairs for ever. This many moves still make a record that opens.
MAX_MOVES = 5000


def play(
    tx: Transaction,
    account: Account,
    game_id: str,
    written: Mapping[str, Any],
    *,
    seq: int | None = None,
    request_key: str | None = None,
) -> HostedGame:
    """Make an account's move: a record's move without `at`, and usually without `seat`."""
    game = storage.load(tx, game_id, lock=True)
    # Two players may well choose the same key.
    request_key = f"{account.id}:{request_key}" if request_key else None
    if request_key and move_log.has_key(tx, game, request_key):
        return game
    # Only now, since the move that is being repeated may have passed a team's seat on.
    seat = _moving_seat(tx, game, account, written.get("seat"))
    if game.timing.paused_at:
        raise Refusal("paused", "the game is paused")
    if seq is not None and seq != game.position.seq:
        raise Refusal("stale", "the game has moved on")
    move = move_for(game.position, {**written, "seat": seat, "at": tx.now})
    return apply(tx, game, move, request_key)


def apply(
    tx: Transaction, game: HostedGame, move: Move, request_key: str | None = None
) -> HostedGame:
    """Check, apply and log a move in a locked game, and score the game if that ends it."""
    position = game.position
    if game.status == "waiting":
        raise IllegalMove("not_your_turn", "the game starts when every seat is taken")
    if game.status == "discarded":
        raise IllegalMove("game_over", "the game was called off")
    if game.by_appointment and move.action != "resign":
        raise IllegalMove("not_your_turn", "the game starts when all its players are ready")
    if position.seq >= MAX_MOVES and move.action != "resign":
        raise Refusal("too_many", "after {limit} moves one can only resign", limit=MAX_MOVES)
    # Until the sweeper has noticed that the clock was set back, the log must not run backwards.
    move = replace(move, at=max(tx.now, position.latest or tx.now) if position.timed else None)
    after = gathering.after_move(tx, replace(game, position=position.play(move)), move)
    if isinstance(move, Resign) and move.reason == "timeout":
        after = replace(after, timed_out=(*after.timed_out, SeatNumber(move.seat)))
    move_log.append(tx, after, move, request_key)
    tx.metrics.append("move")
    return storage.save(tx, game, results.finish(tx, after) if after.position.over else after)


def _moving_seat(
    tx: Transaction, game: HostedGame, account: Account, named: int | None
) -> SeatNumber:
    own = game.seats_of(account.id)
    if named is not None:
        if named not in own:
            raise Refusal("forbidden", "that seat is not yours")
        return SeatNumber(named)
    if not own:
        raise Refusal("forbidden", "you have no seat in this game")
    due = game.due_seat_of(account.id, tx.now)
    return own[0] if due is None else due
