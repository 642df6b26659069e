"""Hints and taking back, which make a game of Flut! a practice game."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random

from tidehall import flut
from tidehall.bots.flut import choosing
from tidehall.errors import IllegalMove, Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts.accounts import Account
from tidehall.house.bots import threads
from tidehall.house.flut import fair_play
from tidehall.house.flut.state import FlutGame, is_flut
from tidehall.house.games import move_log, results, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.house import House
from tidehall.house.ids import SeatNumber
from tidehall.house.transaction import Transaction


@dataclass(frozen=True)
class Hint:
    seq: int
    seat: int
    bucket: str


async def hint(house: House, account: Account, game_id: str) -> Hint:
    """What `master` would fill. The game is marked first, so that no hint goes unrecorded."""
    position, seat, fillings = await house.write(_note_hint, account, game_id)
    # The same position gets the same seed, so asking again does not look like a change of mind.
    chance = Random(position.seq)
    choose = partial(choosing.choose, position, seat, chance, "master", fillings=fillings)
    return Hint(position.seq, seat, await threads.within(house.settings.bot_seconds, choose))


def undo(tx: Transaction, account: Account, game_id: str, seq: int | None = None) -> HostedGame:
    """Take back the last move that a person made, and what the bots have done since."""
    game = _load_for_practice(tx, account, game_id)
    if seq is not None and seq != game.position.seq:
        raise Refusal("stale", "the game has moved on")
    if game.status != "running" and not _may_reopen(game):
        raise IllegalMove("game_over", "the game is over")
    log = move_log.read(tx, game.number, game.start)
    seats, copied = game.seats_of(account.id), game.state.copied
    own = [n for n, move in enumerate(log) if n >= copied and move.seat in seats]
    if not own:
        raise Refusal("nothing_to_undo", "there is no move of yours to take back")
    move_log.cut(tx, game, kept=own[-1])
    after = replace(
        results.reopen(tx, game),
        position=move_log.replay(tx, game.number, game.start),
        state=replace(game.state, undos=game.state.undos + 1),
    )
    return storage.save(tx, game, after)


def _note_hint(
    tx: Transaction, account: Account, game_id: str
) -> tuple[flut.Game, SeatNumber, int]:
    tx.spend(rate_limits.HINTS, account.id)
    game = _load_for_practice(tx, account, game_id)
    position, seat = game.position, game.due_seat_of(account.id, tx.now)
    if not game.active:
        raise IllegalMove("game_over", "the game is over")
    if seat is None:
        raise IllegalMove("not_your_turn", "it is another player's turn")
    if position.board in fair_play.running_boards(tx, [account.id]):
        raise Refusal("forbidden", "this position is in one of your games online")
    choosing.check("master")
    storage.save_state(tx, game, replace(game.state, hints=game.state.hints + 1))
    return position, seat, position.fillings(seat, tx.now)


def _may_reopen(game: FlutGame) -> bool:
    """Only a practice game's end can be taken back, since it is in no scores."""
    return game.status == "over" and game.state.practice and not (game.successor or game.voided)


def _load_for_practice(tx: Transaction, account: Account, game_id: str) -> FlutGame:
    game = storage.load(tx, game_id, lock=True)
    if not is_flut(game) or not game.local or account.id not in game.account_ids:
        raise Refusal("forbidden", "the coach helps only in a game of Flut! at your own screen")
    return game
